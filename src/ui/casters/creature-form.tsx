import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { NumberInput } from "../../engine/rule.ts";
import type { Creature } from "../../engine/scene.ts";
import { FieldGrid } from "../controls/field-grid.tsx";
import { TextField, withValue } from "../controls/fields.tsx";

export function describeCreature({ scores }: Creature, inputs: NumberInput[]): string {
  return inputs.flatMap(({ key, label }) => (key in scores ? `${label} ${scores[key]}` : [])).join(" · ");
}

/** Dice are keyed by a creature's name, so no two may share one. "Caster" is taken. */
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

export function CreatureForm({
  inputs,
  others,
  initial = { name: "", scores: {} },
  action,
  onDone,
  onFinish,
}: Props): VNode {
  const [typed, setCreature] = useState<Creature>();
  const { name, scores } = typed ?? initial;
  function submit(): void {
    onDone({ name: freeName(name.trim() || "Stranger", others), scores });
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
