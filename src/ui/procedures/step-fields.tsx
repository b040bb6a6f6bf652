import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { variableKey } from "../../dice/variables.ts";
import type { Action } from "../../engine/procedure/procedure.ts";
import { formOf, readForm, type StepKind } from "../../engine/procedure/step-form.ts";
import { ConditionField } from "./condition-field.tsx";
import { FormulaPad } from "./formula-pad.tsx";
import { namesOf, numbersIn } from "./names.ts";
import { Amount, Picks, Typed } from "./small-fields.tsx";
import { type StepProps, WordsField } from "./words-field.tsx";

const HELP: Partial<Record<StepKind, string>> = {
  score: "A caster holds it. Until it is known, a Check asks how it went.",
  count: "It lasts from roll to roll, on the caster if there is one. A Set step changes it.",
  otherwise: "The steps indented below are taken when the If or Check above fails.",
  stop: "The roll ends here.",
};

/** The steppers of an Ask, a Score or a Count. Numbers that cannot be read are mended as text. */
function Numbers({ form, onChange }: StepProps): VNode {
  const action = readForm({ ...form, name: "x" }, () => undefined);
  const [isText] = useState(action.kind !== form.kind);
  const change = (changes: object) => onChange({ body: formOf({ ...action, ...changes } as Action).body });
  if (!isText && action.kind === "count")
    return <Amount label="Starts at" value={action.start} onChange={(start) => change({ start })} />;
  if (isText || !("min" in action))
    return <Typed label="Numbers" value={form.body} onInput={(body) => onChange({ body })} />;
  const { min, max } = action;
  const start = action.kind === "ask" ? action.start : undefined;
  const within = (low: number, high: number, value: number) => Math.max(low, Math.min(high, value));
  const setEnds = (low: number, high: number) =>
    change({ min: low, max: high, start: start === undefined ? start : within(low, high, start) });
  return (
    <div class="fields">
      <Amount label="From" value={min} onChange={(low) => setEnds(low, Math.max(low, max))} />
      <Amount label="To" value={max} onChange={(high) => setEnds(Math.min(min, high), high)} />
      {action.kind === "ask" && (
        <Amount
          label="Starts at"
          min={min}
          max={max}
          value={start ?? within(min, max, 0)}
          onChange={(start) => change({ start })}
        />
      )}
    </div>
  );
}

export function StepFields({ place, ...props }: StepProps & { place: number }): VNode {
  const { procedure, form, isNew, onChange } = props;
  const { kind, name, body } = form;
  // An input is known everywhere, and a roll only after it is thrown.
  const known = procedure.steps.filter((step, index) => step.kind !== "roll" || index < place);
  const setBody = (text: string) => onChange({ body: text });
  const naming = (label: string, hint: string, isName = false) => (
    <Typed
      label={label}
      hint={hint}
      isName={isName}
      isFirst={isNew && !name}
      value={name}
      onInput={(name) => onChange({ name })}
    />
  );
  if (kind === "say" || kind === "part" || kind === "keep") {
    return (
      <WordsField {...props} procedure={{ ...procedure, steps: known }}>
        {kind === "part" && naming("Label", "Such as Gold")}
        {kind === "keep" && naming("Heading on the caster", "Such as Corruption")}
      </WordsField>
    );
  }
  return (
    <>
      {["ask", "choice", "score", "count", "roll"].includes(kind) &&
        naming("Name", "Later steps use it", true)}
      {kind === "check" && naming("Name", "Such as Save")}
      {kind === "set" && (
        <Picks
          label="Count"
          options={namesOf(known, "count")}
          isOn={(count) => variableKey(count) === variableKey(name)}
          onPick={(count) => onChange({ name: count, body: body.replace(`(${name})`, `(${count})`) })}
        />
      )}
      {["ask", "score", "count"].includes(kind) && <Numbers {...props} />}
      {kind === "choice" && <Typed label="Choices, with commas between" value={body} onInput={setBody} />}
      {(kind === "roll" || kind === "set") && (
        <FormulaPad
          formulas={[{ label: kind === "roll" ? "Dice" : "Becomes", value: body, onInput: setBody }]}
          names={numbersIn(known)}
        />
      )}
      {["if", "otherwise-if", "check"].includes(kind) && (
        <ConditionField steps={known} text={body} onInput={setBody} />
      )}
      {HELP[kind] && <small>{HELP[kind]}</small>}
    </>
  );
}
