// Rolldeo's Random Table JSON, version 1.
import * as v from "valibot";
import { isDice } from "../../../dice/notation.ts";
import { rangeLabel } from "../../span.ts";
import { interpret } from "../cells/interpret.ts";
import { firmLinkTo } from "../links.ts";
import { onlyReading, type Reading, type Sheet } from "../reading.ts";
import { fromMarkdown, tidy } from "../rich-text.ts";
import { uncarried } from "../uncarried.ts";
import { parsed } from "./parsed.ts";

const words = v.nullish(v.string(), "");
const weight = v.nullish(v.number(), 1);
const listOf = <T extends v.GenericSchema>(item: T) => v.nullish(v.array(item), []);

const tableShape = v.object({
  id: words,
  name: words,
  extends: words,
  pattern: words,
  entries: listOf(
    v.object({
      value: words,
      description: words,
      weight,
      range: v.nullish(v.tuple([v.number(), v.number()])),
    }),
  ),
  sources: listOf(v.object({ tableId: v.string(), weight })),
  collections: listOf(v.string()),
});
const fileShape = v.object({
  metadata: v.object({ name: words, author: words, source: v.nullish(v.object({ license: words })) }),
  tables: v.array(tableShape),
  templates: listOf(tableShape),
});
type Table = v.InferOutput<typeof tableShape>;

export const isRolldeo = (data: unknown): boolean =>
  v.is(v.object({ metadata: v.object({ specVersion: v.string() }), tables: v.array(v.unknown()) }), data);

/** What stands between {{ and }}: dice, or a table with a count before it. */
function fromExpression(expression: string, self: string): string | undefined {
  const dice = /^dice:(.+)/.exec(expression)?.[1]?.replace(/k(?=\d)/, "kh");
  if (dice && isDice(dice)) return `[[${dice}]]`;
  const [, times = "", id] =
    /^(?:(?:dice:)?(\d+|\d*d\d+(?:[-+]\d+)?)\*)?([a-z_][\w.-]*)$/i.exec(expression) ?? [];
  return id && firmLinkTo(id === "again" ? self : id, undefined, times);
}

function sheetOf(table: Table, all: Table[]): Sheet {
  const lost = table.extends ? [`extends ${table.extends}`] : [];
  const convert = (text: string) => {
    const pieces = text.split(/\{\{(.*?)\}\}/).map((piece, at) => {
      const own = at % 2 ? fromExpression(piece.trim(), table.id) : fromMarkdown(piece);
      if (own === undefined) lost.push(`{{${piece}}}`);
      return own ?? `{{${piece}}}`;
    });
    return tidy(pieces.join(""));
  };
  const weightOf = ({ range, weight }: Table["entries"][number]) =>
    range ? range[1] - range[0] + 1 : weight;
  const hasRanges = table.entries.length > 0 && table.entries.every(({ range }) => range);
  // A collection pools its tables' rows, so each table counts for as much as its rows weigh.
  const pooled = table.collections.map((tableId) => ({
    tableId,
    weight:
      all.find(({ id }) => id === tableId)?.entries.reduce((sum, entry) => sum + weightOf(entry), 0) || 1,
  }));
  const cells = [
    ...table.entries.map((entry) => [
      hasRanges && entry.range
        ? rangeLabel({ min: entry.range[0], max: entry.range[1] })
        : `${weightOf(entry)}`,
      convert(`${entry.value}\n${entry.description}`),
    ]),
    ...[...table.sources, ...pooled].map(({ tableId, weight }) => [`${weight}`, firmLinkTo(tableId)]),
    ...(table.pattern ? [["1", convert(table.pattern)]] : []),
  ];
  const numbers = hasRanges ? "ranges" : "weights";
  return {
    title: table.name || table.id,
    aliases: [table.id],
    rows: cells.map((cells) => ({ cells })),
    numbers,
    notes: uncarried(lost),
  };
}

export function readRolldeo(data: unknown): Reading {
  const { metadata, tables, templates } = parsed(fileShape, data, "This Rolldeo file");
  const licence = metadata.source?.license;
  const collection = {
    name: metadata.name,
    ...(metadata.author && { credit: metadata.author }),
    ...(licence && { licence }),
  };
  const sheets = [...tables, ...templates].map((table) => ({
    ...sheetOf(table, tables),
    collection: collection.name ? collection : undefined,
  }));
  return onlyReading(
    sheets.filter(({ rows }) => rows.length).map(interpret),
    sheets.filter(({ rows }) => !rows.length).map(({ title }) => `“${title}” has no rows of its own.`),
  );
}
