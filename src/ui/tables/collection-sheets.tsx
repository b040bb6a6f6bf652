import { batch } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { deleteCollection, moveTo, saveCollection } from "../../app/collection-edits.ts";
import { collectionName, collections, inOrder, type ListedCollection } from "../../app/collections.ts";
import { newId } from "../../storage/ids.ts";
import type { CollectionDraft } from "../../tables/draft.ts";
import { TextField } from "../controls/fields.tsx";
import { LongList } from "../controls/long-list.tsx";
import { offerUndo } from "../shell/offer-undo.ts";
import { go } from "../shell/router.ts";
import { closeSheet, openSheet } from "../shell/sheet.ts";
import { attempt, toast } from "../shell/toast.tsx";
import { CollectionSelect } from "./collection-field.tsx";
import { countsIn } from "./items.tsx";

const LONGEST_CREDIT = 500;

function Form({
  id,
  onSaved,
  children,
}: {
  id: string;
  onSaved(): void;
  children?: ComponentChildren;
}): VNode {
  const [draft, setDraft] = useState<CollectionDraft>(collections.peek().get(id) ?? { name: "" });
  const [problem, setProblem] = useState<string>();
  const field = (key: keyof CollectionDraft) => ({
    value: draft[key] ?? "",
    maxLength: key === "name" ? undefined : LONGEST_CREDIT,
    onInput: (text: string) => setDraft({ ...draft, [key]: text }),
  });
  function save(event: Event): void {
    event.preventDefault();
    const refusal = saveCollection(id, draft);
    setProblem(refusal);
    if (!refusal) onSaved();
  }
  return (
    <form class="pad" onSubmit={save}>
      <TextField label="Name" {...field("name")} />
      {problem && (
        <p role="alert" class="problem">
          {problem}
        </p>
      )}
      <TextField label="Credit" hint="Who wrote it (optional)" {...field("credit")} />
      <TextField label="Licence" hint="Such as CC BY 4.0 (optional)" {...field("licence")} />
      {children}
      <button type="submit" class="primary">
        Save
      </button>
    </form>
  );
}

export function openNewCollection(): void {
  const id = newId();
  openSheet("New collection", () => <Form id={id} onSaved={() => go(`collections/${id}`)} />);
}

function Mover({ from }: { from: ListedCollection }): VNode {
  const other = [...collections.value.values()].find(({ id, isOwn }) => isOwn && id !== from.id);
  const [to, setTo] = useState(other?.id);
  const [chosen, setChosen] = useState<ReadonlySet<string>>(new Set());
  if (!to) return <p>You have no other collection yet. Make one on the Tables screen.</p>;
  const items = inOrder(from);
  const moved = items.filter(({ id }) => chosen.has(id));
  const move = async () => {
    if (!(await attempt(moveTo(to, moved)))) return;
    closeSheet();
    toast(`Moved ${countsIn(moved).replace("·", "and")} to “${collectionName(to)}”.`);
  };
  function toggle(id: string): void {
    const next = new Set(chosen);
    if (!next.delete(id)) next.add(id);
    setChosen(next);
  }
  return (
    <>
      <div class="row sticky end">
        <CollectionSelect label="Move to" value={to} except={from.id} onChange={setTo} />
        <button type="button" class="answer" disabled={!moved.length} onClick={move}>
          Move {moved.length || ""}
        </button>
      </div>
      <button
        type="button"
        class="quiet"
        onClick={() => setChosen(new Set(moved.length ? [] : items.map(({ id }) => id)))}
      >
        {moved.length ? "Select none" : "Select all"}
      </button>
      <LongList items={items}>
        {({ id, name }) => (
          <label class="item row" key={id}>
            <input type="checkbox" checked={chosen.has(id)} onChange={() => toggle(id)} />
            <span class="grow">{name}</span>
          </label>
        )}
      </LongList>
    </>
  );
}

function Editor({ id }: { id: string }): VNode {
  const collection = collections.value.get(id);
  if (!collection) return <p>That collection has been deleted.</p>;
  const { name, items } = collection;
  const erase = () =>
    batch(() => {
      go("tables");
      offerUndo(`Deleted “${name}”${items.length ? " and all in it" : ""}.`, deleteCollection(collection));
    });
  return (
    <Form id={id} onSaved={closeSheet}>
      <div class="row">
        <button type="button" class="fit" onClick={erase}>
          Delete collection
        </button>
        <button
          type="button"
          class="fit"
          disabled={!items.length}
          onClick={() => openSheet("Move tables", () => <Mover from={collection} />)}
        >
          Move tables
        </button>
      </div>
    </Form>
  );
}

export const openCollectionEditor = (id: string): void =>
  openSheet("Edit collection", () => <Editor id={id} />);
