// Each table with its lines, and what they show of whether it is rolled.
import { reachOf, spanOf } from "../../die-for.ts";
import { dieInProse, readDieHeading } from "../die-heading.ts";
import { readKey } from "../range.ts";
import type { Sheet } from "../reading.ts";
import { sizeCost } from "../score.ts";
import { isJoined, isRow, isWordList, type Line } from "./line.ts";
import { areParagraphs } from "./paragraphs.ts";

export interface Block {
  sheet: Sheet;
  lines: Line[];
  /** The last prose above its rows. */
  lead: string;
}

const ROLLED_COLUMN = /(?<!\p{L})(\d*d[\d%]|roll|dic?e\b|chance|odds|probab)|%/iu;
const KEY_COLUMN = /^(#|n[or]?\.?|number|range|result|weight|[^ -~]*)$/i;
const SAYS_ROLL = /\brandom|\broll (on|for|once|twice|below|an? |\d*d\d)/i;
export const USUALLY_ROLLED =
  /\b(random|oracle|generator|encounters|rumou?r|hooks|events|names|trinket|complication|omens|quirk|loot\b|weather\b|mishap|fumble)/i;
export const PROSE_LINE = 50;

export const lengthOf = (lines: Line[]): number => lines.reduce((sum, { text }) => sum + text.length, 0);

export function blocksOf(lines: Line[], sheets: Sheet[]): Block[] {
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
export function evidenceFor(block: Block, fileName: string): number {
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
    (fitsDie && high > (isNumbered ? 4 : 6) ? (high === 20 && isNumbered ? 1.5 : 0.5) : 0) +
    (fitsDie && isNumbered ? (high > 20 || keys.some(({ min, max }) => min < max) ? 2.5 : 0.5) : 0) +
    (USUALLY_ROLLED.test(title) ? 2 : isNumbered && SAYS_ROLL.test(lead) ? 1 : 0) +
    (/random|tables|oracle|generator/i.test(`${outline} ${fileName}`) ? 1 : 0) -
    (isLookedUp ? (isNumbered ? 3.5 : 1.5) : 0) -
    (lines.some((line) => line.level && isRow(line)) ? 1 : 0)
  );
}

/** Rows with no number, bullet or cells: only their line breaks say that they are rows. */
export const looseRows = ({ lines }: Block): Line[] =>
  lines.filter((line) => isRow(line) && !line.cells && !line.keyed && !line.bullet && !isWordList(line));

export const isParagraph = (block: Block): boolean =>
  looseRows(block).length > 0 && areParagraphs(block.lines.filter((line) => isRow(line) || isJoined(line)));
