import type { VNode } from "preact";
import { needStores } from "../../app/preparing.ts";
import { answer } from "../../app/revising.ts";
import { findRule, gameOf } from "../../app/rules.ts";
import type { Entry } from "../../storage/records.ts";
import { lazy } from "../shell/lazy.tsx";
import { openSheet } from "../shell/sheet.ts";
import { attempt } from "../shell/toast.tsx";

const MAX_OFFERS = 12;

const Bystanders = lazy(() => import("./bystanders.tsx"), "Bystanders", needStores("casters"));
const ScoreUpdate = lazy(() => import("./score-update.tsx"), "ScoreUpdate", needStores("casters"));

/** Buttons for whatever a result allows. */
export function Offers({ entry }: { entry: Entry }): VNode | null {
  const { id, caster, kept } = entry;
  const { prompt, offers, takesBystanders } = entry.result;
  const party = takesBystanders ? gameOf(findRule(entry.rule) ?? {})?.party : undefined;
  const affecting = caster && kept.find(({ affects }) => affects);
  if (!party && !affecting && (prompt || !offers.length)) return null;
  return (
    <div class="offers">
      {!prompt &&
        offers.slice(0, MAX_OFFERS).map(({ key, label }) => (
          <button type="button" key={key} onClick={() => attempt(answer(entry, key, { value: 1 }))}>
            {label}
          </button>
        ))}
      {party && (
        <button
          type="button"
          onClick={() => openSheet(party.question, () => <Bystanders id={id} inputs={party.scores} />)}
        >
          Bystanders
        </button>
      )}
      {affecting && (
        <button
          type="button"
          onClick={() =>
            openSheet("Update the modifier", () => <ScoreUpdate entry={entry} because={affecting} />)
          }
        >
          Update the modifier
        </button>
      )}
    </div>
  );
}
