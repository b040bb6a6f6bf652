// Merges a backup into the database, in one transaction. It deletes no record, and nothing that it replaces is lost.
import { BACKED_UP, type Progress } from "./backup.ts";
import { keyOf } from "./change.ts";
import { clocksOf } from "./clocks.ts";
import { inTransaction, type Transaction } from "./database.ts";
import { deletionOf, hasExpired, type Line, lineFor, recordsIn } from "./deleted-lines.ts";
import { freeName } from "./free-name.ts";
import { newId } from "./ids.ts";
import { type FindRoll, onceHad } from "./merge/once-had.ts";
import { mergeRecords } from "./merge/records.ts";
import { isPrecious, NOUNS, nameOf, note, noteMerger, type Report } from "./merge/report.ts";
import type { Contents, Records, Store } from "./records.ts";
import { restamp, stamp } from "./stamp.ts";
import { wholeRecord } from "./whole-record.ts";

type AnyRecord = Records[Store];

interface Restoring {
  transaction: Transaction;
  report: Report;
  /** The latest version of each record that waits in Recently deleted, by key. */
  waiting: Map<string, { record: AnyRecord; line: Line }>;
  /** How many of each line's records are still deleted, for the lines that have given some back. */
  left: Map<Line, number>;
  myRoll: FindRoll;
  theirRoll: FindRoll;
}

const BATCH = 1000;
/** History goes last, since casters and decks are merged by what each side's History held before. */
const IN_ORDER: Store[] = [
  ...BACKED_UP.filter((store) => store !== "history" && store !== "deleted"),
  "history",
];
const DEVICE_SETTINGS = ["lastBackup", "lastNudge"];

const titleOf = (record: AnyRecord): string =>
  "result" in record ? `${record.title}: ${record.result.headline}` : `${nameOf(record)}`;

async function waitingIn(transaction: Transaction): Promise<Restoring["waiting"]> {
  const waiting: Restoring["waiting"] = new Map();
  // Lines come newest first.
  for (const found of (await transaction.objectStore("deleted").getAll()).reverse()) {
    const line = wholeRecord("deleted", found);
    if (!line) continue;
    for (const { store, record } of recordsIn(line) ?? [])
      waiting.set(keyOf({ store, id: record.id }), { record, line });
  }
  return waiting;
}

/** Stores what two versions come to, and gives it. */
async function merge(
  restoring: Restoring,
  store: Store,
  mine: AnyRecord,
  theirs: AnyRecord,
): Promise<AnyRecord> {
  const { transaction, report, myRoll, theirRoll } = restoring;
  // Most of a long History is the same on both sides.
  if (store === "history" && mine.updated === theirs.updated && mine.version === theirs.version) return mine;
  const merger = mergeRecords(
    store,
    { record: mine, onceHad: await onceHad(theirs, theirRoll, myRoll) },
    { record: theirs, onceHad: await onceHad(mine, myRoll, theirRoll) },
  );
  const lost: [AnyRecord, string][] = [];
  if (noteMerger(report, store, merger)) lost.push([mine, "before the restore"]);
  if (merger.overruled.some(({ loser }) => loser === merger.theirs)) lost.push([theirs, "from the backup"]);
  if (lost.length && isPrecious(store)) {
    note(report, "shelved", NOUNS[store], nameOf(mine));
    for (const [record, why] of lost) {
      const line = lineFor(NOUNS[store], `${titleOf(record)} (${why})`, [{ store, record }]);
      await transaction.objectStore("deleted").put(restamp(line));
    }
  }
  const target = transaction.objectStore(store);
  const { record, otherVersion } = merger;
  if (otherVersion && !(await target.count(otherVersion.id))) await target.put(otherVersion);
  if (record !== mine) await target.put(record);
  return record;
}

async function mend({ transaction, report }: Restoring, store: Store, damaged: AnyRecord, sound: AnyRecord) {
  const target = transaction.objectStore(store);
  // What is left of a later version stays in the database, and in its backups.
  if (!((damaged.updated as number) <= (sound.updated ?? 0)))
    await target.put({ id: `${sound.id}~${newId()}`, damaged } as never);
  await target.put(restamp(sound, clocksOf(sound)));
  note(report, "mended", NOUNS[store], nameOf(sound));
}

