// Which of a text's lists and grids are rolled, and which are only steps, spell lists or things to look up.
import { reachOf, spanOf } from "../../die-for.ts";
import { dieInProse, readDieHeading } from "../die-heading.ts";
import { withoutLinks } from "../links.ts";
import { readKey } from "../range.ts";
import type { Sheet } from "../reading.ts";
import { sizeCost } from "../score.ts";
import type { Doubts } from "./doubts.ts";
import { endsSentence, isJoined, isRow, isWordList, type Line } from "./line.ts";
import { areParagraphs } from "./paragraphs.ts";

interface Block {
  sheet: Sheet;
  lines: Line[];
  /** The last prose above its rows. */
  lead: string;
}

const ROLLED_COLUMN = /(?<!\p{L})(\d*d[\d%]|roll|dic?e\b|chance|odds|probab)|%/iu;
const KEY_COLUMN = /^(#|no\.?|n|number|range|result|weight|)$/i;
const SAYS_ROLL = /\brandom|\broll (on|for|once|twice|below|an? |\d*d\d)/i;
const USUALLY_ROLLED =
  /random|oracle|generator|encounters|rumou?r|hooks|events|names|trinket|complication|omens|quirk|loot|weather|mishap|fumble/i;
const APPARATUS =
  /^(credits|(table of )?contents|licen[cs]e|references|sources|see also|how to|usage|instructions|notes)\b/i;
const PLAINLY_ROLLED = 4;
const PROSE_LINE = 50;
const PARAGRAPH = 200;
const PAGE = 1500;

const lengthOf = (lines: Line[]): number => lines.reduce((sum, { text }) => sum + text.length, 0);

function blocksOf(lines: Line[], sheets: Sheet[]): Block[] {
  const blocks = sheets.map((sheet): Block => ({ sheet, lines: [], lead: "" }));
  const blockAt = new Map(blocks.flatMap((block) => block.sheet.rows.map(({ line }) => [line, block])));
  let block: Block | undefined;
  let above: Line[] = [];
  for (const line of lines) {
    if (!isRow(line) && !isJoined(line)) {
      above.push(line);
      continue;
    }
    block = blockAt.get(line.at) ?? block;
    if (block && !block.lines.length) {
      block.lines = above.filter(({ role }) => role === "title" || role === "heading");
      block.lead = above.findLast(({ role = "out" }) => role === "out")?.text ?? "";
    }
    block?.lines.push(line);
    above = [];
  }
  return blocks;
}

/** The evidence that a block is rolled. It is infinite where the text or the player says so. */
function evidenceFor(block: Block, fileName: string): number {
  const { sheet, lines, lead } = block;
  const { rows, header = [], die, aliases = [], title = "", outline = [] } = sheet;
  const keys = rows.flatMap(({ cells }) => readKey(cells[0]) ?? []);
  const isNumbered = keys.length * 2 > rows.length;
  const [low, high] = isNumbered ? spanOf(keys) : [1, rows.length];
  const asked = dieInProse(lead);
  const [keyName = ""] = header;
  const isSaid =
    (die && (isNumbered || Math.abs(high / reachOf(die).size - 1) <= (isParagraph(block) ? 0 : 0.25))) ||
    ROLLED_COLUMN.test(keyName) ||
    header.some((name, column) => readDieHeading(name) && rows.some(({ cells }) => readKey(cells[column]))) ||
    (asked && reachOf(asked).high === high) ||
    aliases.some((alias) => /^(\^|line )/.test(alias)) ||
    lines.some(({ isPinned }) => isPinned);
  if (isSaid) return Infinity;
  const fitsDie = low === 1 ? sizeCost(high) <= 0 : low > 1 && high % 6 === 0 && high >= low * 6;
  // Numbers under "Level" or "Rank" are looked up, and so is a grid with no numbers.
  const isLookedUp = isNumbered ? !KEY_COLUMN.test(keyName) : header.length > 1;
  const areShort = lengthOf(lines) < rows.length * PROSE_LINE;
  return (
    (isNumbered ? 1 : title && areShort && high > 3 ? 0.5 : 0) +
    (fitsDie && high > 4 ? (high === 20 && isNumbered ? 1.5 : 0.5) : 0) +
    (fitsDie && isNumbered ? (high > 20 || keys.some(({ min, max }) => min < max) ? 2.5 : 0.5) : 0) +
    (USUALLY_ROLLED.test(title) ? 2 : isNumbered && SAYS_ROLL.test(lead) ? 1 : 0) +
    (/random|tables|oracle|generator/i.test(`${outline} ${fileName}`) ? 1 : 0) -
    (isLookedUp ? (isNumbered ? 3.5 : 1.5) : 0) -
    (lines.some((line) => line.level && isRow(line)) ? 1 : 0)
  );
}

/** Rows with no number, bullet or cells: only their line breaks say that they are rows. */
const looseRows = ({ lines }: Block): Line[] =>
  lines.filter((line) => isRow(line) && !line.cells && !line.keyed && !line.bullet && !isWordList(line));

const isParagraph = (block: Block): boolean =>
  looseRows(block).length > 0 && areParagraphs(block.lines.filter((line) => isRow(line) || isJoined(line)));

/** Notes under a heading leave it to the table that follows them. */
const standsOver = ({ title }: Sheet, next?: Sheet): boolean =>
  !!title && !next?.title && next?.outline?.[0] === title;

/** How much evidence each block lacks. The more a text is a book, the more it takes. */
function shortfalls(lines: Line[], blocks: Block[], fileName: string, hasMarkup: boolean): number[] {
  const evidence = blocks.map((block) => evidenceFor(block, fileName));
  const hasRolled = evidence.some((own) => own >= PLAINLY_ROLLED);
  const hasMarked = hasRolled || lines.some((line) => isRow(line) && line.keyed);
  const paragraphs = new Set(
    blocks.filter(
      (block, at) =>
        hasMarked && (evidence[at] ?? 0) < (block.sheet.die ? Infinity : 2) && isParagraph(block),
    ),
  );
  const isProse = ({ role = "out", text, cells }: Line) =>
    role === "out" && !cells && (text.length > PROSE_LINE || endsSentence(text));
  const prose = lengthOf([...lines.filter(isProse), ...[...paragraphs].flatMap(({ lines }) => lines)]);
  const whole = lengthOf(lines);
  const isBook = prose > PARAGRAPH && prose > whole / 5;
  const needed = (isBook ? 1.75 : prose > PAGE ? 1 : 0) + (hasRolled ? (isBook ? 1.5 : 1) : 0);
  const headings = new Set(lines.flatMap((line) => (line.level && !isRow(line) ? line.text : [])));

  return blocks.map((block, at) => {
    const { sheet, lines } = block;
    const own = evidence[at] ?? 0;
    if (own === Infinity) return 0;
    const unnumbered = lines.filter((line) => isRow(line) && !line.cells && !line.keyed && !isWordList(line));
    const arePoints = hasRolled && lengthOf(unnumbered) > unnumbered.length * PROSE_LINE;
    const isNotOne =
      paragraphs.has(block) ||
      // Numbers on a map.
      (hasRolled &&
        sheet.rows.filter(({ cells }) => !/\p{L}/u.test(`${cells}`)).length * 2 > sheet.rows.length &&
        own < PLAINLY_ROLLED &&
        !sheet.header) ||
      (arePoints && standsOver(sheet, blocks[at + 1]?.sheet)) ||
      (blocks.length > 1 && APPARATUS.test(sheet.title ?? "")) ||
      sheet.rows.every(({ cells }) => headings.has(withoutLinks(cells.at(-1) ?? "")));
    if (isNotOne) return Infinity;
    const loose = looseRows(block);
    const hasSentence = loose.some(({ text }) => endsSentence(text));
    // A remark or a few paragraphs, such as a README.
    if (sheet.rows.length === 1 && loose[0] && (hasSentence || lines[0]?.level)) return 2;
    if (hasMarkup && loose[0]) return needed + 2.5 - own;
    if (arePoints) return needed + 1.5 - own;
    if (!needed && loose.length < 4 && loose[1]?.afterBlank && hasSentence) return 1;
    const isMain = lengthOf(lines) > whole / 2 || (blocks.length - paragraphs.size === 1 && own >= 1);
    return needed && !isMain ? needed - own : 0;
  });
}

/** Leaves out what is not rolled, asks about what may be, and gives the rest. */
export function keepRolled(
  lines: Line[],
  sheets: Sheet[],
  fileName: string,
  hasMarkup: boolean,
  doubts: Doubts,
): Sheet[] {
  const blocks = blocksOf(lines, sheets);
  const lacks = shortfalls(lines, blocks, fileName, hasMarkup);
  const kept = new Set(sheets.filter((_, at) => (lacks[at] ?? 0) <= 0));
  for (const isLikely of [true, false]) {
    const doubted = sheets.filter(
      (sheet, at) => !kept.has(sheet) && lacks[at] !== Infinity && (lacks[at] ?? 0) <= 1 === isLikely,
    );
    const names = doubted.map(({ title, rows }) => title || (rows[0]?.cells.join(" ").split("\n")[0] ?? ""));
    if (doubted.length && doubts.areTables(names, isLikely)) for (const sheet of doubted) kept.add(sheet);
  }
  blocks.forEach(({ sheet, lines }, at) => {
    if (kept.has(sheet)) return;
    const next = sheets[at + 1];
    const passesTitle = next && standsOver(sheet, next);
    if (passesTitle)
      [next.title, next.aliases] = [sheet.title, [sheet.aliases ?? [], next.aliases ?? []].flat()];
    for (const line of lines) if (!passesTitle || line.role !== "title") line.role = "out";
  });
  return [...kept];
}
