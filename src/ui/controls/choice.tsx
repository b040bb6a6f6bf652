import type { VNode } from "preact";
import type { Input } from "../../engine/rule.ts";
import { Icon } from "./icon.tsx";

interface Props {
  input: Input & { kind: "choice" };
  value: string;
  onChange(option: string): void;
}

/** One of a few words, from the phone's own list. */
export function Choice({ input: { label, options }, value, onChange }: Props): VNode {
  return (
    <div class="stepper choice">
      <select aria-label={label} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map((option) => (
          <option key={option} value={option}>
            {option}
          </option>
        ))}
      </select>
      <Icon name="down" />
      <small>{label}</small>
    </div>
  );
}
