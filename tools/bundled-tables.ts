import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Plugin } from "vite";
import type { BundledCollection, BundledListing } from "../src/app/bundled-catalogue.ts";
import { type PlacedDraft, readDrafts } from "../src/engine/read-drafts.ts";
import { isTable, type Rollable } from "../src/engine/scene.ts";
import { readBundles } from "../src/tables/import/index.ts";
import { licenceName, readDatasworn } from "../src/tables/import/json/datasworn.ts";

const PREFIX = "virtual:bundled-";
const LICENCE = "CC BY 4.0";
const STARTER = new URL("../bundled/starter.md", import.meta.url);
const PACKAGES = [
  "@datasworn/ironsworn-classic/json/classic.json",
  "@datasworn/ironsworn-classic-delve/json/delve.json",
  "@datasworn/starforged/json/starforged.json",
];

interface Book {
  collection: BundledCollection;
  drafts: (PlacedDraft & Pick<BundledListing, "section">)[];
}

/** Favourites and links keep these ids, so they come from names and never from places. */
const idOf = (path: string): string =>
  `bundled.${path.toLowerCase().replaceAll("/", ".").replaceAll(" ", "_")}`;

function starter(): Book {
  const collection = {
    id: idOf("starter"),
    name: "Starter",
    note: "Written for Fizzle, for any fantasy game",
  };
  const drafts = readBundles(readFileSync(STARTER, "utf8"))
    .flatMap(({ procedures, tables }) => [...procedures, ...tables])
    .map((draft) => ({ ...draft, id: idOf(`starter/${draft.name}`), collection: collection.id }));
  return { collection, drafts };
}

/** Throws on an oracle that may not be passed on. */
export function oracleBooks(packages: unknown[]): Book[] {
  return readDatasworn(packages).map(({ id: book, collection, oracles }) => {
    const barred = oracles.find(({ licence }) => licenceName(licence) !== LICENCE);
    if (barred) throw new Error(`${barred.id} is licensed as “${barred.licence}”, not ${LICENCE}.`);
    return {
      collection: {
        ...collection,
        id: idOf(book),
        name: collection.name.replace(/ Rulebook$/, ""),
        licence: LICENCE,
        licenceUrl: oracles[0]?.licence,
        note: "Converted from Datasworn",
      },
      drafts: oracles.map(({ id, table, section }) => ({
        ...table,
        id: idOf(id.replace("/oracles", "")),
        collection: idOf(book),
        section,
      })),
    };
  });
}

/** Parsing JSON is quicker than parsing the same data as script. */
const asJson = (data: unknown): string => `JSON.parse(${JSON.stringify(JSON.stringify(data))})`;

function writeModules(): Map<string, string> {
  const require = createRequire(import.meta.url);
  const books = [starter(), ...oracleBooks(PACKAGES.map((name) => require(name)))];
  const drafts = books.flatMap(({ drafts }) => drafts);
  const rollables: Rollable[] = readDrafts(drafts.map(({ section: _, ...draft }) => draft));
  const listings = rollables.map((item, place): BundledListing => {
    const size = isTable(item) ? { die: item.die, count: item.rows.length } : { count: item.steps.length };
    const { id, name, collection } = item;
    return { id, name, collection, section: drafts[place]?.section || undefined, ...size };
  });
  const collections = books.map(({ collection }) => collection);
  const moduleOf = (id: string): string => PREFIX + id.replace(idOf(""), "");
  const loaders = collections.map(({ id }) => `"${id}": () => import("${moduleOf(id)}")`);
  return new Map([
    [
      `${PREFIX}catalogue`,
      `export default { ...${asJson({ collections, listings })}, loaders: { ${loaders} } };`,
    ],
    ...collections.map(({ id }): [string, string] => [
      moduleOf(id),
      `export default ${asJson(rollables.filter(({ collection }) => collection === id))};`,
    ]),
  ]);
}

/** Converts the bundled tables while building: a catalogue of their names, and a module for each collection. */
export function bundledTables(): Plugin {
  let modules: Map<string, string> | undefined;
  return {
    name: "bundled-tables",
    // A chunk is named after the last part of its path.
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id.replace(":", "/")}` : undefined),
    load(id) {
      const name = id.slice(1).replace("/", ":");
      if (!name.startsWith(PREFIX)) return;
      modules ??= writeModules();
      return modules.get(name);
    },
  };
}
