import { isFormula } from "../../dice/variables.ts";
import { rewrite } from "../brackets.ts";
import { dieFor, reachOf } from "../die-for.ts";
import type { RowDraft, TableDraft } from "../draft.ts";
import { fromFoundryDice, toFoundryDice } from "../foundry-dice.ts";

/** Stands for the top of dice that explode, which have none. */
const FAR = 1_000_000;

const escapeHtml = (text: string): string =>
  text.replace(/[&<>@[{]/g, (character) => `&#${character.charCodeAt(0)};`).replaceAll("\n", "<br>");

function writeBrackets(inside: string): string {
  if (!isFormula(inside)) return `@RollTable[${escapeHtml(inside).replaceAll("]", "&#93;")}]`;
  const dice = toFoundryDice(inside);
  return dice ? `[[${dice}]]` : escapeHtml(`[[${inside}]]`);
}

/** Foundry throws again when a total has no row, so an open end must reach as far as the dice do. */
function rangeOf({ min, max, open }: RowDraft, low: number, high: number): [number, number] {
  if (open === "above") return [min, Math.max(max, Math.min(high, FAR))];
  return [open ? Math.min(min, Math.max(low, -FAR)) : min, max];
}

/** One RollTable, which is all that Foundry's Import Data takes. What it cannot say is kept in `flags`. */
export function toFoundry({ name, alias = name, die, noRepeats, rows }: TableDraft): string {
  const formula = toFoundryDice(die) ?? toFoundryDice(dieFor(rows)) ?? "";
  const { low, high } = reachOf(toFoundryDice(die) ? die : dieFor(rows));
  const results = rows.map((row) => {
    const html = rewrite(row.text, escapeHtml, writeBrackets);
    const range = rangeOf(row, low, high);
    // Foundry reads `text` up to version 12, and `description` from 13. With no `type`, all take it for text.
    return {
      range,
      weight: range[1] - range[0] + 1,
      text: html,
      description: html,
      flags: row.open ? { fizzle: { open: row.open } } : {},
    };
  });
  const flags = fromFoundryDice(formula) === die ? {} : { fizzle: { die, formula } };
  return JSON.stringify({ name: alias, formula, replacement: !noRepeats, results, flags }, null, 1);
}
