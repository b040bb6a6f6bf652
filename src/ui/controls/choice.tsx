import type { VNode } from "preact";
import type { Input } from "../../engine/rule.ts";
import { Icon } from "./icon.tsx";

interface Props {
  input: Input & { kind: "choice" };
  value: string;
  onChange(option: string): void;
}

/** One of a few words: step round them, or tap the word for the phone's own list. */
export function Choice({ input: { label, options }, value, onChange }: Props): VNode {
  const step = (by: number) => onChange(options.at((options.indexOf(value) + by) % options.length) ?? value);
  return (
    <fieldset class="stepper choice">
      <button type="button" data-repeats aria-label={`Previous ${label}`} onClick={() => step(-1)}>
        <Icon name="back" />
      </button>
      <select aria-label={label} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map((option) => (
          <option key={option} value={option}>
            {option}
          </option>
        ))}
      </select>
      <button type="button" data-repeats aria-label={`Next ${label}`} onClick={() => step(1)}>
        <Icon name="next" />
      </button>
      <small>{label}</small>
    </fieldset>
  );
}
