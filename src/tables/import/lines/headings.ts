// The title and the heading above a table.
import { dieInProse } from "../die-heading.ts";
import { isGluedHead } from "./furniture.ts";
import {
  endsSentence,
  give,
  isColumnName,
  isJoined,
  isRow,
  type Line,
  looksLikeTitle,
  startsLower,
} from "./line.ts";

const HEADING_REACH = 4;
const TITLE_REACH = 8;
/** What stands near a title, and is not one. */
const REMARK = /^(by \p{Lu}|http|and\b|Roll .*\.$|(Source|Author|Tags):)/u;

/** "Roll  Result", or any names set out in columns. */
function namesColumns({ text, level }: Line): boolean {
  const cells = text.split(/\t|\s?[|,;]\s?/);
  const words = text.split(/[\s|,;]+/);
  const startsWithKey = /^(#|no\.?|die|dice|roll|result|range|number|score|total|%)$/i.test(words[0] ?? "");
  if (level || endsSentence(text) || text.endsWith(":")) return false;
  return (
    (text.includes("\t") && text.length < 200) ||
    words.every(isColumnName) ||
    (startsWithKey && (cells.length > 1 || words.length === 2))
  );
}

const isInstruction = ({ text }: Line): boolean =>
  /^(roll|use|choose|pick)\b/i.test(text) || (!!dieInProse(text) && endsSentence(text));

/** Marks the heading and title that stand close above the line at `first`. */
export function labelHeading(lines: Line[], first: number): void {
  const above: Line[] = [];
  for (let at = first - 1; at >= 0 && above.length < TITLE_REACH; at--) {
    const line = lines[at] as Line;
    if (line.isAbove || line.role === "out") continue;
    if (isRow(line) || isJoined(line) || line.role === "step") break;
    above.push(line);
  }
  const hasHeader = lines[first]?.role === "heading";
  const isHeading = (line: Line, at: number) =>
    line.role === "heading" ||
    (!line.role &&
      !line.bullet &&
      ((!!line.die && line.text.length < 110) || (!at && !hasHeader && namesColumns(line))));
  const isNearer = (line: Line) => line.role === "title" || (!!line.level && !line.die && line.afterBlank);
  let place = above.slice(0, HEADING_REACH).findIndex(isHeading);
  // A die above other rows is theirs, and one above another title is that title's.
  if (
    above.slice(0, Math.max(0, place)).some((line) => isNearer(line) || line.bullet) ||
    (place > 1 && above.slice(0, place).every((line) => line.text.length < 40 && !line.level))
  )
    place = -1;
  const heading = above[place];
  if (heading) {
    const isNamed =
      !!heading.die?.caption &&
      (!!heading.level || hasHeader || !/^(\d*d[\d%]|roll|dice)/i.test(heading.text));
    give(heading, isNamed ? "title" : "heading");
    for (const line of above.slice(0, place))
      if (!line.role)
        give(
          line,
          !line.level &&
            (namesColumns(line) || /^\d*d\d+ \p{Lu}\p{Ll}+$/u.test(`${heading.text} ${line.text}`))
            ? "heading"
            : "out",
        );
    if (heading.role === "title") return;
  }
  if (above.some(({ role }) => role === "title")) return;
  // A line in brackets, such as an author's name, only follows a title.
  const rest = above
    .slice(place + 1)
    .filter(({ text }, at, all) => !REMARK.test(text) && (!all[at + 1] || !/^\(.*\)$|: \d+$/.test(text)));
  const isProse = (line: Line) =>
    !line.level &&
    !line.bullet &&
    !line.role &&
    (!looksLikeTitle(line) || isInstruction(line) || startsLower(line.text));
  const isBelowRows = (line: Line) => (line.level ?? 0) > (lines[first]?.level ?? Infinity);
  // Beyond some prose, a marked heading is a likelier title than a line that only looks like one.
  const hasMarked = rest.some((line) => line.level && !isBelowRows(line));
  const at = rest.findIndex(
    (line) => !isProse(line) && !isBelowRows(line) && (line.level || line.bullet || !hasMarked),
  );
  const [nearest] = rest;
  const standsAlone = (line: Line) => line.afterBlank || line === rest.at(-1);
  const title =
    nearest &&
    looksLikeTitle(nearest) &&
    standsAlone(nearest) &&
    !isBelowRows(nearest) &&
    !isInstruction(nearest) &&
    !(
      hasMarked &&
      !nearest.level &&
      /^(?!table [\dA-Z.–-]+:|table:).*(: |\uFDD0|( \S+){5}\w$)/i.test(nearest.text)
    )
      ? nearest
      : rest[at];
  if (!title || title.role || !looksLikeTitle(title) || isGluedHead(title.text)) return;
  // A line of a paragraph carries on from the one above it, or into the one below.
  const carriesOn = (line?: Line) =>
    !!line && !line.afterBlank && /^\p{Ll}{2,} /u.test(line.text) && !/^(roll|by )/.test(line.text);
  const spot = above.indexOf(title);
  const isUnderProse = !!above[spot + 1] && !above[spot + 1]?.level;
  if (!title.level && ((isUnderProse && carriesOn(title)) || carriesOn(above[spot - 1]))) return;
  const isLeadIn =
    title.text.endsWith(":") &&
    !title.level &&
    title.text.split(" ").length > 5 &&
    rest.some((line) => line.level);
  if (isLeadIn || (title !== nearest && !title.level && !standsAlone(title))) return;
  give(title, "title");
  for (const line of above.slice(place + 1, spot)) give(line, "out");
}

/** A table with no title takes the Markdown heading that it stands under, if no other table has. */
export function labelSectionTitles(lines: Line[]): void {
  let headings: Line[] = [];
  for (const line of lines) {
    if (line.level && !line.role && !REMARK.test(line.text)) headings.push(line);
    else if (line.role === "title" || line.role === "step") headings = [];
    else if (isRow(line)) {
      give(
        headings.findLast(({ level = 0 }) => level <= (line.level ?? level)),
        "title",
      );
      headings = [];
    }
  }
}
