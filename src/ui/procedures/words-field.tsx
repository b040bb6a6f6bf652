// A step's text, with the tables and dice in it picked from lists.
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { finderFor } from "../../app/procedure-steps.ts";
import { replaceVariables } from "../../dice/variables.ts";
import type { Procedure } from "../../engine/procedure/procedure.ts";
import { readForm, type StepForm } from "../../engine/procedure/step-form.ts";
import { bracketed } from "../../tables/brackets.ts";
import { parseText } from "../../tables/parse-text.ts";
import { isLink, type Link, typedText } from "../../tables/text.ts";
import { FormulaPad } from "./formula-pad.tsx";
import { namesOf, numbersIn } from "./names.ts";
import { Picks } from "./small-fields.tsx";
import { TablePicker } from "./table-picker.tsx";

const appended = (text: string, more: string): string => `${text.trimEnd()} ${more}`.trimStart();

/** A line with no label takes its table's name. */
export function withTable(form: StepForm, table: string): StepForm {
  const body = appended(form.body, bracketed(table));
  if (form.name || form.kind === "say") return { ...form, body };
  const name = replaceVariables(table, () => " ")
    .trim()
    .replace(/./u, (first) => first.toUpperCase());
  const isUsable = readForm({ ...form, name, body }, () => undefined).kind === form.kind;
  return { ...form, name: isUsable ? name : "Result", body };
}

type Twist = ["modifier" | "at" | "times", string];

/** The ways to bend a linked roll, by the names of their buttons. */
function twistsFor({ steps }: Procedure): Map<string, Twist> {
  const twist = (label: string, ...made: Twist): [string, Twist] => [label, made];
  return new Map([
    ...namesOf(steps, "roll").map((name) => twist(`at ${name}`, "at", `(${name})`)),
    ...namesOf(steps, "ask", "count").flatMap((name) => [
      twist(`+ ${name}`, "modifier", `+ (${name})`),
      twist(`− ${name}`, "modifier", `- (${name})`),
    ]),
    twist("twice", "times", "2"),
    twist("1d4 times", "times", "1d4"),
  ]);
}

export interface StepProps {
  procedure: Procedure;
  form: StepForm;
  isNew?: boolean;
  /** `picked` is the id of a table that was picked from the list. */
  onChange(changes: Partial<StepForm>, picked?: string): void;
}

export function WordsField({
  procedure,
  form,
  isNew,
  onChange,
  children,
}: StepProps & { children?: ComponentChildren }): VNode {
  /** The place among the pieces of the link that is being swapped, or -1 for a new one. */
  const [picking, setPicking] = useState<number>();
  const [dice, setDice] = useState<{ after: string; formula: string }>();
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    if (isNew && form.kind === "say") box.current?.focus();
  }, []);
  const { pieces = [] } = parseText(form.body, finderFor(procedure.steps, procedure.collection));
  const last = pieces.findLastIndex(isLink);
  const lastLink = pieces[last] as Link | undefined;
  const twists = twistsFor(procedure);

  function withLink(place: number, changes: Partial<Link>): string {
    const link = { ...(pieces[place] as Link), written: undefined, ...changes };
    return typedText({ text: "", pieces: pieces.with(place, link) });
  }

  function writeDice(formula: string, after = dice?.after ?? form.body): void {
    setDice({ after, formula });
    onChange({ body: formula.trim() ? appended(after, `[[${formula.trim()}]]`) : after });
  }

  function hasTwist(label: string): boolean {
    const [field, value] = twists.get(label) as Twist;
    return lastLink?.[field] === value;
  }

  function toggle(label: string): void {
    const [field, value] = twists.get(label) as Twist;
    // A look-up throws nothing, so it takes no modifier.
    const cleared = field === "times" ? {} : { at: undefined, modifier: undefined };
    onChange({ body: withLink(last, { ...cleared, [field]: hasTwist(label) ? undefined : value }) });
  }

  if (picking !== undefined) {
    return (
      <TablePicker
        procedure={procedure}
        onCancel={() => setPicking(undefined)}
        onPick={({ id, name }) => {
          onChange(picking < 0 ? withTable(form, name) : { body: withLink(picking, { name }) }, id);
          setPicking(undefined);
        }}
      />
    );
  }
  return (
    <>
      {children}
      <label class="field">
        Text
        <textarea
          ref={box}
          rows={2}
          value={form.body}
          onFocus={() => setDice(undefined)}
          onInput={({ currentTarget }) => onChange({ body: currentTarget.value })}
        />
      </label>
      {dice ? (
        <FormulaPad
          formulas={[{ label: "Dice", value: dice.formula, onInput: writeDice }]}
          names={numbersIn(procedure.steps)}
        />
      ) : (
        <div class="picks">
          {pieces.map(
            (piece, place) =>
              isLink(piece) && (
                <button type="button" key={place} onClick={() => setPicking(place)}>
                  Swap {piece.name}
                </button>
              ),
          )}
          <button type="button" onClick={() => setPicking(-1)}>
            Add a table
          </button>
          <button type="button" onClick={() => writeDice("1d6")}>
            Add dice
          </button>
        </div>
      )}
      {lastLink && !dice && (
        <>
          <small>Roll {lastLink.name}…</small>
          <Picks
            label={`Roll ${lastLink.name}`}
            options={[...twists.keys()]}
            isOn={hasTwist}
            onPick={toggle}
          />
        </>
      )}
    </>
  );
}
