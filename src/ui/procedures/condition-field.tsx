import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Comparison } from "../../dice/expression.ts";
import { diceInWords } from "../../dice/sums.ts";
import { variableKey } from "../../dice/variables.ts";
import type { Condition, Step } from "../../engine/procedure/procedure.ts";
import { readCondition, splitComparison } from "../../engine/procedure/read-condition.ts";
import { writeCondition } from "../../engine/procedure/write-steps.ts";
import { FormulaPad } from "./formula-pad.tsx";
import { choicesIn, namesOf, numbersIn } from "./names.ts";
import { firstComparison } from "./new-steps.ts";
import { Amount, Picks } from "./small-fields.tsx";

const COMPARISONS: Comparison[] = [">=", "<=", ">", "<", "="];

interface Props<C = Condition> {
  steps: Step[];
  condition: C;
  onChange(condition: Condition): void;
}

type Of<Kind> = Props<Condition & { kind: Kind }>;

function Compare({ steps, condition, onChange }: Of<"compare">): VNode {
  const side = (key: "left" | "right", label: string) => ({
    label,
    value: condition[key],
    onInput: (text: string) => onChange({ ...condition, [key]: text }),
  });
  return (
    <FormulaPad formulas={[side("left", "This"), side("right", "Against")]} names={numbersIn(steps)}>
      <select
        aria-label="Comparison"
        value={condition.comparison}
        onChange={({ currentTarget }) =>
          onChange({ ...condition, comparison: currentTarget.value as Comparison })
        }
      >
        {COMPARISONS.map((sign) => (
          <option key={sign} value={sign}>
            {diceInWords(sign)}
          </option>
        ))}
      </select>
    </FormulaPad>
  );
}

function Is({ steps, condition, onChange }: Of<"is">): VNode {
  const inWords = (name: string, option: string) => `${name} is ${option}`;
  const all = new Map(
    choicesIn(steps).flatMap(({ name, options }) =>
      options.map((option) => [inWords(name, option), { ...condition, name, option }]),
    ),
  );
  return (
    <Picks
      label="Choice"
      options={[...all.keys()]}
      isOn={(words) => variableKey(words) === variableKey(inWords(condition.name, condition.option))}
      onPick={(words) => onChange(all.get(words) ?? condition)}
    />
  );
}

function Alike({ steps, condition, onChange }: Of<"alike">): VNode {
  return (
    <>
      <Picks
        label="Roll"
        options={namesOf(steps, "roll")}
        isOn={(name) => variableKey(name) === variableKey(condition.name)}
        onPick={(name) => onChange({ ...condition, name })}
      />
      <Amount
        label="At least this many alike"
        min={2}
        max={20}
        value={condition.count}
        onChange={(count) => onChange({ ...condition, count })}
      />
    </>
  );
}

function Terms({ condition, ...shared }: Props): VNode {
  const { onChange } = shared;
  if (condition.kind === "compare") return <Compare condition={condition} {...shared} />;
  if (condition.kind === "is") return <Is condition={condition} {...shared} />;
  if (condition.kind === "alike") return <Alike condition={condition} {...shared} />;
  if (condition.kind === "percent")
    return (
      <Amount
        label="Chance in 100"
        min={0}
        value={condition.chance}
        onChange={(chance) => onChange({ ...condition, chance })}
      />
    );
  const { ways, outOf } = condition;
  return (
    <div class="fields">
      <Amount
        label="This many"
        min={1}
        max={outOf}
        value={ways}
        onChange={(ways) => onChange({ ...condition, ways })}
      />
      <Amount label="In" min={ways} value={outOf} onChange={(outOf) => onChange({ ...condition, outOf })} />
    </div>
  );
}

/** Text that is no condition yet is a comparison in the making. */
function conditionIn(text: string): Condition {
  const condition = readCondition(text);
  return typeof condition === "string" ? splitComparison(text) : condition;
}

/** Each kind of condition that these steps allow, by the name of its button. */
function startsFor(steps: Step[]): Map<string, Condition> {
  const [[choice], [roll]] = [choicesIn(steps), namesOf(steps, "roll")];
  const starts = new Map<string, Condition>([
    ["Compare", conditionIn(firstComparison(steps))],
    ["1 in 6", { kind: "odds", ways: 1, outOf: 6 }],
    ["%", { kind: "percent", chance: 50 }],
  ]);
  if (choice) starts.set("Choice", { kind: "is", name: choice.name, option: `${choice.options[0]}` });
  if (roll) starts.set("Alike", { kind: "alike", name: roll, count: 2 });
  return starts;
}

export function ConditionField({
  steps,
  text,
  onInput,
}: {
  steps: Step[];
  text: string;
  onInput(text: string): void;
}): VNode {
  const [condition, setCondition] = useState(() => conditionIn(text));
  const starts = startsFor(steps);
  const isOn = (label: string) => starts.get(label)?.kind === condition.kind;

  function change(next: Condition): void {
    setCondition(next);
    onInput(writeCondition(next).trim());
  }

  return (
    <>
      <Picks
        label="Kind of test"
        options={[...starts.keys()]}
        isOn={isOn}
        onPick={(label) => isOn(label) || change(starts.get(label) ?? condition)}
      />
      <Terms steps={steps} condition={condition} onChange={change} />
    </>
  );
}
