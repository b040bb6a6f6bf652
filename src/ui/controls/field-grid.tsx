import type { VNode } from "preact";
import type { Input } from "../../engine/rule.ts";
import type { Values } from "../../engine/scene.ts";
import { Field, type SetValue } from "./fields.tsx";

export function FieldGrid({
  inputs,
  ...shared
}: {
  inputs: Input[];
  values: Values;
  onChange: SetValue;
}): VNode {
  return (
    <div class="fields">
      {inputs.map((input) => (
        <Field key={input.key} input={input} {...shared} />
      ))}
    </div>
  );
}