async function add(restoring: Restoring, store: Store, theirs: AnyRecord): Promise<void> {
  const { transaction, report, waiting, left } = restoring;
  const { record, line } = waiting.get(keyOf({ store, id: theirs.id })) ?? {};
  const deleted = line && wholeRecord(store, record);
  const added = deleted ? await merge(restoring, store, deleted, theirs) : theirs;
  if (deleted) left.set(line, (left.get(line) ?? JSON.parse(line.contents).length) - 1);
  note(report, deleted ? "returned" : "added", NOUNS[store], nameOf(added));
  await transaction.objectStore(store).put(added);
}

async function restoreRecord(restoring: Restoring, store: Store, theirs: AnyRecord, isHere: boolean) {
  if (store === "settings" && DEVICE_SETTINGS.includes(theirs.id)) return;
  const found = isHere ? await restoring.transaction.objectStore(store).get(theirs.id) : undefined;
  if (!found) return add(restoring, store, theirs);
  const mine = wholeRecord(store, found);
  await (mine ? merge(restoring, store, mine, theirs) : mend(restoring, store, found, theirs));
}

/** The backup's Recently deleted comes too, but for what is in use here. `here` and `there` hold keys. */
async function restoreLines(
  { transaction, report }: Restoring,
  lines: Line[],
  here: Set<string>,
  there: Set<string>,
) {
  const noted = new Set<string>();
  /** The pieces of a cleared History count as one thing. */
  const isNews = ({ id }: Line) => !noted.has(deletionOf(id)) && noted.add(deletionOf(id));
  for (const line of lines.filter((line) => !hasExpired(line))) {
    const keys = recordsIn(line)?.map(({ store, record }) => keyOf({ store, id: record.id })) ?? [];
    if (keys.length && keys.every((key) => here.has(key))) {
      if (!keys.some((key) => there.has(key)) && isNews(line)) note(report, "spared", line.noun, line.name);
    } else if (!here.has(keyOf({ store: "deleted", id: line.id }))) {
      await transaction.objectStore("deleted").put(line);
      if (isNews(line)) note(report, "added", NOUNS.deleted);
    }
  }
}

/** Two devices may each have given a favourite the same name. This device's keeps it. */
async function tellFavouritesApart({ transaction }: Restoring, here: Set<string>): Promise<void> {
  const target = transaction.objectStore("favourites");
  const favourites = (await target.getAll()).flatMap((found) => wholeRecord("favourites", found) ?? []);
  const isNew = ({ id }: { id: string }) => Number(!here.has(keyOf({ store: "favourites", id })));
  const taken: string[] = [];
  for (const favourite of favourites.sort((a, b) => isNew(a) - isNew(b))) {
    const name = freeName(favourite.name, taken);
    taken.push(name);
    if (name !== favourite.name)
      await target.put(stamp("favourites", { ...favourite, name }, favourite) as never);
  }
}

export function restore(contents: Contents, progress: Progress): Promise<Report> {
  const listOf = (store: Store): AnyRecord[] => contents[store] ?? [];
  const total = IN_ORDER.reduce((sum, store) => sum + listOf(store).length, 0);
  const theirRolls = new Map(contents.history?.map((entry) => [entry.id, entry]));
  return inTransaction(BACKED_UP, async (transaction) => {
    const [here, there] = [new Set<string>(), new Set<string>()];
    for (const store of BACKED_UP) {
      for (const id of await transaction.objectStore(store).getAllKeys()) here.add(keyOf({ store, id }));
      for (const { id } of listOf(store)) there.add(keyOf({ store, id }));
    }
    const restoring: Restoring = {
      transaction,
      report: {},
      waiting: await waitingIn(transaction),
      left: new Map(),
      myRoll: async (id) => wholeRecord("history", await transaction.objectStore("history").get(id)),
      theirRoll: async (id) => theirRolls.get(id),
    };
    let done = 0;
    for (const store of IN_ORDER) {
      for (let start = 0; start < listOf(store).length; start += BATCH) {
        const batch = listOf(store).slice(start, start + BATCH);
        await Promise.all(
          batch.map((record) =>
            restoreRecord(restoring, store, record, here.has(keyOf({ store, id: record.id }))),
          ),
        );
        done += batch.length;
        progress(done / total);
      }
    }
    await restoreLines(restoring, contents.deleted ?? [], here, there);
    for (const [line, count] of restoring.left)
      if (!count) await transaction.objectStore("deleted").delete(line.id);
    await tellFavouritesApart(restoring, here);
    return restoring.report;
  });
}
