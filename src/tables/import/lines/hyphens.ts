import { give, type Line } from "./line.ts";

/** Words that far more often start a compound than a longer word. */
const COMPOUND_START = /^(half|well|ill|self|non|semi|one|two|three|four|five|six|ten|long|foot|old|blood)$/i;
const COMPOUND_END = /^(like|sized|shaped|eyed|headed|covered|filled|foot|level|and|of|the|to)$/i;

const brokenWord = (before: Line, line: Line): [string, string] | undefined => {
  const start = /(\p{L}+)[-‐]$/u.exec(before.text.slice(-30))?.[1];
  const end = /^\p{L}+/u.exec(line.text)?.[0];
  return start && end ? [start, end] : undefined;
};

/** Only a dictionary could be sure of a hyphen at the end of a line, so each join is noted for the player. */
export function labelHyphens(lines: Line[]): void {
  let words: Set<string> | undefined;
  let before: Line | undefined;
  for (const line of lines) {
    const [start, end] =
      (before && (line.role === "joined" || line.role === "hyphen") && brokenWord(before, line)) || [];
    if (line.role !== "out") before = line;
    if (!start || !end) continue;
    words ??= new Set(lines.flatMap(({ text }) => text.toLowerCase().match(/\p{L}+(?:-\p{L}+)*/gu) ?? []));
    const [whole, compound] = [start + end, `${start}-${end}`];
    const isCompound = COMPOUND_START.test(start) || COMPOUND_END.test(end) || /^\p{Lu}\p{Ll}/u.test(end);
    if (words.has(compound.toLowerCase()) || (isCompound && !words.has(whole.toLowerCase())))
      give(line, "hyphen");
    const [taken, other] = line.role === "hyphen" ? [compound, whole] : [whole, compound];
    if (!line.isPinned)
      line.note = `A word broken over two lines was read as “${taken}”. If it is “${other}”, tap its second line.`;
  }
}
