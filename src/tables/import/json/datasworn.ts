// Datasworn 0.0 and 0.1: the oracles of Ironsworn and its kin.
import * as v from "valibot";
import { aliasesFor } from "../../aliases.ts";
import { bracketed } from "../../brackets.ts";
import type { CollectionDraft, RowDraft, TableDraft } from "../../draft.ts";
import { nameKey } from "../../links.ts";
import { readAgain } from "../../roll-again.ts";
import { tidyDie } from "../range.ts";
import { fromMarkdown, tidy } from "../rich-text.ts";
import { parsed } from "./parsed.ts";

const words = v.nullish(v.string(), "");
const total = v.nullish(v.pipe(v.number(), v.safeInteger()));
const children = v.nullish(v.record(v.string(), v.unknown()), {});
const authors = v.nullish(v.array(v.object({ name: v.string() })), []);

const rowShape = v.object({
  min: total,
  max: total,
  roll: v.nullish(v.object({ min: total, max: total })),
  text: words,
  text2: words,
  text3: words,
  template: v.nullish(v.object({ text: words })),
  oracle_rolls: v.nullish(
    v.array(v.object({ oracle: words, duplicates: words, number_of_rolls: v.nullish(v.number(), 1) })),
    [],
  ),
});

const nodeShape = v.object({
  _id: words,
  name: words,
  oracle_type: words,
  dice: v.nullish(v.string(), "1d100"),
  rows: v.nullish(v.array(rowShape)),
  contents: children,
  collections: children,
  _source: v.nullish(v.object({ license: words })),
});

const packageShape = v.object({ _id: words, title: words, license: words, authors, oracles: children });

export interface Oracle {
  /** Its Datasworn id, which stays the same from release to release. */
  id: string;
  table: TableDraft;
  /** The collections that it is in, outermost first. */
  section: string;
  /** The address of its licence. A column has its collection's. */
  licence: string;
}

export interface OraclePackage {
  id: string;
  collection: CollectionDraft;
  oracles: Oracle[];
}

interface Entry {
  id: string;
  node: v.InferOutput<typeof nodeShape>;
  /** Its name, and then those of the collections that it is in. */
  path: string[];
  licence: string;
}

function entriesIn(nodes: Record<string, unknown>, above: string[], inherited: string): Entry[] {
  return Object.entries(nodes).flatMap(([key, data]) => {
    const node = parsed(nodeShape, data, `The Datasworn oracle “${key}”`);
    const path = [(node.name || key).replace(/ Oracles$/, ""), ...above];
    const licence = node._source ? node._source.license : inherited;
    if (node.rows) return [{ id: node._id || path.join("/"), node, path, licence }];
    return [node.contents, node.collections].flatMap((inner) => entriesIn(inner, path, licence));
  });
}

/** Each takes as many of its collections' names as set it apart: "Desert World: Atmosphere". */
function namesOf(entries: Entry[]): string[] {
  const nameAt = ({ path }: Entry, depth: number) => [...new Set(path.slice(0, depth))].reverse().join(": ");
  let depths = entries.map(({ node }) => (node.oracle_type.startsWith("column") ? 2 : 1));
  for (;;) {
    const names = entries.map((entry, at) => nameAt(entry, depths[at] ?? 1));
    const uses = new Map<string, number>();
    for (const name of names) uses.set(nameKey(name), (uses.get(nameKey(name)) ?? 0) + 1);
    const deeper = depths.map((depth, at) =>
      uses.get(nameKey(names[at] ?? "")) === 1
        ? depth
        : Math.min(depth + 1, Math.max(depth, entries[at]?.path.length ?? 0)),
    );
    if (deeper.every((depth, at) => depth === depths[at])) return names;
    depths = deeper as typeof depths;
  }
}

const REFERENCE = /\[([^[\]]*)\]\((?:id:|datasworn:)?([^()\s]*)\)|\{\{text[:>]([^{}]*)\}\}/;

function rowOf(
  row: v.InferOutput<typeof rowShape>,
  self: string,
  nameOf: (id: string) => string | undefined,
): RowDraft[] {
  const { min, max } = row.roll ?? row;
  // A row with no numbers is printed only to keep columns in line.
  if (typeof min !== "number" || typeof max !== "number") return [];
  const unmentioned = new Map(row.oracle_rolls.map((roll) => [roll.oracle || self, roll]));
  const link = (id: string) => {
    const [name, times = 1] = [nameOf(id), unmentioned.get(id)?.number_of_rolls];
    unmentioned.delete(id);
    return name && bracketed(times > 1 ? `${times} x ${name}` : name);
  };
  const convert = (markdown: string) => {
    const links: string[] = [];
    const marked = markdown.replace(
      new RegExp(REFERENCE, "g"),
      (_, label?: string, id?: string, slot = "") => {
        links.push(link(id ?? slot) || (label ?? slot.replace(/.*[/.]/, "")));
        return "\uFFFC";
      },
    );
    return fromMarkdown(marked).replaceAll("\uFFFC", () => links.shift() ?? "");
  };
  let text = tidy([row.template?.text || row.text, row.text2, row.text3].map(convert).join("\n"));
  const again = readAgain(text) && unmentioned.get(self);
  if (again) unmentioned.delete(self);
  if (again?.duplicates === "reroll" && !readAgain(text)?.ignoresRepeats)
    text = text.replace(/\.?$/m, ", rerolling duplicates");
  const more = [...unmentioned.keys()].map(link).filter(Boolean);
  return [{ min, max, text: tidy(`${text}\n${more.join(" · ")}`) }];
}

/** "CC BY 4.0" for a Creative Commons address, and any other as it is. */
export function licenceName(address: string): string {
  const [, terms, version] = /creativecommons\.org\/licenses\/([a-z-]+)\/([\d.]+)/.exec(address) ?? [];
  return terms ? `CC ${terms.toUpperCase()} ${version}` : address;
}

/** The oracles of some packages. A link from one package to another uses its target's alias, if it has one. */
export function readDatasworn(packages: unknown[]): OraclePackage[] {
  const books = packages.map((data) => {
    const book = parsed(packageShape, data, "This Datasworn file");
    const entries = entriesIn(book.oracles, [], book.license);
    const names = namesOf(entries);
    return { book, entries: entries.map((entry, at) => ({ ...entry, name: names[at] ?? "", book })) };
  });
  const all = new Map(books.flatMap(({ entries }) => entries.map((entry) => [entry.id, entry])));
  const aliases = aliasesFor([...all.values()]);
  const linkedFromAfar = new Set<string>();
  const read = books.map(({ book, entries }) => {
    const nameOf = (id: string) => {
      const target = all.get(id);
      if (!target || target.book === book) return target?.name;
      linkedFromAfar.add(id);
      return aliases.get(id) ?? target.name;
    };
    const oracles = entries.map(({ id, name, node, path, licence }): Oracle => {
      const rows = node.rows?.flatMap((row) => rowOf(row, id, nameOf)) ?? [];
      const section = [...new Set(path.slice(1))].reverse().join(" › ");
      return { id, licence, section, table: { name, die: tidyDie(node.dice), rows } };
    });
    const credit = book.authors.map(({ name }) => name).join(", ");
    const collection = {
      name: book.title,
      ...(credit && { credit }),
      ...(book.license && { licence: licenceName(book.license) }),
    };
    return { id: book._id, collection, oracles };
  });
  for (const { id, table } of read.flatMap(({ oracles }) => oracles))
    if (linkedFromAfar.has(id) && aliases.has(id)) table.alias = aliases.get(id);
  return read;
}
