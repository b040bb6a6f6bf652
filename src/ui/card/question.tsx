import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { answer } from "../../app/revising.ts";
import { type AskedScore, rollWithScore, scoreAskedBy } from "../../app/scores.ts";
import type { Question } from "../../engine/result.ts";
import type { Entry } from "../../storage/records.ts";
import { Stepper } from "../controls/stepper.tsx";
import { attempt } from "../shell/toast.tsx";

/** More answers than this could hide their own question. */
const MAX_KEPT_IN_VIEW = 4;

function ScoreAndRoll({ entry, asked }: { entry: Entry; asked: AskedScore }): VNode {
  const { input, known = input.typical ?? input.min } = asked;
  const [value = known, setValue] = useState<number>();
  return (
    <>
      <Stepper input={{ ...input, initial: known }} value={value} onChange={setValue} />
      <button type="button" onClick={() => attempt(rollWithScore(entry, asked, value))}>
        Roll it for me
      </button>
    </>
  );
}

/** The answers to what the card asks, and for a check the score that would let Fizzle roll it. */
export function Answers({ entry, question }: { entry: Entry; question: Question }): VNode {
  const asked = scoreAskedBy(entry);
  return (
    <>
      <div class={`answers ${question.options.length > MAX_KEPT_IN_VIEW ? "" : "kept-in-view"}`}>
        {question.options.map(({ label, value }) => (
          <button
            type="button"
            class="answer"
            key={value}
            onClick={() => attempt(answer(entry, question.key, { value }))}
          >
            {label}
          </button>
        ))}
      </div>
      {asked && (
        <div class="answers">
          <ScoreAndRoll key={`${entry.id}/${question.key}/${asked.known}`} entry={entry} asked={asked} />
        </div>
      )}
    </>
  );
}
