import { writeFileSync } from "node:fs";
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

/** A backup file. At scale 1 it has 50,000 rolls, 200 casters and 500 tables, different on every run. */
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
    tables: many(500 * scale, (index) =>
      packTable(
        saved({
          ...listTable(`${pick(words)} ${index}`, ...many(pick([6, 20, 100]), sentence)),
          id: `table${index}`,
        })[0],
      ),
    ),
    favourites: [],
    procedures: [],
    collections: [],
    deleted: [],
    decks: [],
    setups: [],
    settings: [],
  };
  return written(`campaign-${scale}.json`, JSON.stringify(backup));
}

export const tableFile = (rows) =>
  written(`table-${rows}.txt`, many(rows, (index) => `${index + 1} ${sentence()}`).join("\n"));
