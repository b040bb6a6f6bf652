// JSON of no known program. Its lists become sheets, and the scorer works out their columns.
import { interpret } from "../cells/interpret.ts";
import { readDieHeading } from "../die-heading.ts";
import { checkColumnCount, checkRowCount, quoted } from "../limits.ts";
import { Doubts } from "../lines/doubts.ts";
import { readKey } from "../range.ts";
import { type Answers, onlyReading, type Reading, type Sheet } from "../reading.ts";
import { tidy, withoutTags } from "../rich-text.ts";

type Fields = Record<string, unknown>;

const NAME = /^(name|title|label|cap(tion)?|(table|display)_?name)$/i;
const DIE = /^(dice|die|formula|roll|dice_?(type|expression|formula))$/i;
const ROWS =
  /^(entries|rows|results|items|table|tables|values|options|list|data|outcomes|choices|contents?|elements)$/i;
const HEADER = /^(head(ers?|ings)?|col(umn|label)?s)$/i;
const TEXT = /^(text|result|value|name|title|label|entry|item|outcome|content)$/i;
/** What programs keep for themselves. */
const BOOKKEEPING =
  /^([$_].*|u?u?id|img|image|icon|tags|keywords|authors?|creator|sources?|version|meta(data)?|settings|config|colstyles)$/i;
