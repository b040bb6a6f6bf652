import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { shownValue } from "../../engine/inputs.ts";
import type { NumberInput } from "../../engine/rule.ts";
import { Icon } from "./icon.tsx";

const MAX_JUMP = 200;

interface Props {
  input: NumberInput;
  value: number | undefined;
  onChange(value: number | undefined): void;
}

export function Stepper({ input, value, onChange }: Props): VNode {
  const { label, min, max, hint, tucked } = input;
  const isOptional = input.initial === undefined;
  const step = (by: number) => {
    const next = value === undefined ? (input.typical ?? min) : value + by;
    if (next >= min && next <= max) onChange(next);
    else if (next < min && isOptional) onChange(undefined);
  };
  return (
    <fieldset class="stepper">
      <button
        type="button"
        data-repeats
        aria-label={`Lower ${label}`}
        aria-disabled={value === min && !isOptional}
        onClick={() => step(-1)}
      >
        <Icon name="minus" />
      </button>
      <Picker input={input} value={value} onChange={onChange} />
      <button
        type="button"
        data-repeats
        aria-label={`Raise ${label}`}
        aria-disabled={value === max}
        onClick={() => step(1)}
      >
        <Icon name="plus" />
      </button>
      <small>{hint && !tucked ? `${label}, ${hint}` : label}</small>
    </fieldset>
  );
}

/** The phone's own list, for a long jump. It is filled only when touched, to keep the first paint quick. */
function Picker({ input, value, onChange }: Props): VNode {
  const [isFull, setFull] = useState(false);
  const fill = () => setFull(true);
  const middle = value ?? input.typical ?? input.min;
  const [low, high] = [Math.max(input.min, middle - MAX_JUMP), Math.min(input.max, middle + MAX_JUMP)];
  const all = () => Array.from({ length: high - low + 1 }, (_, index) => low + index);
  const options = isFull ? [...(input.initial === undefined ? [undefined] : []), ...all()] : [value];
  return (
    <select
      aria-label={input.label}
      value={value ?? ""}
      onPointerDown={fill}
      onFocus={fill}
      onChange={({ currentTarget }) =>
        onChange(currentTarget.value ? Number(currentTarget.value) : undefined)
      }
    >
      {options.map((option) => (
        <option key={isFull ? option : "only"} value={option ?? ""}>
          {option === undefined ? "?" : shownValue(input, option)}
        </option>
      ))}
    </select>
  );
}
