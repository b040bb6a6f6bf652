import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { keptFromRow } from "../../app/kept.ts";
import { findTable } from "../../app/library.ts";
import type { KeptKind, NumberInput } from "../../engine/rule.ts";
import type { Kept } from "../../engine/scene.ts";
import { rangeLabel } from "../../tables/span.ts";
import { shortName } from "../../tables/text.ts";
import { TextField } from "../controls/fields.tsx";
import { reveal } from "../controls/reveal.ts";
import { Stepper } from "../controls/stepper.tsx";

interface Props {
  kind: KeptKind;
  initial: Kept;
  /** The level that removes it, in a game that has one. */
  level?: NumberInput;
  /** Gives only what was changed, so that another tab's edit to the rest holds. */
  onSave(changes: Partial<Kept>): void;
  onCancel(): void;
}

export function KeptForm({ kind, initial, level, onSave, onCancel }: Props): VNode {
  const [changes, setChanges] = useState<Partial<Kept>>({});
  const kept = { ...initial, ...changes };
  const change = (more: Partial<Kept>) => setChanges({ ...changes, ...more });
  const table = findTable(kind.rolledOn ?? "");
  function pick(total: string): void {
    const row = table?.rows.find(({ min }) => `${min}` === total);
    change(table && row ? keptFromRow(table, row) : { row: undefined, source: undefined });
  }
  return (
    <form
      ref={reveal}
      class="panel"
      onSubmit={(event) => {
        event.preventDefault();
        onSave(kept.label.trim() ? changes : { ...changes, label: "Unnamed" });
      }}
    >
      {table && (
        <label class="field">
          From the table
          <select value={kept.row ?? ""} onChange={(event) => pick(event.currentTarget.value)}>
            <option value="">Something else</option>
            {table.rows.map((row) => (
              <option key={row.id} value={row.min}>
                {rangeLabel(row)} {shortName(row)}
              </option>
            ))}
          </select>
        </label>
      )}
      <TextField label="Name" maxLength={500} value={kept.label} onInput={(label) => change({ label })} />
      <TextField
        label="Details"
        maxLength={2000}
        value={kept.detail ?? ""}
        onInput={(detail) => change({ detail })}
      />
      {table && level && <Stepper input={level} value={kept.level} onChange={(level) => change({ level })} />}
      <div class="row">
        <button type="button" onClick={onCancel}>
          Cancel
        </button>
        <button type="submit" class="answer grow">
          Save
        </button>
      </div>
    </form>
  );
}
