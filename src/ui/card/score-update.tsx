import type { VNode } from "preact";
import { scoreInputs } from "../../app/casters.ts";
import { setScoreBecause } from "../../app/kept.ts";
import type { Kept } from "../../engine/scene.ts";
import { recall } from "../../storage/memory.ts";
import type { Entry } from "../../storage/records.ts";
import { Stepper } from "../controls/stepper.tsx";
import { closeSheet } from "../shell/sheet.ts";
import { attempt } from "../shell/toast.tsx";

/** A changed ability score may or may not move its modifier, so the player sets it. */
export function ScoreUpdate({ entry, because }: { entry: Entry; because: Kept }): VNode {
  const caster = recall("casters", entry.caster?.id ?? "");
  const input = caster && scoreInputs(caster).find(({ key }) => key === because.affects);
  if (!caster || !input) return <p>That caster has been deleted.</p>;
  return (
    <>
      <p>
        <b>{because.label}.</b> {because.detail}
      </p>
      <p class="muted">Work out {caster.name}'s new score, and set its modifier here if that has changed.</p>
      <Stepper
        input={input}
        value={caster.scores[input.key] ?? input.initial}
        onChange={(value = 0) => attempt(setScoreBecause(entry, because, value))}
      />
      <button type="button" class="primary" onClick={closeSheet}>
        Done
      </button>
    </>
  );
}
