import type { VNode } from "preact";
import { findTable, isOwn } from "../../app/library.ts";
import { findRule, rollableIn } from "../../app/rules.ts";
import { RULE_GONE } from "../../app/settle.ts";
import { valuesFor } from "../../app/setup.ts";
import { editTable } from "../../app/tables.ts";
import { isNumberInput } from "../../engine/rule.ts";
import { CasterPicker } from "../casters/caster-picker.tsx";
import { FieldGrid } from "../controls/field-grid.tsx";
import { Switch } from "../controls/fields.tsx";
import { closeSheet } from "../shell/sheet.ts";
import { attempt } from "../shell/toast.tsx";
import { changeValue } from "./links.ts";

/** What most rolls do not need: the caster, optional scores, and a table's No repeats. */
export function Options({ id }: { id: string }): VNode {
  const rule = findRule(id);
  if (!rule) return <p>{RULE_GONE}</p>;
  const inputs = rule.inputs.filter(({ tucked }) => tucked);
  const scores = inputs.filter(isNumberInput);
  const table = findTable(rollableIn(id) ?? "");
  return (
    <>
      {rule.game && <CasterPicker rule={rule} game={rule.game} />}
      {scores.length > 0 && (
        <small>
          Fizzle rolls a check when it knows the score. Leave it at “?” to be asked how the check went.{" "}
          {scores.map(({ label, hint }) => hint && `${label}: ${hint} `)}
        </small>
      )}
      {inputs.length > 0 && (
        <FieldGrid
          inputs={inputs}
          values={valuesFor(rule)}
          onChange={(key, value) => changeValue(rule, key, value)}
        />
      )}
      {table && isOwn(table.id) && (
        <Switch
          label="No repeats"
          isOn={!!table.noRepeats}
          onChange={(noRepeats) => attempt(editTable(table.id, { noRepeats }))}
        />
      )}
      <button type="button" class="primary" onClick={closeSheet}>
        Done
      </button>
    </>
  );
}
