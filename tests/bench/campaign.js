import { readFileSync, writeFileSync } from "node:fs";
import { describeSetup } from "../../src/engine/inputs.ts";
import { run } from "../../src/engine/run.ts";
import { games } from "../../src/rules/games.ts";
import { newEntryId } from "../../src/storage/ids.ts";
import { packTable } from "../../src/storage/packing.ts";
import { builtInTables, listTable, saved, sceneFor, seeded } from "../support/play.js";
import { scratchPath } from "./handset.js";

const random = seeded(Date.now());
const pick = (list) => list[random() % list.length];
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const words = builtInTables.flatMap(({ rows }) => rows.flatMap(({ text }) => text.match(/[a-z]{3,}/g) ?? []));
const sentence = () => `You ${many(4 + (random() % 14), () => pick(words)).join(" ")}.`;
const rules = games.flatMap((game) => game.rules);

function entryAt(time) {
  const rule = pick(rules);
  const scores = { level: 3, rank: 2, save: 12, defence: 8, evasion: 5, cost: 3, will: 11, agility: 9 };
  const scene = sceneFor(rule, scores);
  const { answers, result } = run(rule, scene, { random });
  const { values } = scene;
  const setup = describeSetup(rule, values);
  const untouched = { kept: [], before: "", after: "" };
  return {
    id: newEntryId(time),
    time,
    rule: rule.id,
    title: rule.title,
    setup,
    values,
    answers,
    result,
    ...untouched,
  };
}

function written(name, text) {
  writeFileSync(scratchPath(name), text);
  return scratchPath(name);
}

/** A backup file. At scale 1 it has 50,000 rolls, 200 casters and 2,000 tables in 40 collections, different on every run. */
export function campaignFile(scale) {
  const start = Date.now() - 1e10;
  const backup = {
    app: "fizzle",
    version: 2,
    history: many(50_000 * scale, (index) => entryAt(start + index * 60_000)),
    casters: many(200 * scale, (index) => ({
      id: `caster${index}`,
      name: `${pick(words)} ${index}`,
      game: pick(games).id,
      scores: {},
      kept: many(random() % 8, (mark) => ({
        id: `${mark}`,
        kind: "curse",
        label: pick(words),
        detail: sentence(),
      })),
      party: [],
      notes: sentence(),
    })),
    tables: many(2000 * scale, (index) =>
      packTable(
        saved({
          ...listTable(`${pick(words)} ${index}`, ...many(pick([6, 20, 100]), sentence)),
          id: `table${index}`,
          collection: `book${Math.floor(index / 50)}`,
        })[0],
      ),
    ),
    favourites: [],
    procedures: [],
    collections: many(40 * scale, (index) => ({ id: `book${index}`, name: `Book ${index}` })),
    deleted: [],
    decks: [],
    setups: [],
    settings: [],
  };
  return written(`campaign-${scale}.json`, JSON.stringify(backup));
}

/** The stores of a version 1 database, with as much in them as `campaignFile` has. */
export function oldCampaign(scale) {
  const stores = JSON.parse(readFileSync("tests/fixtures/database-v1.json", "utf8"));
  const start = Date.now() - 1e10;
  const finished = stores.history.filter(({ result }) => !result.prompt);
  const history = many(50_000 * scale, (index) => {
    const time = start + index * 60_000;
    return { ...pick(finished), id: newEntryId(time), time };
  });
  const casters = many(200 * scale, (index) => ({ ...pick(stores.casters), id: `caster${index}` }));
  const tables = many(2000 * scale, (index) => {
    const { name, die, rows } = listTable(`${pick(words)} ${index}`, ...many(pick([6, 20, 100]), sentence));
    return { id: `table${index}`, name, die, count: rows.length, rows: JSON.stringify(rows) };
  });
  return { ...stores, history, casters: [...stores.casters, ...casters], tables };
}

const cells = (texts, write) => texts.map((text, index) => write(index + 1, text)).join("\n");
const WRITERS = {
  txt: (texts) => `Omens\n${cells(texts, (key, text) => `${key} ${text}`)}`,
  md: (texts) =>
    `## Omens\n\n| d${texts.length} | Omen |\n|---|---|\n${cells(texts, (key, text) => `| ${key} | ${text} |`)}`,
  csv: (texts) => `Roll,Omens\n${cells(texts, (key, text) => `${key},"${text}"`)}`,
  html: (texts) =>
    `<h2>Omens</h2><table>${cells(texts, (key, text) => `<tr><td>${key}</td><td>${text}</td></tr>`)}</table>`,
  json: (texts) =>
    JSON.stringify({
      name: "Omens",
      results: texts.map((text, index) => ({ range: [index + 1, index + 1], text })),
    }),
};

export const TABLE_FORMATS = Object.keys(WRITERS);
export const tableFile = (rows, format) =>
  written(`omens-${rows}.${format}`, WRITERS[format](many(rows, sentence)));

/** A procedure whose lines, half of them behind a chance, roll on a table. */
export function procedureFile(steps) {
  const lines = many(steps / 4, (index) => [
    `- Sight ${index}: [[Omens]]`,
    `- If ${10 + (random() % 80)}%:`,
    `  - Find ${index}: [[Omens]]`,
    `  - Coins ${index}: [[3d6]]`,
  ]);
  return written(
    `journey-${steps}.md`,
    `## Procedure: Journey\n${lines.flat().join("\n")}\n\n${WRITERS.md(many(20, sentence))}`,
  );
}
