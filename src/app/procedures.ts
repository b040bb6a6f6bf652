// Making, editing and deleting the player's own procedures. Every edit is saved as it is made, mistakes and all.
import { signal } from "@preact/signals-core";
import type { Procedure } from "../engine/procedure/procedure.ts";
import { readSteps } from "../engine/procedure/read-steps.ts";
import { isTable } from "../engine/scene.ts";
import { type Change, put, type Refusal, remove } from "../storage/change.ts";
import { newId } from "../storage/ids.ts";
import { openProcedure, packProcedure } from "../storage/packing.ts";
import { OWN_COLLECTION } from "../storage/records.ts";
import { commit } from "../storage/sync.ts";
import type { ProcedureDraft } from "../tables/draft.ts";
import { type Deletion, discard, type Taking, takeRecord } from "./deleted.ts";
import { isOwn, library } from "./library.ts";
import { BLANK } from "./procedure-templates.ts";
import { bindLinksTo, withBoundLinks } from "./relinking.ts";
import { finderFavouring } from "./tables.ts";

const GONE = "That procedure has been deleted.";
const MAX_UNDO = 100;

export function findProcedure(id: string): Procedure | undefined {
  const found = library.value.open(id);
  return found && !isTable(found) ? found : undefined;
}

function add(wanted: string, rest: Pick<Procedure, "collection" | "steps">): string {
  const isTaken = (name: string) => library.value.called(name).some(({ id }) => isOwn(id));
  let name = wanted;
  for (let count = 2; isTaken(name); count++) name = `${wanted} ${count}`;
  const id = newId();
  commit(put("procedures", packProcedure({ id, name, ...rest })));
  return id;
}

export function addProcedure({ name, text }: ProcedureDraft, collection: string = OWN_COLLECTION): string {
  return add(name, { collection, steps: readSteps(text, "s", finderFavouring([], collection)).steps });
}

/** A copy's links lead where the original's did. */
export function copyProcedure(original: Procedure, collection: string = OWN_COLLECTION): string {
  const { steps } = withBoundLinks(original);
  return add(`${original.name} (${isOwn(original.id) ? "copy" : "house"})`, { collection, steps });
}

interface Earlier {
  procedure: Procedure;
  /** A run of edits to one field is undone as one. */
  field?: string;
}

const earlier = signal<ReadonlyMap<string, Earlier[]>>(new Map());

function setEarlier(id: string, versions: Earlier[]): void {
  earlier.value = new Map(earlier.peek()).set(id, versions.slice(-MAX_UNDO));
}

type Edit = (procedure: Procedure) => Partial<Procedure> | string;

function editing(id: string, edit: Edit): Change {
  return ({ get, put }) => {
    const stored = get("procedures", id);
    const procedure = stored && openProcedure(stored);
    const changes = procedure ? edit(procedure) : GONE;
    if (typeof changes === "string") return changes;
    const next = { ...procedure, ...changes } as Procedure;
    if (JSON.stringify(next) !== JSON.stringify(procedure)) put("procedures", packProcedure(next));
  };
}

/** Edits the procedure as it is stored, so that another tab's change to a different step survives. */
export function editProcedure(id: string, edit: Edit, field?: string): Refusal {
  const procedure = findProcedure(id);
  const refusal = commit(editing(id, edit));
  const versions = earlier.peek().get(id) ?? [];
  const isSameRun = field && versions.at(-1)?.field === field;
  if (procedure && findProcedure(id) !== procedure && !isSameRun)
    setEarlier(id, [...versions, { procedure, field }]);
  return refusal;
}

export const canUndoEdit = (id: string): boolean => !!earlier.value.get(id)?.length;

export function undoEdit(id: string): Refusal {
  const versions = earlier.peek().get(id) ?? [];
  const last = versions.at(-1);
  // The edit before this one is over, even if the next is to the same field.
  setEarlier(
    id,
    versions.slice(0, -1).map(({ procedure }) => ({ procedure })),
  );
  return last && commit(editing(id, () => last.procedure));
}

/** Links that reach it only by name are tied to it first. A blank name is no name. */
export function renameProcedure(id: string, typed: string): Refusal {
  const [procedure, name] = [findProcedure(id), typed.replace(/\s+/g, " ").trim()];
  if (!procedure || !name || name === procedure.name) return;
  return bindLinksTo(procedure) ?? editProcedure(id, () => ({ name }), "name");
}

const safeguarded = new Set<string>();

/** Before the first edit of a sitting that takes steps away, the version with them goes to Recently deleted. */
export function safeguard(id: string): void {
  const procedure = findProcedure(id);
  if (!procedure?.steps.length || safeguarded.has(id)) return;
  safeguarded.add(id);
  const copying: Taking = ({ get }) => {
    const record = get("procedures", id);
    return record ? [{ store: "procedures", record }] : [];
  };
  discard("procedure", `${procedure.name} (earlier version)`, copying);
}

/** Ends a sitting. A procedure that was never given a step or a name is not kept. */
export function closeProcedure(id: string): void {
  safeguarded.delete(id);
  const procedure = findProcedure(id);
  if (procedure?.name.startsWith(BLANK.name) && !procedure.steps.length && !canUndoEdit(id))
    commit(remove("procedures", id));
}

/** Its counts, favourites and links keep the id, and find it again if it comes back. */
export const deleteProcedure = ({ id, name }: Procedure): Deletion =>
  discard("procedure", name, takeRecord("procedures", id));
