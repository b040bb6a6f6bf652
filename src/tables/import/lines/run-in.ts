// A PDF may run the prose that follows a table into its last row.
import type { Doubts } from "./doubts.ts";
import { endsSentence, isJoined, type Line, startsLower } from "./line.ts";
import type { Run } from "./runs.ts";

const SENTENCE_BREAK = /(?<=[\p{Ll}\d)][.!?]["”’)]?)\s(?=\P{Ll})/gu;
/** Rows with no full stop end where a sentence seems to start. */
const SENTENCE_START = /(?<=[\p{Ll}.!?)])\s(?=\p{Lu}\p{Ll}* \p{Ll})/gu;
const LEAST_EXCESS = 40;

const textOf = (lines: Line[]): string => lines.map((line) => (line.keyed ?? line).text).join(" ");

/** A word or two between the end of one sentence and the start of the next. */
const isTitle = ({ text }: Line, before?: Line, next?: Line): boolean =>
  /^\p{Lu}[\p{L} ]{2,24}$/u.test(text) &&
  endsSentence(before?.text ?? "") &&
  !!next &&
  !startsLower(next.text);

/** Asks about a last row that is far longer than any other, and cuts it where the others would have ended. */
export function cutRunIn(lines: Line[], run: Run, doubts: Doubts): void {
  const rows = run.map((start) => {
    const row = [lines[start] as Line];
    for (let at = start + 1; isJoined(lines[at]) && !lines[at]?.isAbove; at++) row.push(lines[at] as Line);
    return row;
  });
  const last = rows.pop() ?? [];
  const [text, others] = [textOf(last), rows.map(textOf)];
  const longest = others.reduce((most, { length }) => Math.max(most, length), 0);
  if (rows.length < 2 || last.some(({ isPinned }) => isPinned) || text.length < longest + LEAST_EXCESS)
    return;
  const breaks = others.map((other) => other.match(SENTENCE_BREAK)?.length ?? 0).sort((a, b) => a - b);
  const areSentences = others.filter(endsSentence).length * 2 > others.length;
  const cuts = [...text.matchAll(areSentences ? SENTENCE_BREAK : SENTENCE_START)];
  const title = last.findIndex((line, at) => isTitle(line, last[at - 1], last[at + 1]));
  const cut =
    title > 0
      ? textOf(last.slice(0, title)).length
      : cuts[areSentences ? (breaks[breaks.length >> 1] ?? 0) : 0]?.index;
  const isOdd = text.length > longest * 2 || cuts.length > (breaks.at(-1) ?? 0) + 2;
  if (!cut || !isOdd) return;
  if (doubts.joins("end", text.slice(0, cut), text.slice(cut + 1), title < 0)) return;
  let left = cut;
  for (const line of last) {
    const holder = line.keyed ?? line;
    const { length } = holder.text;
    if (left <= 0) line.role = "out";
    else holder.text = holder.text.slice(0, left);
    left -= length + 1;
  }
}
