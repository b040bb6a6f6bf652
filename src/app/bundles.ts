// Tables and procedures as they leave the app: with all that they link to, and links by name.
import { variablesIn } from "../dice/variables.ts";
import { destinations, linkedFrom, textsOf } from "../engine/linked.ts";
import { writeSteps } from "../engine/procedure/write-steps.ts";
import { isTable, type Library, type Rollable } from "../engine/scene.ts";
import { aliasesFor } from "../tables/aliases.ts";
import type { Bundle, CollectionDraft } from "../tables/draft.ts";
import { follow } from "../tables/links.ts";
import { draftOf } from "../tables/table.ts";
import { type Link, linksIn, linkWords, type NameOf } from "../tables/text.ts";
import { collections, fullCredit } from "./collections.ts";
import { library, nameOf } from "./library.ts";
import { withBoundLinks } from "./relinking.ts";

const linksByChoice = (item: Rollable, among: Library): Link[] =>
  textsOf(item)
    .flatMap(linksIn)
    .filter((link) => variablesIn(link.name).length && !follow(link, item.collection, among).matches.length);

/** For each that is reached, the ids that its links with a choice in their name can lead to. */
function reach(starts: Rollable[], among: Library): Map<Rollable, Set<string>> {
  const all = linkedFrom(starts, among).reached;
  const reached = new Map(all.map((item) => [item, new Set<string>()]));
  // Two procedures can give one choice different options, so each start is then followed by itself.
  for (const start of all.some((item) => linksByChoice(item, among).length) ? starts : []) {
    const { reached: found, choices } = linkedFrom([start], among);
    for (const item of found) {
      const chosen = reached.get(item) ?? new Set();
      for (const link of linksByChoice(item, among))
        for (const { id } of destinations(link, item.collection, among, choices)) chosen.add(id);
      reached.set(item, chosen);
    }
  }
  return reached;
}

/**
 * What goes in each collection of the file. A link like "(terrain) beasts" can only go by name, and is safe from
 * another device's namesakes only in its own collection, so what it leads to goes there with it.
 */
function arrange(reached: Map<Rollable, Set<string>>, starts: Rollable[]): Map<string, Set<Rollable>> {
  const byId = new Map([...reached.keys()].map((item) => [item.id, item]));
  const homes = new Map<string, Set<Rollable>>();
  const placed = new Set<Rollable>();
  function place(first: Rollable): void {
    const home = homes.get(first.collection) ?? new Set();
    const group = new Set([first]);
    for (const item of group) {
      for (const id of home.has(item) ? [] : (reached.get(item) ?? [])) group.add(byId.get(id) ?? item);
      home.add(item);
      placed.add(item);
    }
    homes.set(first.collection, home);
  }
  for (const start of starts) place(start);
  for (const item of reached.keys()) if (!placed.has(item)) place(item);
  return homes;
}

/** "Loot + 1" and "2d6" would be read as links to tables of those names, so such tables need an alias. */
const lookAlikesIn = (item: Rollable): string[] =>
  textsOf(item)
    .flatMap(({ pieces = [] }) => pieces)
    .flatMap((piece) => {
      if (typeof piece === "string") return [];
      if (piece.kind === "dice") return piece.offered ? [] : piece.formula;
      return piece.target && (piece.times || piece.modifier || piece.at) ? linkWords(piece, nameOf) : [];
    });

type CreditOf = (collection: string) => string | undefined;

function about(id: string, items: readonly Rollable[], creditOf: CreditOf): CollectionDraft {
  const describe = (id: string) => {
    const listed = collections.peek().get(id);
    return { ...listed, credit: creditOf(id) ?? (listed && fullCredit(listed)) };
  };
  const { name = id, isOwn, credit: own, licence } = describe(id);
  const borrowed = [...new Set(items.map(({ collection }) => collection))]
    .filter((other) => other !== id)
    .map(describe)
    .filter(({ credit, licence }) => credit || licence)
    .map(({ name, credit, licence }) => `From ${[name, credit, licence].filter(Boolean).join(", ")}`);
  const credit = [own, ...borrowed].filter(Boolean).join(" · ");
  // The other device has the app's own collections too, and must be able to tell the two apart.
  return { name: isOwn ? name : `${name} (copy)`, ...(credit && { credit }), ...(licence && { licence }) };
}

/** One bundle for each collection that is reached. `toMarkdown` writes them so that they come back exactly. */
export function bundlesFor(ids: string[], creditOf: CreditOf = () => undefined): Bundle[] {
  const among = library.peek();
  const starts = ids.flatMap((id) => among.open(id) ?? []);
  const homes = [...arrange(reach(starts, among), starts)].map(
    ([home, items]) => [home, [...items]] as const,
  );
  const copies = homes.flatMap(([home, items]) => items.map((item) => ({ item, key: `${home}/${item.id}` })));
  const aliases = aliasesFor([
    ...copies.map(({ item, key }) => ({ id: key, name: item.name })),
    ...[...new Set(copies.flatMap(({ item }) => lookAlikesIn(item)))].map((name) => ({ id: "", name })),
  ]);
  const firstCopy = new Map(copies.toReversed().map(({ item, key }) => [item.id, key]));
  return homes.map(([home, items]) => {
    const linkName: NameOf = (id) =>
      aliases.get(`${home}/${id}`) ?? aliases.get(firstCopy.get(id) ?? "") ?? nameOf(id);
    const bundle: Bundle = { collection: about(home, items, creditOf), tables: [], procedures: [] };
    for (const item of items.map((item) => withBoundLinks(item))) {
      const alias = aliases.get(`${home}/${item.id}`);
      if (isTable(item)) bundle.tables.push({ ...draftOf(item, linkName), alias });
      else bundle.procedures.push({ name: item.name, alias, text: writeSteps(item.steps, linkName) });
    }
    return bundle;
  });
}
