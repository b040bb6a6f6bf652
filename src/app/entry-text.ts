// A roll away from its card: as a row of History, as copied text and in the log.
import { printed } from "../dice/wording.ts";
import type { DiceLine, Part } from "../engine/result.ts";
import type { Entry } from "../storage/records.ts";
import { detailOf, marksOf, outcomeOf, setupOf, tellingLines } from "./entry-words.ts";

const LONGEST_ROW = 24;

export interface TextLine {
  text: string;
  /** How many parts it lies inside. */
  depth: number;
}

const partLines = (parts: Part[], depth = 0): TextLine[] =>
  parts.flatMap(({ label, text, parts }) => [
    { text: `${label}: ${text}`, depth },
    ...partLines(parts, depth + 1),
  ]);

/** What goes with the outcome. None of it is settled until the roll is finished. */
export function linesOf({ result: { prompt, lines, parts, notes } }: Entry): TextLine[] {
  const flat = (texts: string[]) => texts.map((text) => ({ text, depth: 0 }));
  return prompt ? [] : [...flat(lines), ...partLines(parts), ...flat(notes)];
}

function diceText(line: DiceLine): string {
  const dice = line.throws.map(({ faces, dropped, value, byHand }) => {
    const shown = (faces ?? [value]).map(
      (face, place) => printed(face) + (dropped?.includes(place) ? " dropped" : ""),
    );
    return `(threw ${shown.join(", ")}${byHand ? " by hand" : ""})`;
  });
  return [detailOf(line), ...dice, line.verdict && `→ ${line.verdict}`].filter(Boolean).join(" ");
}

/** A row that is a sentence has been given once already, in its final words. */
const withoutLongRow = (line: DiceLine): DiceLine =>
  line.row && `${line.verdict}`.length > LONGEST_ROW ? { ...line, verdict: undefined } : line;

export function diceOf(entry: Entry): string[] {
  const lines = tellingLines(entry).filter(
    ({ throws, detail, verdict }) => throws.length || detail || verdict,
  );
  return (entry.result.prompt ? lines : lines.map(withoutLongRow)).map(diceText);
}

/** The outcome as a heading for `linesOf`, which gives its parts in full. */
export const leadOf = (entry: Entry): string =>
  outcomeOf({ ...entry, result: { ...entry.result, parts: [] } });

/** The favourite, the rule, the caster and the inputs. */
export function originOf(entry: Entry): string {
  const name = entry.favourite?.name;
  const isNews = name && name !== entry.setup && !name.startsWith(entry.title);
  return isNews ? `${name} · ${setupOf(entry)}` : setupOf(entry);
}

export const inBrackets = (marks: string[]): string => (marks.length ? ` (${marks.join(", ")})` : "");

export const asText = (entry: Entry): string =>
  [
    originOf(entry),
    leadOf(entry) + inBrackets(marksOf(entry)),
    ...linesOf(entry).map(({ text, depth }) => "  ".repeat(depth) + text),
    ...diceOf(entry),
    ...(entry.note?.trim() ? [`Note: ${entry.note}`] : []),
  ].join("\n");
