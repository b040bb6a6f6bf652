// Perchance's lists: a name, with its items indented below it.
import { isDice, plainDie } from "../../../dice/notation.ts";
import { readWeight } from "../cells/numbers.ts";
import { firmLinkTo } from "../links.ts";
import type { Input, Reading } from "../reading.ts";
import { tidy, withoutTags } from "../rich-text.ts";
import { type ListLine, readListLines } from "./weighted.ts";

const NAME = /^[\p{L}_$][\p{L}\d_$]*$/u;
const ASSIGNMENT = /^([\w$]+)\s*=\s*(.*)/;
const METHODS = /(\.(selectOne|evaluateItem|\w+Case|\w+Form|\w+Tense|consumableList))+$/;

interface Item {
  at: number;
  text: string;
  indent: number;
  items: Item[];
}

/** Equal chances of each whole number from `low` to `high`. */
function between(low: number, high: number): string {
  const shift = low === 1 ? "" : ` ${low ? "+" : "-"} ${Math.abs(low - 1)}`;
  return plainDie(high - low + 1) + shift;
}

function fromPerchance(written: string, lost: string[]): string {
  const text = written.replace(
    /\\(.)|\[([^[\]]*)\]|\{([^{}]*)\}/g,
    (whole, escaped?: string, call?: string, braced = "") => {
      if (escaped) return { n: "\n", s: " ", t: " " }[escaped] ?? escaped;
      const [, low, high] = /^(\d{1,6})-(\d{1,6})$/.exec(braced) ?? [];
      const dice =
        Number(high) > Number(low)
          ? between(Number(low), Number(high))
          : /^dice\(["'](.*)["']\)$/.exec(call ?? "")?.[1];
      if (dice && isDice(dice)) return `[[${dice}]]`;
      const name =
        call
          ?.trim()
          .replace(/^\w+ *= *(?=[\w.]+$)/, "")
          .replace(METHODS, "") ?? "";
      const isList = name.split(".").every((part) => NAME.test(part));
      if (!isList || /=|\.(\w+(Case|Form|Tense)|consumable)/.test(`${call}`)) lost.push(whole);
      if (isList) return firmLinkTo(name);
      return /^[aAs]$/.test(braced) ? braced : whole.replace(/\[([\w.]+)\]/g, "$1");
    },
  );
  return tidy(withoutTags(text));
}

function outlineOf(lines: string[]): { top: Item[]; comments: Item[] } {
  const root: Item = { at: -1, text: "", indent: -1, items: [] };
  const open = [root];
  const comments: Item[] = [];
  lines.forEach((line, at) => {
    const item = {
      at,
      text: line.replace(/(^|\s)\/\/.*/, "").trim(),
      indent: line.replaceAll("\t", "  ").search(/\S/),
      items: [],
    };
    if (!item.text) return void (line.trim() && comments.push(item));
    while ((open.at(-1)?.indent ?? -1) >= item.indent || open.length > 20) open.pop();
    open.at(-1)?.items.push(item);
    open.push(item);
  });
  return { top: root.items, comments };
}

const isImport = ({ text }: Item): boolean => /^\{import:[^{}]*\}$/.test(text);

const leftOut = ({ at, text, items }: Item): ListLine[] => [
  { at, role: "out", text },
  ...items.flatMap(leftOut),
];

/** An item with items of its own is a row that links to a table of them. */
function listOf(list: Item, name: string, at: number): ListLine[] {
  const inner: ListLine[] = [];
  const rows = list.items.flatMap((item): ListLine[] => {
    if (ASSIGNMENT.test(item.text)) return leftOut(item);
    const [, words = item.text, odds = "1"] = /^(.*?)\s*(?<!\\)\^([\d./]+|\[.*\])$/.exec(item.text) ?? [];
    const isWeight = readWeight(odds) >= 0;
    // Only a plugin reads a range before an item.
    const lost = [...(isWeight ? [] : [`^${odds}`]), ...(/^\d+-\d+,/.exec(words) ?? [])];
    const own = item.items.length ? listOf(item, `${name}.${words}`, -1) : [];
    const hasRows = own.some(({ role }) => role === "row");
    inner.push(...own.slice(hasRows ? 0 : 1));
    const text = hasRows ? firmLinkTo(`${name}.${words}`) : fromPerchance(words, lost);
    return [{ at: item.at, role: "row", key: isWeight ? odds : "1", text, lost }];
  });
  return [{ at, role: "title", text: name }, ...rows, ...inner];
}

export function readPerchance({ lines, text, pins }: Input): Reading | undefined {
  if (!/^[\w$]+ *= *\S|^[ \t].*(\[[\w.]+\]|\^\d|\{[^{}|\n-]*[|-][^{}\n]*\})|^output\n\s/m.test(text)) return;
  const { top, comments } = outlineOf(lines);
  const lists = top.filter(({ text, items }) => items.length && NAME.test(text));
  const others = top.filter(({ text }) => !NAME.test(text) && !/^[\w$]+\s*=|=>|^\W+$/.test(text));
  if (lists.length <= others.length) return;
  const isList = new Set(
    lists.filter(
      ({ text, items }) =>
        !text.startsWith("$") && !items.every((item) => isImport(item) || ASSIGNMENT.test(item.text)),
    ),
  );
  const read = top.flatMap((item): ListLine[] => {
    if (isList.has(item)) return listOf(item, item.text, item.at);
    const [, name, value = ""] = ASSIGNMENT.exec(item.text) ?? [];
    // A list of one item is worth a table if it builds on others, or they on it.
    const isUsed =
      name && !/^\[[\w.]+\]$|^\{import:/.test(value) && (value.includes("[") || text.includes(`[${name}]`));
    return isUsed
      ? listOf({ ...item, items: [{ ...item, text: value, items: [] }] }, name, -1)
      : leftOut(item);
  });
  return readListLines([...read, ...comments.flatMap(leftOut)], pins);
}
