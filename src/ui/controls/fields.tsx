import type { VNode } from "preact";
import { MAX_TEXT } from "../../engine/inputs.ts";
import { type Input, isNumberInput } from "../../engine/rule.ts";
import { optional, type Values } from "../../engine/scene.ts";
import { Choice } from "./choice.tsx";
import { Stepper } from "./stepper.tsx";

export type SetValue = (key: string, value: number | string | undefined) => void;

export function Switch({
  label,
  isOn,
  onChange,
}: {
  label: string;
  isOn: boolean;
  onChange(isOn: boolean): void;
}): VNode {
  return (
    <button type="button" class="switch" role="switch" aria-checked={isOn} onClick={() => onChange(!isOn)}>
      <span>{label}</span>
      <i />
    </button>
  );
}

interface TextProps {
  label: string;
  value: string;
  hint?: string;
  maxLength?: number;
  onInput(text: string): void;
}

export function TextField({ label, value, hint, maxLength = MAX_TEXT, onInput }: TextProps): VNode {
  return (
    <label class="field">
      {label}
      <input
        value={value}
        maxLength={maxLength}
        placeholder={hint}
        autocomplete="off"
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}

export function Field({
  input,
  values,
  onChange,
}: {
  input: Input;
  values: Values;
  onChange: SetValue;
}): VNode {
  const { key, label, hint } = input;
  if (isNumberInput(input))
    return <Stepper input={input} value={optional(values, key)} onChange={(value) => onChange(key, value)} />;
  if (input.kind === "choice")
    return <Choice input={input} value={`${values[key]}`} onChange={(option) => onChange(key, option)} />;
  return (
    <TextField
      label={label}
      hint={hint}
      maxLength={input.kind === "dice" ? 200 : MAX_TEXT}
      value={`${values[key] ?? ""}`}
      onInput={(text) => onChange(key, text)}
    />
  );
}
