// Gets into memory what an action needs. Nearly always it is there, and the action runs within the tap.
import { batch } from "@preact/signals-core";
import { textsOf } from "../engine/linked.ts";
import type { Rollable } from "../engine/scene.ts";
import type { Ref, Write } from "../storage/change.ts";
import { isLoaded, listenToOtherTabs, loadRecords, loadStores, refresh } from "../storage/loading.ts";
import { recall } from "../storage/memory.ts";
import { STORES, type Store } from "../storage/records.ts";
import { linksIn } from "../tables/text.ts";
import { catalogue, loadCatalogue, nextArrival } from "./bundled.ts";
import { isBundled } from "./bundled-catalogue.ts";
import { builtIns, library } from "./library.ts";
import { findRule, rollableIn, ruleFor, slotsOf } from "./rules.ts";

export const AT_LAUNCH: Store[] = ["settings", "setups", "favourites", "history"];
const LIBRARY: Store[] = ["tables", "procedures", "collections", "decks"];
/** A database that never answers must not stop the game. */
const PATIENCE_MS = 2000;

/** Undefined when nothing is missing. Otherwise it starts the next read, which may turn up more to read. */
export type Need = () => (() => Promise<void>) | undefined;

export const recordsOf = (id: string): Ref[] =>
  (["tables", "procedures", "decks"] as const).map((store) => ({ store, id }));

/** The casters and tables that the first tap may call for. */
export function namedAtLaunch(found: Write[]): Ref[] {
  const refs = found.flatMap(({ id, record }): Ref[] => {
    if (record && "value" in record && id.startsWith("caster:"))
      return [{ store: "casters", id: `${record.value}` }];
    if (record && "value" in record && id.startsWith("slot:")) return recordsOf(`${record.value}`);
    if (!record || !("order" in record)) return [];
    const rollable = rollableIn(record.rule);
    const casters: Ref[] = record.caster ? [{ store: "casters", id: record.caster }] : [];
    return [...casters, ...(rollable ? recordsOf(rollable) : [])];
  });
  return refs.filter(({ id }) => id);
}

export function launch(): Promise<void> {
  listenToOtherTabs();
  return loadStores(AT_LAUNCH, namedAtLaunch);
}

export const hasLaunched = (): boolean => isLoaded("settings");

/** Another tab's news can be missed while this one sleeps. The library is too large to read again each time. */
export const wake = (): Promise<void> =>
  refresh({ stores: STORES.filter((store) => store !== "tables" && store !== "procedures") });

export const needStores =
  (...stores: Store[]): Need =>
  () =>
    stores.every((store) => isLoaded(store)) ? undefined : () => loadStores(stores);

export const needRecords =
  (refs: Ref[]): Need =>
  () => {
    const missing = refs.filter(({ store, id }) => id && !isLoaded(store, id));
    return missing.length ? () => loadRecords(missing) : undefined;
  };

export const needAll =
  (...needs: Need[]): Need =>
  () => {
    for (const need of needs) {
      const read = need();
      if (read) return read;
    }
  };

const needCatalogue: Need = () => (catalogue.value ? undefined : loadCatalogue);

/** All the player's own, and the names of the bundled ones. */
export const needLibrary: Need = needAll(needStores(...LIBRARY), needCatalogue);

/** The bundled collections that have been sent for. */
export const needArrivals: Need = () => {
  const arrival = nextArrival();
  return arrival && (() => arrival);
};

/** Making a rule opens all that it can lead to, which sends for whatever of that is bundled. */
function needBundled(ids: string[]): ReturnType<Need> {
  for (const id of ids) {
    const rollable = library.value.open(id);
    if (rollable) ruleFor(rollable);
  }
  return ids.length ? needArrivals() : undefined;
}

const targets = new WeakMap<Rollable, (string | undefined)[]>();

export function targetsOf(rollable: Rollable): (string | undefined)[] {
  const known = targets.get(rollable) ?? [
    ...new Set(textsOf(rollable).flatMap((text) => linksIn(text).map(({ target }) => target))),
  ];
  targets.set(rollable, known);
  return known;
}

/** These and all that they link to. Only a link that must be followed by name takes the whole library. */
export const needRollables =
  (ids: string[]): Need =>
  () => {
    const reached = new Set<string | undefined>(ids);
    const missing: Ref[] = [];
    for (const id of needLibrary() ? reached : []) {
      if (id && isBundled(id) && !catalogue.value) return loadCatalogue;
      if (id && (builtIns.has(id) || isBundled(id))) continue;
      const unread = id ? recordsOf(id).filter((ref) => !isLoaded(ref.store, id)) : [];
      const rollable = id && !unread.length ? library.value.open(id) : undefined;
      if (!unread.length && !rollable) return needLibrary();
      missing.push(...unread);
      for (const target of rollable ? targetsOf(rollable) : []) reached.add(target);
    }
    return needRecords(missing)() ?? needBundled(ids.filter((id) => !builtIns.has(id)));
  };

/** All that it takes to roll a rule, with this caster or the one in use. */
export const needRule =
  (ruleId: string, casterId?: string): Need =>
  () => {
    if (!hasLaunched()) return launch;
    const id = rollableIn(ruleId);
    const itself = needRollables(id ? [id] : [])();
    const rule = itself ? undefined : findRule(ruleId);
    if (!rule) return itself;
    const caster = casterId ?? `${recall("settings", `caster:${rule.game}`)?.value ?? ""}`;
    return needAll(
      needRollables(Object.values(slotsOf(rule))),
      needRecords([{ store: "casters", id: caster }]),
    )();
  };

export async function meet(need: Need): Promise<void> {
  for (let read = need(); read; read = need()) await read();
}

/** Runs an action as one update of the screen: at once if its need is met, and otherwise when it is. */
export async function whenReady<T>(need: Need, action: () => T): Promise<T> {
  if (need()) {
    const impatience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    await Promise.race([meet(need), impatience.then(() => (hasLaunched() ? meet(need) : undefined))]);
  }
  return batch(action);
}
