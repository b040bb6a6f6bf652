import { withDefaults } from "../../src/engine/inputs.ts";
import { oddsOf } from "../../src/engine/odds.ts";
import { isWithin } from "../../src/engine/paths.ts";
import { procedureRule } from "../../src/engine/procedure/procedure-rule.ts";
import { readSteps } from "../../src/engine/procedure/read-steps.ts";
import { run } from "../../src/engine/run.ts";
import { isTable } from "../../src/engine/scene.ts";
import { tableRule } from "../../src/engine/table-rule.ts";
import { games } from "../../src/rules/games.ts";
import { directoryOf, finderIn } from "../../src/tables/links.ts";
import { parseRows } from "../../src/tables/table.ts";

export const builtInTables = games.flatMap((game) => game.tables.map(({ table }) => table));
export const allRules = [
  ...new Set(games.flatMap((game) => [...game.rules, ...game.tables.flatMap(({ rule }) => rule ?? [])])),
];
export const ruleNamed = (id) => allRules.find((rule) => rule.id === id);

/** A repeatable source of 32-bit values: a counter passed through an integer hash. */
export function seeded(seed) {
  let counter = Math.imul(seed, 0x632be5ab);
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    let value = counter;
    for (const multiplier of [0x85ebca6b, 0xc2b2ae35]) value = Math.imul(value ^ (value >>> 15), multiplier);
    return (value ^ (value >>> 16)) >>> 0;
  };
}

/** The draft of a table with one row for each text. */
export const listTable = (name, ...texts) => ({
  name,
  die: `1d${texts.length}`,
  rows: texts.map((text, index) => ({ min: index + 1, max: index + 1, text })),
});

/** The draft of a procedure with these lines. */
export const procedure = (name, ...lines) => ({ name, text: lines.join("\n") });

/** The player's tables and procedures, as they are stored, above the built-in tables. */
export function libraryOf(own = []) {
  const directory = directoryOf(own, builtInTables);
  return { ...directory, open: directory.byId };
}

/** Reads drafts as an import does. Each one's id is `t` and its place, unless it has one. */
export function saved(...drafts) {
  const listed = drafts.map((draft, place) => ({ id: `t${place}`, collection: "own", ...draft }));
  const directory = libraryOf(listed);
  return listed.map(({ text, ...draft }) => {
    const find = finderIn(directory, draft.collection);
    return draft.rows
      ? { ...draft, rows: parseRows(draft.rows, "r", find) }
      : { ...draft, steps: readSteps(text, "s", find).steps };
  });
}

/** `drawn` holds what earlier runs drew. */
export function sceneFor(rule, values, { kept = [], own, slots = {}, drawn = [] } = {}) {
  return {
    values: withDefaults(rule, values),
    kept,
    slots,
    library: libraryOf(own),
    drawn: (table) => new Set(drawn.filter((draw) => draw.table === table).map(({ row }) => row)),
  };
}

export const allParts = ({ parts }) => parts.flatMap((part) => [part, ...allParts(part)]);

/** Ways to play one rule in one scene. Each gives the run and its result in one object. */
export function setUp(rule, values, options = {}) {
  const scene = sceneFor(rule, values, options);
  function play(answers, random) {
    const played = run(rule, scene, { answers, random, bystanders: options.bystanders });
    const { kicker, headline, lines, notes, parts } = played.result;
    const shown = parts.map(({ label, text }) => `${label}: ${text}`);
    return { ...played, ...played.result, text: [kicker, headline, ...lines, ...shown, ...notes].join("\n") };
  }
  return {
    rule,
    scene,
    /** With these totals and answers, in order, as if they were entered by hand. */
    byHand: (totals, answers = {}) =>
      totals.reduce((played, value) => {
        if (!played.prompt) throw new Error(played.fault ?? `Nothing asked for the ${value}`);
        return play({ ...played.answers, [played.prompt.key]: { value } });
      }, play(answers)),
    atRandom: (seed, answers) => play(answers, seeded(seed)),
    odds: (allowance) => oddsOf(rule, scene, allowance),
  };
}

/** Sets up the first of the player's tables and procedures. */
export function setUpFirst(own, values, options) {
  const rule = (isTable(own[0]) ? tableRule : procedureRule)(own[0], libraryOf(own));
  return setUp(rule, values, { ...options, own });
}

export const playWith = (rule, values, totals, options) => setUp(rule, values, options).byHand(totals);

export const withoutPart = (answers, { path }) =>
  Object.fromEntries(Object.entries(answers).filter(([key]) => !isWithin(key, path)));

export const fraction = ({ chance: [top, bottom] }) => (bottom === 1n ? `${top}` : `${top}/${bottom}`);

/** The fraction of each outcome, in the breakdown that these labels lead to. */
export function fractions(odds, ...labels) {
  const { outcomes } = labels.reduce(
    (level, label) => level.outcomes.find((outcome) => outcome.label === label).breakdown(),
    odds,
  );
  return Object.fromEntries(outcomes.map((outcome) => [outcome.label, fraction(outcome)]));
}
