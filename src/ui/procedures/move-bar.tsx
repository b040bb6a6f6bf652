import type { VNode } from "preact";
import { moveStep } from "../../app/procedure-steps.ts";
import { type Move, moved } from "../../engine/procedure/arrange-steps.ts";
import type { Procedure, Step } from "../../engine/procedure/procedure.ts";
import { Icon, type IconName } from "../controls/icon.tsx";
import { attempt } from "../shell/toast.tsx";

const MOVES: [move: Move, label: string, icon: IconName][] = [
  ["out", "Outdent", "back"],
  ["in", "Indent", "next"],
  ["up", "Up", "up"],
  ["down", "Down", "down"],
];

interface Props {
  procedure: Procedure;
  step: Step;
  onDone(): void;
}

export function MoveBar({ procedure: { id, steps }, step, onDone }: Props): VNode {
  return (
    <div class="move-bar">
      {MOVES.map(([move, label, icon]) => (
        <button
          type="button"
          class="stacked"
          key={move}
          data-repeats
          aria-disabled={!moved(steps, steps.indexOf(step), move)}
          onClick={() => attempt(moveStep(id, step.id, move))}
        >
          <Icon name={icon} />
          {label}
        </button>
      ))}
      <button type="button" class="stacked" onClick={onDone}>
        <Icon name="check" />
        Finish
      </button>
    </div>
  );
}
