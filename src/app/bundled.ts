// The tables that come with the app. They are outside the database, and are fetched only when they are wanted.
import { batch, signal } from "@preact/signals-core";
import type { Rollable } from "../engine/scene.ts";
import type { Catalogue } from "./bundled-catalogue.ts";

/** Empty if it could not be downloaded. */
export const catalogue = signal<Catalogue>();

/** The bundled tables and procedures that have been loaded, by id. */
export const bundled = signal<ReadonlyMap<string, Rollable>>(new Map());

export async function loadCatalogue(): Promise<void> {
  catalogue.value = await import("virtual:bundled-catalogue").then(
    (module) => module.default,
    () => ({ collections: [], listings: [], loaders: {} }),
  );
}

const sentFor = new Map<string, Promise<void>>();
/** A download that failed counts, so that nothing waits for ever. */
const arrived = signal<string[]>([]);

export function sendFor(collection: string): void {
  const load = catalogue.peek()?.loaders[collection];
  if (!load || sentFor.has(collection)) return;
  const receive = (rollables: Rollable[]) =>
    batch(() => {
      bundled.value = new Map([...bundled.peek(), ...rollables.map((item) => [item.id, item] as const)]);
      arrived.value = [...arrived.peek(), collection];
    });
  sentFor.set(
    collection,
    load().then(
      (module) => receive(module.default),
      () => receive([]),
    ),
  );
}

/** The arrival of a collection that has been sent for, if one is on its way. */
export const nextArrival = (): Promise<void> | undefined =>
  [...sentFor].find(([collection]) => !arrived.value.includes(collection))?.[1];
