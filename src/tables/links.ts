import { replaceVariables, variablesIn } from "../dice/variables.ts";
import { withRoundBrackets } from "./brackets.ts";
import type { FindId } from "./parse-text.ts";
import type { Link } from "./text.ts";

/** What a link needs to know of a table or procedure. */
export interface Listing {
  id: string;
  name: string;
  collection: string;
}

export interface Directory {
  byId(id: string): Listing | undefined;
  /** Those of this name in the collection; failing that, among the player's own; failing that, the app's. */
  called(name: string, collection?: string): Listing[];
  all(): Listing[];
}

export const nameKey = (name: string): string =>
  withRoundBrackets(name).trim().replace(/\s+/g, " ").replaceAll("’", "'").toLowerCase();

/** Earlier shelves hide the namesakes on later ones. */
export function directoryOf(...shelves: Listing[][]): Directory {
  const all = shelves.flat();
  const ids = new Map(all.map((listing) => [listing.id, listing]));
  let names: Map<string, Listing[]>[] | undefined;
  function indexOf(shelf: Listing[]): Map<string, Listing[]> {
    const byName = new Map<string, Listing[]>();
    for (const listing of shelf) {
      const key = nameKey(listing.name);
      if (!byName.get(key)?.push(listing)) byName.set(key, [listing]);
    }
    return byName;
  }
  return {
    byId: (id) => ids.get(id),
    called(name, collection) {
      // Most rolls follow links by id, and never need this.
      names ??= shelves.map(indexOf);
      const key = nameKey(name);
      const matches = names.map((byName) => byName.get(key) ?? []);
      const near = matches.flat().filter((listing) => listing.collection === collection);
      return near.length ? near : (matches.find((list) => list.length) ?? []);
    },
    all: () => all,
  };
}

export function finderIn(directory: Directory, collection: string): FindId {
  return (name) => {
    const [only, another] = directory.called(name, collection);
    return another ? undefined : only?.id;
  };
}

export interface Lead {
  /** The link as it is to be followed. */
  link: Link;
  /** It can be followed only if there is exactly one. */
  matches: Listing[];
}

/** Where a link leads: to its id, or else by name. `choice` gives the word for a variable in the name. */
export function follow(
  link: Link,
  collection: string,
  directory: Directory,
  choice: (key: string) => string | undefined = () => undefined,
): Lead {
  const bound = link.target && directory.byId(link.target);
  if (bound) return { link, matches: [bound] };
  const whole = link.written ?? link.name;
  const exact = directory.called(whole, collection);
  if (exact.length) return { link: { kind: "link", name: whole }, matches: exact };
  const name = replaceVariables(link.name, choice);
  return { link: { ...link, name }, matches: directory.called(name, collection) };
}

/** For a name such as "(terrain) beasts", each word that would lead somewhere, near ones if there are any. */
export function choicesFor(name: string, key: string, collection: string, directory: Directory): string[] {
  const keys = variablesIn(name);
  const pattern = replaceVariables(name, (other) => (other === key ? "\0" : "\x01"))
    .replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")
    .replace("\0", "(.+)")
    .replaceAll("\x01", ".+");
  // A name that is nothing but variables would offer every table there is.
  const isBare = keys.length === 1 && pattern === "(.+)";
  const matcher = new RegExp(`^${pattern}$`, "i");
  const matching = directory.all().filter((listing) => matcher.test(listing.name));
  const near = matching.filter((listing) => listing.collection === collection);
  const words = (near.length || isBare ? near : matching).map(
    (listing) => `${matcher.exec(listing.name)?.[1]}`,
  );
  return [...new Set(words)];
}
