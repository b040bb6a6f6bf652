import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { NumberInput } from "../../engine/rule.ts";
import { type Creature, withValue } from "../../engine/scene.ts";
import { newId } from "../../storage/ids.ts";
import { FieldGrid } from "../controls/field-grid.tsx";
import { TextField } from "../controls/fields.tsx";

export function describeCreature({ scores }: Creature, inputs: NumberInput[]): string {
  return inputs.flatMap(({ key, label }) => (key in scores ? `${label} ${scores[key]}` : [])).join(" · ");
}

/** The card tells creatures apart by name. "Caster" is taken. */
function freeName(wanted: string, others: Creature[]): string {
  const taken = new Set(["Caster", ...others.map(({ name }) => name)]);
  let name = wanted;
  for (let number = 2; taken.has(name); number++) name = `${wanted} ${number}`;
  return name;
}

interface Props {
  inputs: NumberInput[];
  others: Creature[];
  initial?: Creature;
  action: string;
  onDone(creature: Creature): void;
  /** Adds a Done button, which first hands over anything typed. */
  onFinish?(): void;
}

export function CreatureForm({ inputs, others, initial, action, onDone, onFinish }: Props): VNode {
  const [typed, setCreature] = useState<Omit<Creature, "id">>();
  const { name, scores } = typed ?? initial ?? { name: "", scores: {} };
  function submit(): void {
    onDone({ id: initial?.id ?? newId(), name: freeName(name.trim() || "Stranger", others), scores });
    setCreature(undefined);
  }
  function finish(): void {
    if (typed) submit();
    onFinish?.();
  }
  return (
    <>
      <TextField
        label="Name"
        hint="Stranger"
        value={name}
        onInput={(name) => setCreature({ name, scores })}
      />
      <FieldGrid
        inputs={inputs}
        values={scores}
        onChange={(key, value) => setCreature({ name, scores: withValue(scores, key, value as number) })}
      />
      <button type="button" onClick={submit}>
        {action}
      </button>
      {onFinish && (
        <button type="button" class="primary" onClick={finish}>
          Done
        </button>
      )}
    </>
  );
}
