import type { VNode } from "preact";
import { toggleBystander } from "../../app/corrections.ts";
import { ENTRY_GONE } from "../../app/revising.ts";
import type { NumberInput } from "../../engine/rule.ts";
import type { Creature } from "../../engine/scene.ts";
import { recall } from "../../storage/memory.ts";
import { CreatureForm, describeCreature } from "../casters/creature-form.tsx";
import { reveal } from "../controls/reveal.ts";
import { closeSheet } from "../shell/sheet.ts";
import { attempt } from "../shell/toast.tsx";

export function Bystanders({ id, inputs }: { id: string; inputs: NumberInput[] }): VNode {
  const entry = recall("history", id);
  if (!entry) return <p>{ENTRY_GONE}</p>;
  const caught = entry.bystanders ?? [];
  const party = recall("casters", entry.caster?.id ?? "")?.party ?? [];
  const everyone = [...party, ...caught.filter(({ id }) => !party.some((member) => member.id === id))];
  const toggle = (creature: Creature) => attempt(toggleBystander(entry, creature));
  return (
    <>
      {everyone.map((creature) => (
        <label class="item row" key={creature.id} ref={party.includes(creature) ? undefined : reveal}>
          <input
            type="checkbox"
            checked={caught.some(({ id }) => id === creature.id)}
            onChange={() => toggle(creature)}
          />
          <span class="grow">
            <b>{creature.name} </b>
            <small>{describeCreature(creature, inputs)}</small>
          </span>
        </label>
      ))}
      <h3>A stranger</h3>
      <CreatureForm
        inputs={inputs}
        others={everyone}
        action="Add stranger"
        onDone={toggle}
        onFinish={closeSheet}
      />
    </>
  );
}
