// Dice and sums, written by taps.
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { withKey } from "../../dice/formula-keys.ts";
import { Icon } from "../controls/icon.tsx";

const KEYS = [..."1234567890", "+", "−", "d", "d6", "d20", "×"];
const LAST_KEY = /(?:\([^()]*\)| ?[-+*] ?|.)$/u;

export interface Formula {
  label: string;
  value: string;
  onInput(text: string): void;
}

interface Props {
  /** The pad writes in the last, until another is tapped. */
  formulas: Formula[];
  /** What stands between two formulas. */
  children?: ComponentChildren;
  names: string[];
}

export function FormulaPad({ formulas, names, children }: Props): VNode {
  const [active, setActive] = useState(formulas.length - 1);
  // Like selected text, what was there gives way to the first key.
  const [isFresh, setFresh] = useState(true);
  const [hasKeyboard, setKeyboard] = useState(false);
  const box = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (hasKeyboard) box.current?.focus();
  }, [hasKeyboard]);
  const { value, onInput } = formulas[active] as Formula;

  function write(text: string): void {
    setFresh(false);
    onInput(text);
  }

  const keyFor = (key: string, label = key) => (
    <button type="button" key={key} data-repeats onClick={() => write(withKey(value, key, isFresh))}>
      {label}
    </button>
  );
  return (
    <>
      <div class="formulas">
        {formulas.map((formula, index) => [
          index > 0 && children,
          <label
            key={formula.label}
            class={`field ${index === active ? (isFresh ? "active fresh" : "active") : ""}`}
          >
            {formula.label}
            <input
              ref={index === active ? box : undefined}
              value={formula.value}
              inputMode={hasKeyboard ? "text" : "none"}
              autocomplete="off"
              autocapitalize="off"
              spellcheck={false}
              onFocus={() => {
                setFresh(index !== active && !hasKeyboard);
                setActive(index);
              }}
              onInput={({ currentTarget }) => {
                setFresh(false);
                formula.onInput(currentTarget.value);
              }}
            />
          </label>,
        ])}
      </div>
      {names.length > 0 && <div class="picks names">{names.map((name) => keyFor(`(${name})`, name))}</div>}
      {!hasKeyboard && (
        <div class="formula-keys">
          {KEYS.slice(0, 5).map((key) => keyFor(key))}
          <button
            type="button"
            aria-label="Erase"
            data-repeats
            onClick={() => write(value.replace(LAST_KEY, ""))}
          >
            <Icon name="erase" />
          </button>
          {KEYS.slice(5).map((key) => keyFor(key))}
          <button type="button" aria-label="Keyboard" onClick={() => setKeyboard(true)}>
            abc
          </button>
        </div>
      )}
    </>
  );
}
