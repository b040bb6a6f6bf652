// A copy of what a launch reads, so that the board need not wait for the database to open. The database has the
// last word: it is read all the same, and a change made meanwhile is applied again to what is stored.
import { keyOf, type Ref, type Write } from "../storage/change.ts";
import { assume, isLoaded } from "../storage/loading.ts";
import { RECENT_ENTRIES, recall, recallAll, recentEntries } from "../storage/memory.ts";
import { isSound, STORES } from "../storage/records.ts";
import { isOwn, library } from "./library.ts";
import { AT_LAUNCH, namedAtLaunch, recordsOf, targetsOf } from "./preparing.ts";

/** A longer one would cost more to keep up than it saves. */
const MAX_LETTERS = 200_000;

/** With all of the player's own that they are known to link to. */
function withLinked(refs: Ref[]): Ref[] {
  const reached = new Map(refs.map((ref) => [keyOf(ref), ref]));
  for (const { store, id } of reached.values()) {
    const rollable = store === "tables" && isOwn(id) && library.value.open(id);
    for (const target of rollable ? targetsOf(rollable) : [])
      for (const ref of target ? recordsOf(target) : []) reached.set(keyOf(ref), ref);
  }
  return [...reached.values()];
}

function recordsForLaunch(): Write[] {
  const whole = AT_LAUNCH.flatMap((store) =>
    (store === "history" ? recentEntries.value.slice(0, RECENT_ENTRIES) : recallAll(store)).map((record) => ({
      store,
      id: record.id,
      record,
    })),
  );
  const named = withLinked(namedAtLaunch(whole)).filter(({ store, id }) => isLoaded(store, id));
  return [...whole, ...named.map((ref) => ({ ...ref, record: recall(ref.store, ref.id) }))];
}

export function launchCopy(): string | undefined {
  const copy = JSON.stringify(recordsForLaunch());
  return copy.length > MAX_LETTERS ? undefined : copy;
}

export function startFrom(copy: string): void {
  try {
    const found: Write[] = JSON.parse(copy);
    if (found.every(({ store, record }) => (record ? isSound(store, record) : STORES.includes(store))))
      assume(AT_LAUNCH, found);
  } catch {
    // A damaged copy is passed over.
  }
}
