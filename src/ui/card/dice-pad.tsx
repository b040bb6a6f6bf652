import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { gridTotals, readTotal } from "../../dice/by-hand.ts";
import { boundsOf } from "../../dice/expression.ts";
import { parseDice } from "../../dice/notation.ts";
import { printed } from "../../dice/wording.ts";
import { Icon } from "../controls/icon.tsx";

interface Props {
  dice: string;
  onTotal(total: number): void;
  children?: ComponentChildren;
}

/** Takes the total of real dice: one tap on a grid, or a keypad where there are too many totals. */
export function DicePad({ dice, onTotal, children }: Props): VNode {
  const expression = useMemo(() => parseDice(dice), [dice]);
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState("");
  const box = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => box.current?.focus({ preventScroll: true }), []);

  function submit(event: Event): void {
    event.preventDefault();
    const total = readTotal(box.current?.value ?? "", expression);
    setTyped("");
    setProblem(typeof total === "string" ? total : "");
    if (typeof total === "number") onTotal(total);
  }

  const key = (label: string) => (
    <button type="button" key={label} data-repeats onClick={() => setTyped((text) => text + label)}>
      {label}
    </button>
  );
  const totals = gridTotals(expression);
  return (
    <form class="pad" onSubmit={submit}>
      {problem && (
        <p role="alert" class="problem">
          {problem}
        </p>
      )}
      <div class="row">
        <input
          ref={box}
          aria-label="Dice total"
          placeholder={`Total of ${dice}`}
          inputMode="none"
          autocomplete="off"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button type="submit" class="answer">
          Enter
        </button>
      </div>
      {totals ? (
        <div class="keys totals">
          {totals.map((total) => (
            <button type="button" key={total} onClick={() => onTotal(total)}>
              {printed(total)}
            </button>
          ))}
        </div>
      ) : (
        <div class="keys">
          {["1", "2", "3"].map(key)}
          <button
            type="button"
            aria-label="Erase"
            data-repeats
            onClick={() => setTyped((text) => text.slice(0, -1))}
          >
            <Icon name="erase" />
          </button>
          {["4", "5", "6", "0", "7", "8", "9", boundsOf(expression)[0] < 0 ? "−" : "00"].map(key)}
        </div>
      )}
      {children}
    </form>
  );
}
