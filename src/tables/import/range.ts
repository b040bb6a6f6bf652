import { isDice } from "../../dice/notation.ts";
import { isTableDice } from "../../dice/variables.ts";
import type { RowDraft } from "../draft.ts";

export type Range = Omit<RowDraft, "text">;

const DASH = "[-‐‑‒–—―−－~]";
const NUMBER = "(?:[-−–]?(?:\\d{1,3},\\d{3}|\\d{1,7}))";
const ABOVE = "\\+|\\s?(?:or|and|&) (?:more|higher|greater|above|over|up)";
const BELOW = "\\s?(?:or|and|&) (?:less|lower|fewer|below|under)";
const SPAN = `(${NUMBER})(?:(?:\\s*(?:${DASH}{1,2}|\\.\\.\\.?|…)\\s*| to | or |(?:, ?\\d+)*?, ?|/)(${NUMBER}))?`;
const RANGE = `(?:([<>]=?|[≤≥])\\s?)?${SPAN}(?:(${ABOVE})|(${BELOW}))?`;
const WHOLE_CELL = new RegExp(`^[([#']?${RANGE}(?:\\.0+|[.):\\]%]|(-))?$`, "i");
/** In a line of text, only a dash, "to" or "or" joins two numbers, and something must set the text apart. */
const LINE_START = new RegExp(
  `^([([#]?(?:[<>]=?|[≤≥])?\\s?${NUMBER}(?:(?:\\s?${DASH}{1,2}\\s?|\\.\\.| to | or )${NUMBER}(?![\\dd]))?(?:${ABOVE}|${BELOW})?)` +
    `(?:([.):\\]%]+(?!\\d)|\\s*(?:[|:→]|[-=]>|=(?![\\d@(]|\\w+\\()|\\.{3,})|\\s*${DASH}{1,3}(?=[\\s\\p{L}:])|\\t)\\s*|\\s+|$)(.*)$`,
  "iu",
);

const toNumber = (text: string): number => Number(text.replace(/[−–]/, "-").replace(",", ""));
/** Percentile dice show 00 for 100. */
const toTop = (text: string): number => (/^00+$/.test(text) ? 10 ** text.length : toNumber(text));

/** Reads a cell such as `7`, `01–60`, `13+`, `3 or less` or `1;3-6`. */
export function readRange(cell: string): Range | undefined {
  if (cell.length > 40) return;
  const digits = /^([1-6])(?:-([1-6]))?;([1-6])(?:-([1-6]))?$/.exec(cell);
  if (digits)
    return {
      min: Number(`${digits[1]}${digits[3]}`),
      max: Number(`${digits[2] ?? digits[1]}${digits[4] ?? digits[3]}`),
    };
  const [, sign, first, second, above, below, trailingDash] = WHOLE_CELL.exec(cell.normalize("NFKC")) ?? [];
  if (!first) return;
  const low = second ? toNumber(first) : toTop(first);
  let high = second ? toTop(second) : low;
  if (high === 0 && low > 0 && low < 10) high = 10;
  if (
    second &&
    /[,/]|or/.test(cell.replace(/,\d{3}/g, "")) &&
    !above &&
    !below &&
    high - low !== cell.split(/[,/]|or/).length - 1
  )
    return;
  const shift = sign === "<" ? -1 : sign === ">" ? 1 : 0;
  const range = { min: Math.min(low, high) + shift, max: Math.max(low, high) + shift };
  if (above || /[>≥]/.test(sign ?? "")) return { ...range, open: "above" };
  return below || sign || trailingDash ? { ...range, open: "below" } : range;
}

export interface KeyedLine {
  key: string;
  range: Range;
  text: string;
  /** What stands between the key and the text, unless that is only a space. */
  separator?: string;
  /** One number and a space, which is also how "30 feet long" starts. */
  isBare: boolean;
}

export function readKeyedLine(line: string): KeyedLine | undefined {
  const [, key, separator, text = ""] = LINE_START.exec(line) ?? [];
  const range = key && readRange(key);
  if (!key || !range) return;
  return {
    key: separator?.startsWith("%") ? `${key}%` : key,
    range,
    text: text.replace(/^[-–—:|]\s+/, ""),
    separator,
    isBare: !separator && /^[\d,]+$/.test(key),
  };
}

/** True if `next` starts where `range` ends, on an ordinary die or a d66. */
export function follows(range: Range, next: Range): boolean {
  return (
    next.min === range.max + 1 ||
    (/^[1-5]6$/.test(`${range.max}`) && next.min === range.max + 5) ||
    (range.max % 10 === 9 && next.max === 0)
  );
}

/** Whether ranges, in any order, follow on from each other: all of them, or the given share. */
export function isRun(ranges: (Range | undefined)[], share = 1): boolean {
  const sorted = ranges.filter((range) => !!range).sort((a, b) => a.min - b.min);
  const joined = sorted.filter((range, index) => !index || follows(sorted[index - 1] ?? range, range));
  return sorted.length > 1 && joined.length >= sorted.length * share;
}

const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");

/** A spreadsheet turns `3-4` into a date. It is read back only if it fits after the row before. */
export function rangeFromDate(cell: string, start: number): Range | undefined {
  if (!/^(\d{1,4}|[a-z]{3})[-/. ]+(\d{1,2}|[a-z]{3})([-/.]\d{2,4})?( 00:00(:00)?)?$/i.test(cell)) return;
  const parts = cell
    .toLowerCase()
    .split(/[-/. ]+/)
    .map((part) => MONTHS.indexOf(part) + 1 || Number(part));
  const pair = (parts[0] ?? 0) > 31 ? parts.slice(1, 3) : parts.slice(0, 2);
  return Math.min(...pair) === start ? { min: start, max: Math.max(...pair) } : undefined;
}

const DIE = "\\d{0,3}d(?:\\d+|%|F)(?: ?[-+−–] ?\\d*d?\\d+(?![\\w]))*";
const DIE_FIRST = new RegExp(
  `^(?:roll(?: an?)?:? |dice: ?)?\\(?(${DIE})\\)?(?:$|[\\s:.,|–—-]\\s*(?:[:|–—-]\\s+)?(.*))`,
  "i",
);
const DIE_LAST = new RegExp(
  `^(.{1,80}?)[\\s:,–—-]*(?:[([](?:roll(?: an?)? )?(${DIE})[)\\]]|\\s(?:roll(?: an?)? )?(${DIE})):?$`,
  "i",
);

export interface DieHeading {
  die: string;
  title: string;
  noRepeats?: boolean;
}

export function tidyDie(die: string): string {
  return die
    .replace(/[−–]/g, "-")
    .replace(/^D|(?<=\d)D/g, "d")
    .replace(/^d/, "1d")
    .replace(/d(%|00)$/, "d100");
}

/** Reads `d6`, `2d6 Weather` or `Weather (2d6)`. */
export function readDieHeading(text: string): DieHeading | undefined {
  // Most lines have no die in them, and failing to parse one is slow.
  if (text.length > 300 || !/d ?[\d%f(]/i.test(text)) return;
  const [, whole = "", noRepeats] = /^(?:dice: ?)?(.*?)( \(no repeats\))?$/i.exec(text) ?? [];
  if (isTableDice(whole)) return { die: tidyDie(whole), title: "", noRepeats: noRepeats ? true : undefined };
  const first = DIE_FIRST.exec(text);
  const last = first ? undefined : DIE_LAST.exec(text);
  const die = first?.[1] ?? last?.[2] ?? last?.[3];
  return die && isDice(die) ? { die: tidyDie(die), title: first?.[2] ?? last?.[1] ?? "" } : undefined;
}
