import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Stepper } from "../controls/stepper.tsx";

/** A label of up to this many letters stands beside its box. */
const SHORT_LABEL = 7;

interface TypedProps {
  label: string;
  value: string;
  hint?: string;
  /** It opens ready to be typed over. */
  isFirst?: boolean;
  /** A name that later steps use is written in lower case. */
  isName?: boolean;
  onInput(text: string): void;
}

export function Typed({ label, value, hint, isFirst, isName, onInput }: TypedProps): VNode {
  const box = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (isFirst) box.current?.focus();
  }, []);
  return (
    <label class={label.length > SHORT_LABEL ? undefined : "labelled"}>
      <small>{label}</small>
      <input
        ref={box}
        value={value}
        placeholder={hint}
        autocomplete="off"
        autocapitalize={isName ? "off" : undefined}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
      />
    </label>
  );
}

interface AmountProps {
  label: string;
  value: number;
  min?: number;
  max?: number;
  onChange(value: number): void;
}

/** A number that was written beyond the stepper's ends widens them. */
export function Amount({ label, value, min = -99, max = 100, onChange }: AmountProps): VNode {
  const input = { key: label, label, min: Math.min(min, value), max: Math.max(max, value), initial: 1 };
  return <Stepper input={input} value={value} onChange={(next) => onChange(next ?? value)} />;
}

interface PicksProps {
  label: string;
  options: string[];
  isOn(option: string): boolean;
  onPick(option: string): void;
}

export function Picks({ label, options, isOn, onPick }: PicksProps): VNode {
  return (
    <fieldset class="picks" aria-label={label}>
      {options.map((option) => (
        <button type="button" key={option} aria-pressed={isOn(option)} onClick={() => onPick(option)}>
          {option}
        </button>
      ))}
    </fieldset>
  );
}
