import type { VNode } from "preact";
import type { NumberInput } from "../../engine/rule.ts";
import type { Creature } from "../../engine/scene.ts";
import { recall } from "../../storage/memory.ts";
import { CreatureForm, describeCreature } from "../casters/creature-form.tsx";
import { closeSheet } from "../shell/sheet.ts";
import { revise } from "./rolling.ts";

export function Bystanders({ id, inputs }: { id: string; inputs: NumberInput[] }): VNode {
  const entry = recall("history", id);
  if (!entry) return <p>This roll is no longer in History.</p>;
  const caught = entry.bystanders ?? [];
  const party = recall("casters", entry.caster?.id ?? "")?.party ?? [];
  const everyone = [...party, ...caught.filter(({ name }) => !party.some((member) => member.name === name))];
  const isCaught = ({ name }: Creature) => caught.some((other) => other.name === name);
  const toggle = (creature: Creature) =>
    revise(entry, {
      bystanders: isCaught(creature)
        ? caught.filter(({ name }) => name !== creature.name)
        : [...caught, creature],
    });
  return (
    <>
      {everyone.map((creature) => (
        <label class="item row" key={creature.name}>
          <input type="checkbox" checked={isCaught(creature)} onChange={() => toggle(creature)} />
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
