import type { VNode } from "preact";
import { stepBack } from "../../app/corrections.ts";
import { answer, rollTheRest } from "../../app/revising.ts";
import type { DicePrompt } from "../../engine/result.ts";
import type { Entry } from "../../storage/records.ts";
import { attempt } from "../shell/toast.tsx";
import { DicePad } from "./dice-pad.tsx";

export function OwnDice({ entry, prompt }: { entry: Entry; prompt: DicePrompt }): VNode {
  return (
    <DicePad
      key={entry.id + prompt.key}
      dice={prompt.dice}
      onTotal={(value) => attempt(answer(entry, prompt.key, { value, byHand: true }))}
    >
      <div class="row">
        <button type="button" onClick={() => attempt(stepBack(entry))}>
          Back
        </button>
        <button type="button" class="grow" onClick={() => attempt(rollTheRest(entry))}>
          Roll the rest for me
        </button>
      </div>
    </DicePad>
  );
}
