import type { VNode } from "preact";
import type { NumberInput } from "../../engine/rule.ts";
import type { Creature } from "../../engine/scene.ts";
import { edit } from "../../storage/change.ts";
import type { Caster } from "../../storage/records.ts";
import { IconButton } from "../controls/icon.tsx";
import { closeSheet, openSheet } from "../shell/sheet.ts";
import { withUndo } from "../shell/with-undo.ts";
import { editCaster } from "./casters.ts";
import { CreatureForm, describeCreature } from "./creature-form.tsx";

export function Party({ caster, inputs }: { caster: Caster; inputs: NumberInput[] }): VNode {
  const without = (party: Creature[], member?: Creature) => party.filter(({ name }) => name !== member?.name);
  function open(member?: Creature): void {
    const onDone = (next: Creature) => {
      editCaster(caster.id, ({ party }) => ({
        party: member ? party.map((old) => (old.name === member.name ? next : old)) : [...party, next],
      }));
      closeSheet();
    };
    openSheet("Party member", () => (
      <CreatureForm
        inputs={inputs}
        initial={member}
        others={without(caster.party, member)}
        action="Save"
        onDone={onDone}
      />
    ));
  }
  const remove = (member: Creature) =>
    withUndo(
      `Removed ${member.name}.`,
      edit("casters", caster.id, ({ party }) => ({ party: without(party, member) })),
      edit("casters", caster.id, ({ party }) => ({ party: [...without(party, member), member] })),
    );
  return (
    <section aria-label="Party">
      <div class="row heading">
        <h2>Party</h2>
        <button type="button" class="quiet" aria-label="Add to Party" onClick={() => open()}>
          Add
        </button>
      </div>
      {!caster.party.length && <small>Companions to tick off when a spell explodes.</small>}
      {caster.party.map((member) => (
        <div class="item row" key={member.name}>
          <button type="button" class="entry grow" onClick={() => open(member)}>
            <b>{member.name} </b>
            <small>{describeCreature(member, inputs)}</small>
          </button>
          <IconButton icon="bin" label={`Remove ${member.name}`} onClick={() => remove(member)} />
        </div>
      ))}
    </section>
  );
}
