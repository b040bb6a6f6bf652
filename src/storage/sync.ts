// Keeps memory and the database in step: saving, reloading, retrying, and telling other tabs.
import { type Change, keyOf, type Outcome, perform, type Ref, type Refusal, type Write } from "./change.ts";
import { memory, remember } from "./memory.ts";
import { read } from "./reading.ts";
import type { Store } from "./records.ts";
import { save } from "./saving.ts";
import { hasSavedWork, historyVersion, lateRefusal, storageFault, unsavedCount } from "./status.ts";

interface Unsaved {
  change: Change;
  shown: Outcome;
  field?: string;
  isStarted?: boolean;
}

/** Whole stores, or single records, that memory may have out of date. */
export interface Stale {
  stores: Store[];
  refs: Ref[];
}

/** Lets the frame that shows a change go first. */
const SAVE_DELAY_MS = 30;
const RETRY_MS = 3000;

export const otherTabs = new BroadcastChannel("fizzle-2");

let stale: Stale = { stores: [], refs: [] };
let unsaved: Unsaved[] = [];
let turn: Promise<void> = Promise.resolve();
let timer: ReturnType<typeof setTimeout> | undefined;

export const unsavedWrites = (): Write[] => unsaved.flatMap(({ shown }) => [...shown.writes.values()]);

/**
 * Shows a change at once and saves it soon. `field` names what is being typed or stepped, if the change sets
 * that and nothing else: a run of such changes is saved as the last of them.
 */
export function commit(change: Change, field?: string): Refusal {
  const outcome = perform(change, (store, id) => memory[store].peek().get(id));
  if (!outcome.writes.size) return outcome.refusal;
  const last = unsaved.at(-1);
  const replaced = field && last?.field === field && !last.isStarted ? unsaved.pop()?.shown : undefined;
  const reads = new Map([...outcome.reads, ...(replaced?.reads ?? [])]);
  const writes = new Map([...(replaced?.writes ?? []), ...outcome.writes]);
  unsavedCount.value = unsaved.push({ change, field, shown: { ...outcome, reads, writes } });
  remember(outcome.writes.values());
  setTimeout(sync, SAVE_DELAY_MS);
}

export function markStale({ stores = [], refs = [] }: Partial<Stale>): void {
  stale = { stores: [...new Set([...stale.stores, ...stores])], refs: [...stale.refs, ...refs] };
}

const refsIn = (writes: Map<string, Write>): Ref[] =>
  [...writes.values()].map(({ store, id }) => ({ store, id }));

async function saveOne({ change, shown }: Unsaved): Promise<void> {
  const outcome = await save(change, shown);
  const refs = refsIn(outcome.writes);
  if (outcome !== shown) markStale({ refs: [...refsIn(shown.reads), ...refs] });
  if (outcome.refusal) lateRefusal.value = { reason: outcome.refusal };
  if (refs.some(({ store }) => store === "history")) historyVersion.value++;
  if (refs.some(({ store }) => store !== "settings" && store !== "setups")) hasSavedWork.value = true;
  otherTabs.postMessage({ stores: [], refs } satisfies Stale);
}

const nameOf = (error: unknown): string => (error as Error | null)?.name ?? "Error";

/** Gives the name of the first fault. With a full disk, a change holds back only later ones to its records. */
async function saveAll(): Promise<string | undefined> {
  const blocked = new Set<string>();
  let fault: string | undefined;
  for (const item of [...unsaved]) {
    const keys = [...item.shown.reads.keys()];
    if (!unsaved.includes(item)) continue;
    if (!keys.some((key) => blocked.has(key))) {
      item.isStarted = true;
      try {
        await saveOne(item);
        unsaved = unsaved.filter((other) => other !== item);
        continue;
      } catch (error) {
        item.isStarted = false;
        fault ??= nameOf(error);
        if (fault !== "QuotaExceededError") break;
      }
    }
    for (const key of item.shown.writes.keys()) blocked.add(key);
  }
  return fault;
}

async function reload(follow?: (found: Write[]) => Ref[]): Promise<string | undefined> {
  const { stores, refs } = stale;
  if (!stores.length && !refs.length) return;
  stale = { stores: [], refs: [] };
  try {
    const found = await read(stores, refs, follow);
    const pending = new Set(unsavedWrites().map(keyOf));
    remember(found.filter((write) => !pending.has(keyOf(write))));
    if (stores.includes("history") || refs.some(({ store }) => store === "history")) historyVersion.value++;
  } catch (error) {
    markStale({ stores, refs });
    return nameOf(error);
  }
}

/** Saves what is unsaved and reloads what is stale, with the records that `follow` finds in it. It never rejects. */
export function sync(follow?: (found: Write[]) => Ref[]): Promise<void> {
  turn = turn.then(async () => {
    const faults = [await saveAll(), await reload(follow)];
    unsavedCount.value = unsaved.length;
    storageFault.value = faults.find(Boolean);
    clearTimeout(timer);
    if (storageFault.peek()) timer = setTimeout(sync, RETRY_MS);
  });
  return turn;
}
