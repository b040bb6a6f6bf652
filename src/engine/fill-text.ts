// Follows a text's links to the end: a row can lead to a procedure, and a procedure's line to a table.
import { replaceVariables } from "../dice/variables.ts";
import { grouped } from "../dice/wording.ts";
import { follow } from "../tables/links.ts";
import type { Table } from "../tables/table.ts";
import { type DicePiece, isLink, type Link, onOneLine, plainDice, runOn, type Text } from "../tables/text.ts";
import { type Aim, NOTHING_LEFT } from "./draw.ts";
import { asNumber, filledOrStop, fillFormula, totalOf, variable } from "./formula.ts";
import { Unrollable } from "./halt.ts";
import { circleInWords } from "./procedure/mistakes.ts";
import type { Procedure } from "./procedure/procedure.ts";
import { inWords, type Said, takeSteps } from "./procedure/take-steps.ts";
import { joinRolled, MAX_LINKED_ROLLS, mayRollOn, type Rolled, rollRows } from "./roll-table.ts";
import { blank, type Roller, type Tone } from "./roller.ts";
import { isTable, type Rollable, type Scene } from "./scene.ts";

const MAX_TEXT_DICE = 500;

/** Whose text is being filled in. */
interface Context {
  roller: Roller;
  scene: Scene;
  collection: string;
  /** The procedures that have led straight here, outermost first. */
  callers: Procedure[];
}

function fillDice({ roller, scene }: Context, { formula, offered }: DicePiece, name: string): string {
  if (!roller.wantsWords) return "";
  const dice = fillFormula(roller, scene, formula);
  // A choice fills in as its word, and an unknown score as its name.
  if (dice === undefined)
    return plainDice(replaceVariables(formula, (key) => variable(roller, scene, key)?.toString()));
  if (offered && !roller.offer(`${name} ${dice}`, `Roll ${offered}`)) return offered;
  if (++roller.progress.textDice <= MAX_TEXT_DICE) return grouped(totalOf(roller, name, dice));
  roller.note(`Stopped at the limit of ${MAX_TEXT_DICE} dice rolls in text.`);
  return dice;
}

function rollTarget({ roller, scene, callers }: Context, target: Rollable, { modifier, at }: Link): string {
  if (!mayRollOn(roller)) return blank(roller, target.name);
  if (!isTable(target)) return inWords(rollProcedure(roller, scene, target, callers));
  const aim: Aim = {};
  if (modifier) aim.modifier = filledOrStop(roller, scene, modifier);
  if (at) aim.at = totalOf(roller, target.name, filledOrStop(roller, scene, at), asNumber);
  return joinRolled(rollTable(roller, scene, target, aim)) || blank(roller, target.name);
}

/** Equal results are counted: "Agate × 2, Jet". */
function rollTimes(context: Context, target: Rollable, link: Link, times: string): string {
  const { roller, scene } = context;
  const count = totalOf(roller, `How many ${target.name}`, filledOrStop(roller, scene, times), asNumber);
  const tally = new Map<string, number>();
  for (let index = 1; index <= count; index++) {
    if (roller.progress.linkedRolls >= MAX_LINKED_ROLLS && !mayRollOn(roller)) break;
    const heading = { key: `${index}`, label: `${target.name} ${index}` };
    const text = roller.part(heading, () => rollTarget(context, target, link));
    tally.set(text, (tally.get(text) ?? 0) + 1);
  }
  const listed = [...tally].map(([text, seen]) =>
    seen > 1 ? `${onOneLine(text).replace(/\.$/, "")} × ${seen}` : onOneLine(text),
  );
  const all = runOn(listed, listed.some((text) => /[,:]/.test(text)) ? ";" : ",") || "None";
  return [...tally.keys()].every((text) => roller.progress.blanks.has(text)) ? blank(roller, all) : all;
}

function fillLink(context: Context, written: Link, key: string): string {
  const { roller, scene, collection } = context;
  const choice = (name: string) => variable(roller, scene, name)?.toString();
  const { link, matches } = follow(written, collection, scene.library, choice);
  const [only, another] = matches;
  const target = only && !another ? scene.library.open(only.id) : undefined;
  if (target) {
    if (written.target && written.target !== target.id && target.collection !== collection)
      roller.note(`The linked “${link.name}” is gone, so its namesake in another collection was rolled.`);
    return roller.part({ key: `${key}:${target.id}`, label: target.name }, () =>
      link.times ? rollTimes(context, target, link, link.times) : rollTarget(context, target, link),
    );
  }
  roller.note(
    another
      ? `${matches.length} tables are called “${link.name}”. Edit the link to choose one.`
      : `The table “${link.name}” is ${only ? "damaged" : "missing"}.`,
  );
  return blank(roller, link.name);
}

/** "year(s)" follows the number before it. */
const agreed = (text: string): string =>
  text.replace(/(\d[\d,]*)((?: \p{L}+){1,3})\((e?s)\)/gu, (_, count, words, ending) =>
    count === "1" ? count + words : count + words + ending,
  );

function fillText(context: Context, { text, pieces }: Text, name: string): string {
  if (!pieces) return text;
  const filled = pieces.map((piece, index) => {
    if (typeof piece === "string") return piece;
    if (!isLink(piece)) return context.roller.within(`${index}`, () => fillDice(context, piece, name));
    const words = fillLink(context, piece, `${index}`);
    // A text that is only a link takes over its target's headline and description.
    if (pieces.length === 1) return words;
    return words === NOTHING_LEFT ? `(${words})` : onOneLine(words);
  });
  return agreed(filled.join(""));
}

export function rollTable(
  roller: Roller,
  scene: Scene,
  table: Table,
  aim: Aim & { tone?: Tone } = {},
): Rolled[] {
  const context = { roller, scene, collection: table.collection, callers: [] };
  return rollRows(roller, scene, table, (text, name) => fillText(context, text, name), aim);
}

export function rollProcedure(
  roller: Roller,
  scene: Scene,
  procedure: Procedure,
  outer: Procedure[] = [],
): Said {
  const callers = [...outer, procedure];
  const start = outer.findIndex(({ id }) => id === procedure.id);
  if (start >= 0) throw new Unrollable(circleInWords(callers.slice(start).map(({ name }) => name)));
  const { collection } = procedure;
  return takeSteps(roller, scene, procedure, (scene, text, name) =>
    fillText({ roller, scene, collection, callers }, text, name),
  );
}

/** The final words of a row that was picked, not rolled. */
export function rollRow(roller: Roller, scene: Scene, table: Table, row: Text): string {
  return fillText({ roller, scene, collection: table.collection, callers: [] }, row, table.name);
}