/** A path, an address, a switch or a name in a program's code. */
const CODE = /^(\S*\/\S+\.\w+|https?:\S+|true|false|#[\da-f]{6}|\w+_\w+|[a-z]+[A-Z]\w+|(?=\w*\d)\w{12,})$/;

const isFields = (node: unknown): node is Fields =>
  !!node && typeof node === "object" && !Array.isArray(node);
const isScalar = (node: unknown): boolean => !node || typeof node !== "object";
/** A range: its two ends, or every total in it. */
const isRange = (node: unknown): node is number[] =>
  Array.isArray(node) &&
  node.length > 0 &&
  node.every((total, at) => Number.isInteger(total) && (node.length < 3 || total === node[0] + at));

function cellOf(node: unknown): string {
  if (isScalar(node)) return tidy(withoutTags(`${node ?? ""}`));
  if (isRange(node)) return [...new Set([node[0], node.at(-1)])].join(" to ");
  if (isFields(node) && "min" in node && "max" in node && Object.keys(node).length === 2)
    return `${node.min} to ${node.max}`;
  return Object.values(node as object)
    .map(cellOf)
    .filter(Boolean)
    .join(", ");
}

/** Whether something that might be a row holds a list of rows of its own. */
function holdsTable(node: unknown): boolean {
  if (!isFields(node)) return false;
  const keys = Object.keys(node);
  const isRow = keys.some((key) => /^(min|range|weight|chance|floor)$/i.test(key));
  return (
    !isRow &&
    keys.some((key) => {
      const value = node[key];
      if (isScalar(value) || isRange(value) || BOOKKEEPING.test(key)) return false;
      return (
        ROWS.test(key) ||
        (Array.isArray(value) && value.length > 3) ||
        Object.values(value as object).some(holdsTable)
      );
    })
  );
}

function cellsOf(items: unknown[], leftOut: string[]): Pick<Sheet, "rows" | "header"> {
  checkRowCount(items.length);
  if (!items.some(isFields))
    return { rows: items.map((item) => ({ cells: (Array.isArray(item) ? item : [item]).map(cellOf) })) };
  const all = [...new Set(items.filter(isFields).flatMap(Object.keys))];
  checkColumnCount(all.length);
  const kept = all.filter((key) => !BOOKKEEPING.test(key));
  leftOut.push(...all.filter((key) => !kept.includes(key)));
  const text = kept.find(
    (key) => TEXT.test(key) && items.some((item) => isFields(item) && !readKey(cellOf(item[key]))),
  );
  // Fields come in any order, and a range's two ends must stand side by side.
  const isIndex = (key: string) =>
    items.filter((item, at) => isFields(item) && Number(item[key]) === at + 1).length >
    Math.max(2, items.length / 2);
  const rank = (key: string) =>
    isIndex(key)
      ? 0
      : [/^roll$|min$|^(from|low|start|floor)/i, /max$|^(to$|high|end|ceiling)/i].findIndex((end) =>
          end.test(key),
        );
  const header = [
    ...kept.filter((key) => rank(key) >= 0).sort((a, b) => rank(a) - rank(b)),
    ...new Set([text ?? [], kept.filter((key) => rank(key) < 0)].flat()),
  ];
  const cellAt = (item: unknown, key: string) =>
    isFields(item) ? cellOf(item[key]) : key === (text ?? header[0]) ? cellOf(item) : "";
  return { header, rows: items.map((item) => ({ cells: header.map((key) => cellAt(item, key)) })) };
}

/** The rows of a list, of an object keyed by number, or of one that gives each text a weight. */
function itemsOf(node: object, isRoot: boolean): unknown[] | undefined {
  const entries = Object.entries(node);
  const isOfTexts = Array.isArray(node) && node.filter(isScalar).length * 2 > node.length;
  if (isOfTexts) return node.map(cellOf);
  if (!entries.length || entries.some(([, value]) => holdsTable(value))) return;
  if (Array.isArray(node))
    return node.every((item) => Array.isArray(item) && !item.every(isScalar) && !isRange(item[0]))
      ? undefined
      : node;
  if (entries.every(([key]) => readKey(key))) {
    const rows = entries.map(([roll, value]) =>
      isFields(value) ? { ...value, roll } : { roll, text: value },
    );
    // An object lists its whole-number keys first, wherever they were written.
    return rows.sort((a, b) => (readKey(a.roll)?.[0]?.min ?? 0) - (readKey(b.roll)?.[0]?.min ?? 0));
  }
  if (entries.length < 2 || entries.some(([key]) => NAME.test(key) || BOOKKEEPING.test(key))) return;
  if (entries.every(([, value]) => typeof value === "number"))
    return entries.map(([text, weight]) => ({ text, weight }));
  // A program's fields are in lower case.
  const areNames = isRoot || (entries.length > 2 && entries.every(([key]) => /^\p{Lu}/u.test(key)));
  if (areNames && entries.every(([, value]) => typeof value === "string"))
    return entries.map(([name, description]) => ({ name, description }));
}

/** Six lists of six, under the keys 1 to 6, are one d66 table. */
function withDigits(entries: [string, unknown][]): [string, unknown][] {
  const sides = entries.filter(([key]) => /^[1-8]$/.test(key)).length;
  return entries.flatMap(([key, list]) =>
    sides > 3 &&
    !entries[0]?.[0].startsWith("0") &&
    readKey(key) &&
    Array.isArray(list) &&
    list.length === sides
      ? list.map((item, at): [string, unknown] => [key + (at + 1), item])
      : [[key, list]],
  );
}

function sheetsIn(
  node: unknown,
  path: string[],
  die: string | undefined,
  leftOut: string[],
  isRows: boolean,
): Sheet[] {
  if (isScalar(node)) return [];
  const entries = withDigits(Object.entries(node as object));
  const items = itemsOf(Array.isArray(node) ? node : Object.fromEntries(entries), isRows);
  const [title, ...outline] = path;
  if (items) return [{ ...cellsOf(items, leftOut), title, outline, die, notes: [] }];
  const field = (pattern: RegExp) =>
    entries.find(([key, value]) => pattern.test(key) && value && isScalar(value));
  const [name, dice] = [field(NAME), field(DIE)];
  const ownDie = dice && readDieHeading(`${dice[1]}`.replace(/^\d+$/, "d$&"))?.die;
  const ownPath = name ? [`${name[1]}`, ...path] : path;
  const numbered = entries.filter(([key, value]) => !Array.isArray(node) && readKey(key) && isScalar(value));
  const own =
    numbered.length > 1 ? sheetsIn(Object.fromEntries(numbered), ownPath, ownDie, leftOut, true) : [];
  const lists = entries.filter(([key, value]) => !isScalar(value) && !BOOKKEEPING.test(key)).length;
  const header = entries.find(
    ([key, names]) => HEADER.test(key) && Array.isArray(names) && names.every(isScalar),
  );
  const grid = entries.find(([, rows]) => Array.isArray(rows) && rows.every(Array.isArray));
  const inner = entries.flatMap((entry) => {
    const [key, value] = entry;
    if (header && grid && entry === header) return [];
    if (header && entry === grid) {
      const { rows } = cellsOf(value as unknown[], leftOut);
      const [title, ...outline] = ownPath;
      return { rows, header: (header[1] as unknown[]).map(cellOf), title, outline, die: ownDie, notes: [] };
    }
    // "Items" beside "Weapons" is a table's name, and alone it only says where the rows are.
    const isNameless =
      Array.isArray(node) ||
      (ROWS.test(key) && (!!name || lists < 2 || holdsTable(value))) ||
      (!!name && lists < 2);
    const keyDie = readDieHeading(key)?.caption === "" ? readDieHeading(key)?.die : undefined;
    const sheets =
      BOOKKEEPING.test(key) || (name && "tables" in (node as object) && key !== "tables")
        ? []
        : sheetsIn(
            value,
            isNameless || keyDie ? ownPath : [key, ...ownPath],
            keyDie ?? ownDie,
            leftOut,
            ROWS.test(key),
          );
    const isUsed = sheets.length || entry === name || entry === dice || (own.length && readKey(key));
    if (!isUsed && value) leftOut.push(Array.isArray(node) ? cellOf(value) : key);
    return sheets;
  });
  return [...own, ...inner];
}

/** A program's settings are lists too. */
const isSetting = ({ rows, die }: Sheet): boolean =>
  !die &&
  rows.filter(({ cells }) => cells.every((cell) => CODE.test(cell.slice(0, 80)))).length * 2 > rows.length;

export function readPlainJson(data: unknown, answers: Answers): Reading {
  const leftOut: string[] = [];
  const sheets = sheetsIn(data, [], undefined, leftOut, true).filter(({ rows }) =>
    rows.some(({ cells }) => cells.some(Boolean)),
  );
  checkRowCount(sheets.reduce((sum, { rows }) => sum + rows.length, 0));
  if (!sheets.length)
    return onlyReading(
      [],
      ["In JSON, Fizzle looks for a list of rows, or an object whose keys are the numbers."],
    );
  const doubts = new Doubts(answers);
  const settings = sheets.filter(isSetting).map(({ title, rows }) => title ?? `${rows[0]?.cells}`);
  const keepsAll = !settings.length || doubts.areTables(settings, settings.length === sheets.length);
  const reading = onlyReading(
    sheets.filter((sheet) => keepsAll || !isSetting(sheet)).map(interpret),
    leftOut.length ? [`These fields are left out: ${quoted(leftOut, 8)}.`] : [],
  );
  return { ...reading, questions: doubts.questions };
}
