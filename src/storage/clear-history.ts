// Moves History to Recently deleted and back. Each piece is a transaction of its own, so rolls are still saved
// meanwhile, little spare room is needed, and an interruption leaves every roll in one place or the other.
import type { Progress } from "./backup.ts";
import { asRecord } from "./damage.ts";
import { inTransaction, type Transaction, withDatabase } from "./database.ts";
import { type Line, lineFor, pieceId, piecesOf, recordsIn } from "./deleted-lines.ts";
import { mergeRecords } from "./merge/records.ts";
import type { Entry } from "./records.ts";
import { restamp } from "./stamp.ts";

/** The id and time that a cleared History has in Recently deleted. */
export type Clearing = Pick<Line, "id" | "time">;

const ROLLS_IN_A_PIECE = 500;

/** Gives the range of the rolls that are left, if there may be any. Damaged rolls stay where they are. */
async function movePiece(transaction: Transaction, deletion: Clearing, index: number, range?: IDBKeyRange) {
  const history = transaction.objectStore("history");
  const page = await history.getAll(range, ROLLS_IN_A_PIECE);
  const [first, last] = [page[0]?.id, page.at(-1)?.id];
  if (first === undefined) return;
  const entries = page.map((found) => asRecord("history", found));
  const taken = entries.flatMap((record) => (record ? { store: "history" as const, record } : []));
  const line = {
    ...lineFor("History", "Cleared History", taken),
    id: pieceId(deletion.id, index, taken.length),
    time: deletion.time,
  };
  await Promise.all([
    history.delete(IDBKeyRange.bound(first, last)),
    ...page.filter((_, place) => !entries[place]).map((damaged) => history.put(damaged)),
    taken.length && transaction.objectStore("deleted").put(restamp(line)),
  ]);
  return IDBKeyRange.lowerBound(last, true);
}

/** Casters and decks stay as they are. */
export async function clearHistory(deletion: Clearing, progress: Progress): Promise<void> {
  const total = await withDatabase((database) => database.count("history"));
  let range: IDBKeyRange | undefined;
  for (let index = 0; !index || range; index++) {
    progress(Math.min(1, (index * ROLLS_IN_A_PIECE) / (total || 1)));
    range = await inTransaction(["history", "deleted"], (transaction) =>
      movePiece(transaction, deletion, index, range),
    );
  }
}

async function returnPiece(transaction: Transaction, id: string): Promise<void> {
  const [history, deleted] = [transaction.objectStore("history"), transaction.objectStore("deleted")];
  const line = await deleted.get(id);
  const entries = line && recordsIn(line)?.map(({ record }) => record as Entry);
  if (!entries?.length) return;
  const ids = entries.map((entry) => entry.id).sort();
  const present = await history.getAll(IDBKeyRange.bound(ids[0], ids.at(-1)));
  const here = new Map(present.map((found) => [found.id, asRecord("history", found)]));
  // A restore may have returned a roll already, and it may have had a note since.
  const merged = entries.map((record) => {
    const mine = here.get(record.id);
    return mine ? mergeRecords("history", { record: mine }, { record }).record : record;
  });
  await Promise.all([...merged.map((entry) => history.put(entry)), deleted.delete(id)]);
}

export async function bringBackHistory(deletion: string, progress: Progress): Promise<void> {
  const findPieces = () => withDatabase((database) => database.getAllKeys("deleted", piecesOf(deletion)));
  const pieces = await findPieces();
  if (!pieces.length) throw new Error("That is no longer in Recently deleted.");
  for (const [index, id] of pieces.entries()) {
    progress(index / pieces.length);
    await inTransaction(["history", "deleted"], (transaction) => returnPiece(transaction, id));
  }
  if ((await findPieces()).length)
    throw new Error("Some of these rolls are damaged, and cannot be brought back.");
}
