// How a roll is put into words, on the card, in History and as text.
import { printed } from "../dice/wording.ts";
import type { DiceLine } from "../engine/result.ts";
import { summaryOf } from "../engine/summary.ts";
import type { Entry } from "../storage/records.ts";

export const spoken = (dice: string): string => dice.replace(/^1d/, "d");

export function headlineOf({ result: { prompt, headline } }: Entry): string {
  return prompt?.kind === "dice" ? `Throw ${spoken(prompt.dice)}` : headline || (prompt?.name ?? "");
}

/** What happened and why, in one line. An unfinished roll says only what it waits for. */
export function outcomeOf({ result, title }: Entry): string {
  const { prompt } = result;
  if (!prompt) return summaryOf(result, title);
  const wanted = prompt.kind === "dice" ? spoken(prompt.dice) : "an answer";
  return `Unfinished: waiting for ${wanted} (${prompt.name})`;
}

export const titleOf = ({ favourite, title }: Entry): string => favourite?.name ?? title;

export const marksOf = ({ undone, corrected, rerolled }: Entry): string[] =>
  [undone && "Undone", corrected && "Corrected", rerolled && "Rerolled"].flatMap((mark) => mark || []);

/** Who rolled, and what kind of result it is. Away from the rule's own screen, what was rolled comes first. */
export function kickerOf(entry: Entry, withTitle = false): string {
  const { caster, result, title } = entry;
  const kind = withTitle && result.kicker === title ? undefined : result.kicker;
  const words = [withTitle && titleOf(entry), caster?.name, kind, ...marksOf(entry)];
  return words.filter(Boolean).join(" · ");
}

export const setupOf = ({ title, caster, setup }: Entry): string =>
  [title, caster?.name, setup].filter(Boolean).join(" · ");

/** What some dice were for, and how they became their total. */
export function detailOf({ name, detail, throws: [thrown, another], total }: DiceLine): string {
  if (detail || !thrown || total === undefined) return detail ? `${name}: ${detail}` : name;
  if (another) return `${name}: ${printed(total)}`;
  const isOneDie = thrown.faces ? thrown.faces.length === 1 : /^1?d\d+$/.test(thrown.dice);
  return `${name}: ${isOneDie ? spoken(thrown.dice) : `${thrown.dice} = ${printed(total)}`}`;
}

/** A die with one face decides nothing. */
export const tellingLines = ({ result }: Entry): DiceLine[] =>
  result.trail.filter(
    ({ throws, overrule }) => overrule || !throws.length || throws.some(({ dice }) => !/^1?d1$/.test(dice)),
  );
