import * as v from "valibot";
import { Unreadable } from "../limits.ts";
import { type Answers, certain, onlyReading, type Reading } from "../reading.ts";
import { readDatasworn } from "./datasworn.ts";
import { foundryTablesIn, readFoundry } from "./foundry.ts";
import { readPlainJson } from "./plain.ts";
import { isRolldeo, readRolldeo } from "./rolldeo.ts";
import { isTracery, readTracery } from "./tracery.ts";

const MAX_DEPTH = 40;

export const isJson = (text: string, fileName: string): boolean =>
  /^\s*(\{\s*["}]|\[\s*[{"\]]|\[\s*\[\s*([["{]|\d+\s*,))/.test(text) || /\.json$/i.test(fileName);

/** Goes level by level, since the readers' own recursion is what it protects. */
function checkDepth(data: unknown): void {
  let level = [data];
  for (let depth = 0; level.length; depth++) {
    if (depth > MAX_DEPTH)
      throw new Unreadable(
        `This JSON is nested more than ${MAX_DEPTH} levels deep, which is the limit. Paste just its tables.`,
      );
    level = level.flatMap((node) => (node && typeof node === "object" ? Object.values(node) : []));
  }
}

/** People who type JSON leave in comments, a comma after the last item, and line breaks inside strings. */
const mended = (json: string): string =>
  json.replace(/("(?:\\.|[^"\\])*"?)|\/\/.*|,(?=\s*(?:\/\/.*\n\s*)*[\]}])/g, "$1").replace(/\s/g, " ");

function parse(json: string, firstError?: unknown): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    if (firstError)
      throw new Unreadable(
        `This looks like JSON, but it is broken or cut off: ${(firstError as Error).message}`,
      );
    // Foundry's older packs hold one table on each line.
    const lines = json.trim().split("\n");
    if (lines.length > 1 && lines.every((line) => /^\{.*\}$/.test(line)))
      return lines.map((line) => parse(line));
    return parse(mended(json), error);
  }
}

function fromDatasworn(data: unknown): Reading {
  const sections = readDatasworn([data]).flatMap(({ collection, oracles }) =>
    oracles.map(({ table }) =>
      certain({ table, collection: collection.name ? collection : undefined, notes: [] }),
    ),
  );
  const hasMore = v.is(
    v.union([v.object({ moves: v.object({}) }), v.object({ assets: v.object({}) })]),
    data,
  );
  return onlyReading(
    sections,
    hasMore ? ["Only its oracles are read. Moves, assets and the rest are left out."] : [],
  );
}

export function readJson(json: string, answers: Answers): Reading {
  const data = parse(json);
  checkDepth(data);
  if (v.is(v.object({ app: v.literal("fizzle") }), data))
    throw new Unreadable("This is a Fizzle backup. Restore it in Settings.");
  if (v.is(v.object({ datasworn_version: v.string() }), data)) return fromDatasworn(data);
  if (v.is(v.object({ oracle_type: v.string() }), data)) return fromDatasworn({ oracles: { data } });
  if (isRolldeo(data)) return readRolldeo(data);
  const grammar = v.is(v.object({ grammar: v.unknown() }), data) ? data.grammar : data;
  if (isTracery(grammar)) return readTracery(grammar);
  const tables = foundryTablesIn(data);
  return tables ? readFoundry(tables) : readPlainJson(data, answers);
}
