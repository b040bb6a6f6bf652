import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { correctAnswer, correctDie, correctValue } from "../../app/corrections.ts";
import { headlineOf, kickerOf, tellingLines } from "../../app/entry-words.ts";
import { ENTRY_GONE } from "../../app/revising.ts";
import { findRule } from "../../app/rules.ts";
import type { DiceLine, Throw } from "../../engine/result.ts";
import type { Refusal } from "../../storage/change.ts";
import { recall } from "../../storage/memory.ts";
import type { Entry } from "../../storage/records.ts";
import { FieldGrid } from "../controls/field-grid.tsx";
import { LongList } from "../controls/long-list.tsx";
import { CopyAndShare } from "../history/as-text.tsx";
import { closeSheet } from "../shell/sheet.ts";
import { attempt } from "../shell/toast.tsx";
import { DicePad } from "./dice-pad.tsx";
import { DiceRow } from "./dice-row.tsx";

async function correct({ id }: Entry, correction: Promise<Refusal>): Promise<void> {
  // A correction can call for a die or an answer, which the card asks for.
  if ((await attempt(correction)) && recall("history", id)?.result.prompt) closeSheet();
}

function ChangeAnswer({
  entry,
  line: { overrule, answered },
}: {
  entry: Entry;
  line: DiceLine;
}): VNode | null {
  const key = overrule?.key ?? answered;
  return key ? (
    <button type="button" onClick={() => correct(entry, correctAnswer(entry, key, overrule?.value))}>
      {overrule ? `Overrule: ${overrule.label}` : "Choose again"}
    </button>
  ) : null;
}

/** Every die of a roll, and the ways to change them. */
export function Corrections({ id }: { id: string }): VNode {
  const [fixing, setFixing] = useState<{ line: DiceLine; thrown: Throw }>();
  const entry = recall("history", id);
  if (!entry) return <p>{ENTRY_GONE}</p>;
  if (fixing) {
    const { line, thrown } = fixing;
    const onTotal = (value: number) => {
      setFixing(undefined);
      correct(entry, correctDie(entry, line, thrown, value));
    };
    return (
      <>
        <p>
          {line.name}: what did the {thrown.dice} show?
        </p>
        <DicePad dice={thrown.dice} onTotal={onTotal}>
          <button type="button" onClick={() => setFixing(undefined)}>
            Back
          </button>
        </DicePad>
      </>
    );
  }
  const isLive = !entry.undone;
  const inputs = (isLive && findRule(entry.rule)?.inputs.filter(({ kind }) => kind !== "dice")) || [];
  return (
    <>
      <div aria-live="polite" class={`sticky ${entry.result.tone}`}>
        <p class="kicker">{kickerOf(entry)}</p>
        <h3>{headlineOf(entry)}</h3>
      </div>
      {isLive && <small>Tap a die to correct it. The rest is worked out again from the same dice.</small>}
      <LongList items={tellingLines(entry)}>
        {(line, index) => (
          <DiceRow
            key={index}
            line={line}
            onCorrect={isLive ? (thrown) => setFixing({ line, thrown }) : undefined}
          >
            {isLive && <ChangeAnswer entry={entry} line={line} />}
          </DiceRow>
        )}
      </LongList>
      {inputs.length > 0 && (
        <>
          <h3>Fix this roll's setup</h3>
          <FieldGrid
            inputs={inputs}
            values={entry.values}
            onChange={(key, value) => attempt(correctValue(entry, key, value))}
          />
        </>
      )}
      <div class="row">
        <CopyAndShare entry={entry} />
      </div>
    </>
  );
}
