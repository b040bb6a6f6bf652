// Which of a text's lists and grids are rolled, and which are only steps, spell lists or things to look up.
import { reachOf, spanOf } from "../../die-for.ts";
import { dieInProse, readDieHeading } from "../die-heading.ts";
import { withoutLinks } from "../links.ts";
import { readKey } from "../range.ts";
import type { Sheet } from "../reading.ts";
import { sizeCost } from "../score.ts";
import type { Doubts } from "./doubts.ts";
import { endsSentence, isJoined, isRow, isWordList, type Line } from "./line.ts";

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
function evidenceFor({ sheet, lines, lead }: Block, fileName: string): number {
  const { rows, header = [], die, aliases = [], title = "", outline = [] } = sheet;
  const keys = rows.flatMap(({ cells }) => readKey(cells[0]) ?? []);
  const isNumbered = keys.length * 2 > rows.length;
  const [low, high] = isNumbered ? spanOf(keys) : [1, rows.length];
  const asked = dieInProse(lead);
  const [keyName = ""] = header;
  const isSaid =
    (die && (isNumbered || high * 2 > reachOf(die).size)) ||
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
    (isNumbered || (title && areShort) ? 0.5 : 0) +
    (fitsDie && high > 4 ? 0.5 : 0) +
    (fitsDie && isNumbered ? (high > 20 || keys.some(({ min, max }) => min < max) ? 2.5 : 0.5) : 0) +
    (USUALLY_ROLLED.test(title) || (isNumbered && SAYS_ROLL.test(lead)) ? 1.5 : 0) +
    (/random|tables|oracle|generator/i.test(`${outline} ${fileName}`) ? 1 : 0) -
    (isLookedUp ? (isNumbered ? 3 : 1.5) : 0) -
    (lines.some((line) => line.level && isRow(line)) ? 1 : 0)
  );
}

/** Leaves out what is not rolled, and gives the rest. The more a text is a book, the more evidence that takes. */
export function keepRolled(
  lines: Line[],
  sheets: Sheet[],
  fileName: string,
  hasMarkup: boolean,
  doubts: Doubts,
): Sheet[] {
  const blocks = blocksOf(lines, sheets);
  const evidence = blocks.map((block) => evidenceFor(block, fileName));
  const isProse = ({ role = "out", text, cells }: Line) =>
    role === "out" && !cells && text.length > PROSE_LINE;
  const prose = lengthOf(lines.filter(isProse));
  const whole = lengthOf(lines);
  const isBook = prose > PARAGRAPH && prose > whole / 5;
  const hasRolled = evidence.includes(Infinity);
  const needed = (isBook ? 2.25 : prose > PAGE ? 1 : 0) + (hasRolled ? 0.5 : 0);
  const headings = new Set(lines.flatMap((line) => (line.level && !isRow(line) ? line.text : [])));
  const standsOver = (at: number) =>
    !!sheets[at]?.title && !sheets[at + 1]?.title && sheets[at + 1]?.outline?.[0] === sheets[at]?.title;
  const lacks = blocks.map(({ sheet, lines }, at) => {
    const own = evidence[at] ?? 0;
    if (own === Infinity) return 0;
    const [first, second] = lines.filter(isRow);
    const isRemark = first && !second && !first.keyed && !first.cells && !isWordList(first);
    const isContents = sheet.rows.every(({ cells }) => headings.has(withoutLinks(cells.at(-1) ?? "")));
    if (isRemark && lines.some(({ level, text }) => level || endsSentence(text))) return 2;
    if (isContents || (sheets.length > 1 && APPARATUS.test(sheet.title ?? ""))) return 2;
    // Where lists have markup, loose lines are seldom one, and neither are a few long points among tables.
    const body = lines.filter((line) => isRow(line) && !line.cells && !line.keyed && !isWordList(line));
    const isLoose = hasMarkup && body.length > 0 && !body[0]?.bullet;
    const arePoints = hasRolled && lengthOf(body) > body.length * PROSE_LINE;
    if (arePoints && standsOver(at)) return 2;
    if (isLoose || arePoints) return needed + (isLoose ? 2.5 : 1.5) - own;
    return needed && lengthOf(lines) < whole / 2 ? needed - own : 0;
  });
  const names = (isLikely: boolean) =>
    sheets.flatMap(({ title, rows }, at) =>
      (lacks[at] ?? 0) > 0 && (lacks[at] ?? 0) <= 1 === isLikely
        ? title || (rows[0]?.cells.join(" ") ?? "")
        : [],
    );
  const [keepsLikely, keepsUnlikely] = [true, false].map((isLikely) =>
    doubts.areTables(names(isLikely), isLikely),
  );
  return sheets.filter((sheet, at) => {
    const lack = lacks[at] ?? 0;
    if (lack <= 0 || (lack <= 1 ? keepsLikely : keepsUnlikely)) return true;
    // Notes under a heading leave it to the table that follows them.
    const next = sheets[at + 1];
    const passesTitle = next && standsOver(at);
    if (passesTitle)
      [next.title, next.aliases] = [sheet.title, [sheet.aliases ?? [], next.aliases ?? []].flat()];
    for (const line of blocks[at]?.lines ?? []) if (!passesTitle || line.role !== "title") line.role = "out";
    return false;
  });
}
