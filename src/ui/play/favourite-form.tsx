import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { castersFor } from "../../app/casters.ts";
import { renameFavourite, setFavouriteCaster, setFavouriteValues } from "../../app/favourite-edits.ts";
import { findRule } from "../../app/rules.ts";
import { isHeld, type Value } from "../../app/setup.ts";
import { withDefaults } from "../../engine/inputs.ts";
import { withValue } from "../../engine/scene.ts";
import { recall } from "../../storage/memory.ts";
import type { Favourite } from "../../storage/records.ts";
import { FieldGrid } from "../controls/field-grid.tsx";
import { TextField } from "../controls/fields.tsx";
import { attempt } from "../shell/toast.tsx";

export function FavouriteForm({ favourite }: { favourite: Favourite }): VNode {
  // What is stored is never blank or another's name, but what is being typed may be.
  const [typed, setTyped] = useState<string>();
  const rule = findRule(favourite.rule);
  const caster = recall("casters", favourite.caster ?? "");
  const values = rule ? withDefaults(rule, favourite.values) : {};
  function rename(name: string): void {
    setTyped(name);
    attempt(renameFavourite(favourite, name));
  }
  function changeValue(key: string, value: Value): void {
    const next = value === "" ? { ...values, [key]: "" } : withValue(values, key, value);
    if (rule) attempt(setFavouriteValues(favourite, rule, next));
  }
  return (
    <>
      <TextField label="Name" value={typed ?? favourite.name} onInput={rename} />
      {typed !== undefined && typed.trim() !== favourite.name && (
        <small>It will be called “{favourite.name}”.</small>
      )}
      {rule?.game && (
        <label class="field">
          Caster
          <select
            value={caster?.id ?? ""}
            onChange={(event) => attempt(setFavouriteCaster(favourite, event.currentTarget.value))}
          >
            <option value="">No caster</option>
            {castersFor(rule.game).map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
      <FieldGrid
        inputs={rule?.inputs.filter((input) => !isHeld(input, !!caster)) ?? []}
        values={values}
        onChange={changeValue}
      />
    </>
  );
}
