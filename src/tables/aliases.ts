import { type Listing, nameKey } from "./links.ts";

/** For a file of these tables and procedures: a name that is its alone, by id, for each that has a namesake. */
export function aliasesFor(listings: Pick<Listing, "id" | "name">[]): Map<string, string> {
  const taken = new Set(listings.map(({ name }) => nameKey(name)));
  const namesakes = new Map<string, Pick<Listing, "id" | "name">[]>();
  for (const listing of listings) {
    const key = nameKey(listing.name);
    if (!namesakes.get(key)?.push(listing)) namesakes.set(key, [listing]);
  }
  const aliases = new Map<string, string>();
  // No number is used twice, or two rolls on "Gems #1" could be taken for the alias "2 x Gems #1".
  let number = 0;
  for (const group of namesakes.values()) {
    for (const { id, name } of group.length > 1 ? group : []) {
      do number++;
      while (taken.has(nameKey(`${name} #${number}`)));
      aliases.set(id, `${name} #${number}`);
    }
  }
  return aliases;
}
