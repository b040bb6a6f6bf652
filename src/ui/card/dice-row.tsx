import type { ComponentChildren, VNode } from "preact";
import { detailOf } from "../../app/entry-words.ts";
import type { DiceLine, Throw } from "../../engine/result.ts";
import { go } from "../shell/router.ts";
import { Dice } from "./trail.tsx";

const MAX_FACES = 1000;

interface Props {
  line: DiceLine;
  onCorrect?(thrown: Throw): void;
  /** More buttons. */
  children?: ComponentChildren;
}

/** One line of a roll's dice in full. */
export function DiceRow({ line, onCorrect, children }: Props): VNode {
  const { name, throws, row, verdict } = line;
  return (
    <div class="item dice-row">
      <p>
        {detailOf(line)}
        {throws.some(({ byHand }) => byHand) && ", by hand"} <b>{verdict}</b>
      </p>
      <div class="row">
        {throws.map((thrown) =>
          onCorrect ? (
            <button
              type="button"
              class="dice"
              key={thrown.key}
              aria-label={`Correct ${name}, now ${thrown.value}`}
              onClick={() => onCorrect(thrown)}
            >
              <Dice thrown={thrown} limit={MAX_FACES} />
            </button>
          ) : (
            <span class="dice" key={thrown.key}>
              <Dice thrown={thrown} limit={MAX_FACES} />
            </span>
          ),
        )}
        {children}
        {row && (
          <button type="button" class="quiet" onClick={() => go(`tables/${row.table}?row=${row.total}`)}>
            See the row
          </button>
        )}
      </div>
    </div>
  );
}
