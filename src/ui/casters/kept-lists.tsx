import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Mark } from "../../engine/play.ts";
import type { MarkKind } from "../../engine/rule.ts";
import { edit } from "../../storage/change.ts";
import { newId } from "../../storage/ids.ts";
import { recall } from "../../storage/memory.ts";
import type { Caster } from "../../storage/records.ts";
import { nameOf, plainText, splitName } from "../../tables/markup.ts";
import { rangeLabel } from "../../tables/span.ts";
import { findTable } from "../catalogue.ts";
import { TextField } from "../controls/fields.tsx";
import { Stepper } from "../controls/stepper.tsx";
import { withUndo } from "../shell/with-undo.ts";
import { editCaster, gameFor } from "./casters.ts";

const REMOVAL_LEVEL = { key: "level", label: "Level to remove", min: 1, max: 36, typical: 2 };

function removeMark(caster: Caster, mark: Mark, verb: string): void {
  const others = (marks: Mark[]) => marks.filter(({ id }) => id !== mark.id);
  const place = caster.marks.indexOf(mark);
  withUndo(
    `${verb}: ${mark.label}`,
    edit("casters", caster.id, ({ marks }) => ({ marks: others(marks) })),
    edit("casters", caster.id, ({ marks }) => ({ marks: others(marks).toSpliced(place, 0, mark) })),
  );
}

function MarkForm({
  kind,
  initial,
  onDone,
}: {
  kind: MarkKind;
  initial: Mark;
  onDone(mark?: Mark): void;
}): VNode {
  const [mark, setMark] = useState(initial);
  const rows = findTable(kind.table ?? "")?.rows;
  function pick(total: string): void {
    const row = rows?.find(({ min }) => `${min}` === total);
    const [label, detail] = splitName(plainText(row?.text ?? ""));
    setMark({ ...mark, label, detail, row: row?.min });
  }
  return (
    <form
      class="panel"
      onSubmit={(event) => {
        event.preventDefault();
        onDone({ ...mark, label: mark.label.trim() || "Unnamed" });
      }}
    >
      {rows && (
        <label class="field">
          From the table
          <select value={mark.row ?? ""} onChange={(event) => pick(event.currentTarget.value)}>
            <option value="">Something else</option>
            {rows.map((row) => (
              <option key={row.min} value={row.min}>
                {rangeLabel(row)} {nameOf(row)}
              </option>
            ))}
          </select>
        </label>
      )}
      <TextField
        label="Name"
        maxLength={500}
        value={mark.label}
        onInput={(label) => setMark({ ...mark, label })}
      />
      <TextField
        label="Details"
        maxLength={2000}
        value={mark.detail ?? ""}
        onInput={(detail) => setMark({ ...mark, detail })}
      />
      {rows && (
        <Stepper input={REMOVAL_LEVEL} value={mark.level} onChange={(level) => setMark({ ...mark, level })} />
      )}
      <div class="row">
        <button type="button" onClick={() => onDone()}>
          Cancel
        </button>
        <button type="submit" class="answer grow">
          Save
        </button>
      </div>
    </form>
  );
}

/** Everything that has happened to a caster, by kind. */
export function MarkLists({ id }: { id: string }): VNode {
  const [editing, setEditing] = useState<Mark>();
  const caster = recall("casters", id);
  if (!caster) return <p>That caster has been deleted.</p>;
  function save(mark?: Mark): void {
    setEditing(undefined);
    if (!mark) return;
    editCaster(id, ({ marks }) => ({
      marks: marks.some((old) => old.id === mark.id)
        ? marks.map((old) => (old.id === mark.id ? mark : old))
        : [...marks, mark],
    }));
  }
  return (
    <>
      {gameFor(caster)?.markKinds.map((kind) => {
        const marks = caster.marks.filter((mark) => mark.kind === kind.kind);
        return (
          <section key={kind.kind} aria-label={kind.title}>
            <div class="row heading">
              <h2>{kind.title}</h2>
              <button
                type="button"
                class="quiet"
                aria-label={`Add to ${kind.title}`}
                onClick={() => setEditing({ id: newId(), kind: kind.kind, label: "" })}
              >
                Add
              </button>
            </div>
            {marks.map((mark) => {
              const isRepeat = kind.table && marks.find(({ label }) => label === mark.label) !== mark;
              return (
                <div class="item row" key={mark.id}>
                  <button type="button" class="entry grow" onClick={() => setEditing(mark)}>
                    <b>
                      {mark.label}
                      {isRepeat && " (repeat)"}{" "}
                    </b>
                    <small>
                      {mark.detail} {mark.level && `Needs a level ${mark.level} caster.`}
                    </small>
                  </button>
                  <button
                    type="button"
                    aria-label={`${kind.remove} ${mark.label}`}
                    onClick={() => removeMark(caster, mark, kind.remove)}
                  >
                    {kind.remove}
                  </button>
                </div>
              );
            })}
            {editing?.kind === kind.kind && (
              <MarkForm key={editing.id} kind={kind} initial={editing} onDone={save} />
            )}
          </section>
        );
      })}
    </>
  );
}
