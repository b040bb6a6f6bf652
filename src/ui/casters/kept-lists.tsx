import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { keptKinds } from "../../app/casters.ts";
import { addKept, editKept, removeKept } from "../../app/kept.ts";
import { gameOf } from "../../app/rules.ts";
import type { KeptKind } from "../../engine/rule.ts";
import type { Kept } from "../../engine/scene.ts";
import { newId } from "../../storage/ids.ts";
import { recall } from "../../storage/memory.ts";
import type { Caster } from "../../storage/records.ts";
import { reveal } from "../controls/reveal.ts";
import { offerUndo } from "../shell/offer-undo.ts";
import { attempt } from "../shell/toast.tsx";
import { KeptForm } from "./kept-form.tsx";

function KeptList({ caster, kind }: { caster: Caster; kind: KeptKind }): VNode {
  const [adding, setAdding] = useState<Kept>();
  const [editingId, setEditingId] = useState("");
  const removal = gameOf(caster)?.removal;
  const all = caster.kept.filter((kept) => kept.kind === kind.kind);
  const section = useRef<HTMLElement>(null);
  function close(): void {
    // A form taller than the screen leaves its list above the view when it goes.
    requestAnimationFrame(() => reveal(section.current));
    setAdding(undefined);
    setEditingId("");
  }
  const form = (initial: Kept) => (
    <KeptForm
      key={initial.id}
      kind={kind}
      initial={initial}
      level={removal?.input}
      onCancel={close}
      onSave={(changes) => {
        attempt(
          initial === adding
            ? addKept(caster.id, kind, { ...initial, ...changes })
            : editKept(caster.id, initial.id, changes),
        );
        close();
      }}
    />
  );
  return (
    <section aria-label={kind.title} ref={section}>
      <div class="row heading">
        <h2>{kind.title}</h2>
        <button
          type="button"
          class="quiet"
          aria-label={`Add to ${kind.title}`}
          onClick={() => setAdding({ id: newId(), kind: kind.kind, label: "" })}
        >
          Add
        </button>
      </div>
      {all.map((kept) => (
        <div key={kept.id}>
          <div class="item row">
            <button type="button" class="entry grow" onClick={() => setEditingId(kept.id)}>
              <b>
                {kept.label}
                {kind.rolledOn && all.find(({ label }) => label === kept.label) !== kept && " (repeat)"}{" "}
              </b>
              <small>
                {kept.detail} {kept.level && removal?.describe(kept.level)}
              </small>
            </button>
            <button
              type="button"
              aria-label={`${kind.remove} ${kept.label}`}
              onClick={() => offerUndo(`Took “${kept.label}” off ${caster.name}.`, removeKept(caster, kept))}
            >
              {kind.remove}
            </button>
          </div>
          {kept.id === editingId && form(kept)}
        </div>
      ))}
      {adding && form(adding)}
    </section>
  );
}

/** Everything that has happened to a caster, by kind. */
export function KeptLists({ id }: { id: string }): VNode {
  const caster = recall("casters", id);
  if (!caster) return <p>That caster has been deleted.</p>;
  const kinds = keptKinds(caster);
  return (
    <>
      {!kinds.length && (
        <p class="hint">
          Choose this caster under Options on a procedure. Its scores, counts and what it keeps then show
          here.
        </p>
      )}
      {kinds.map((kind) => (
        <KeptList key={kind.kind} caster={caster} kind={kind} />
      ))}
    </>
  );
}
