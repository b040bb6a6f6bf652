import type { RowDraft, TableDraft } from "../draft.ts";
import { type ColumnGroup, groupColumns, isDash, isDieHeader, upright } from "./columns.ts";
import { readDieHeading, readRange } from "./range.ts";
import { keyedRows, listRows, settleDie, withZeroOnTop } from "./rows.ts";
import type { Sheet } from "./sheet.ts";
import {
  areShares,
  asWeights,
  holdsWeights,
  isWeight,
  looksWeighted,
  namesWeights,
  withWholeWeights,
} from "./weights.ts";

/** Where cells have two readings, the player's choice between them. */
export interface Switches {
  weights?: boolean;
  header?: boolean;
  columns?: boolean;
}

export interface Interpretation {
  tables: TableDraft[];
  notes: string[];
  /** The switches that apply to this sheet, as they now stand. */
  switches: Switches;
  hasNumbers: boolean;
}

const PLAIN_HEADER =
  /^(results?|text|effects?|outcomes?|descriptions?|entry|entries|items?|names?|values?|)$/i;

function splitHeader(
  sheet: Sheet,
  chosen: Switches,
  switches: Switches,
): [header: string[], body: string[][]] {
  if (sheet.shape === "keyed") return [[], sheet.cells];
  const cells = upright(sheet.cells.filter((row) => row.some(Boolean)));
  const [top = [], ...rest] = cells;
  const key = groupColumns(top, rest)[0]?.key;
  let hasHeader =
    key !== undefined ? !readRange(top[key] ?? "") && !isDash(top[key]) : isDieHeader(top[0]) && !sheet.shape;
  if (
    key === undefined &&
    !hasHeader &&
    rest.length &&
    sheet.hasHeader !== false &&
    !readRange(top[0] ?? "")
  ) {
    const isLikely =
      sheet.hasHeader ??
      // One row too many for a d20 or a d100.
      ((top.length > 1 && [20, 100].includes(rest.length)) ||
        top.some(
          (cell, column) =>
            cell && (PLAIN_HEADER.test(cell) || (!isWeight(cell) && holdsWeights(rest, column))),
        ));
    switches.header = chosen.header ?? isLikely;
    hasHeader = switches.header;
  }
  return hasHeader ? [top, rest] : [[], cells];
}

/** Settles whether a table's numbers are weights. If they are, gives its rows. */
function weigh(
  header: string[],
  body: string[][],
  group: ColumnGroup,
  chosen: Switches,
  switches: Switches,
  notes: string[],
): RowDraft[] | undefined {
  const key = group.key ?? group.texts.findLast((column) => holdsWeights(body, column));
  const texts = group.texts.filter((column) => column !== key);
  if (key === undefined || !texts.length) return;
  const isNamed = namesWeights(header, body, key);
  const isRowNumber = key === group.key && !isNamed;
  const skipped: string[] = [];
  const rows = keyedRows(
    isRowNumber ? body : withWholeWeights(body, key),
    header,
    { ...group, key, texts },
    skipped,
  );
  if (rows.length < 2 || rows.some(({ min, max, open }) => min !== max || open || min < Number(isRowNumber)))
    return;
  switches.weights = chosen.weights ?? (isRowNumber ? looksWeighted(rows) : isNamed);
  if (!switches.weights) return;
  for (const note of skipped) notes.push(note);
  return asWeights(rows, notes);
}

/** Works out rows and dice from cells. Every format comes through here. */
export function interpret(sheet: Sheet, chosen: Switches): Interpretation {
  const switches: Switches = {};
  const notes = [...(sheet.notes ?? [])];
  const [header, body] = splitHeader(sheet, chosen, switches);
  let groups: ColumnGroup[] = sheet.shape
    ? [{ key: sheet.shape === "keyed" ? 0 : undefined, texts: [Number(sheet.shape === "keyed")] }]
    : groupColumns(header, body);
  const titled = sheet.isExact || sheet.die ? undefined : readDieHeading(sheet.title ?? "");

  function read(group: ColumnGroup) {
    const heading = readDieHeading(header[group.key ?? group.texts[0] ?? 0] ?? "");
    const die = sheet.die ?? heading?.die ?? titled?.die;
    const canBeWeights = !sheet.isExact && groups.length === 1 && (!die || areShares(body, group.key ?? 0));
    const weighed = canBeWeights ? weigh(header, body, group, chosen, switches, notes) : undefined;
    const rows =
      weighed ??
      (group.key === undefined ? listRows(body, header, group, die) : keyedRows(body, header, group, notes));
    if (group.key === undefined && rows.length === 1)
      notes.push("Only one row was found. Put each row on a line of its own.");
    const column =
      group.name ??
      (group.key === undefined && heading ? heading.title : (header[group.texts[0] ?? 0] ?? ""));
    return {
      group,
      rows,
      die: weighed ? undefined : die,
      column,
      noRepeats: sheet.noRepeats ?? heading?.noRepeats,
    };
  }

  const [only] = groups;
  if (only && groups.length === 1 && only.texts.length > 1) {
    switches.columns = chosen.columns ?? false;
    if (switches.columns) groups = only.texts.map((column) => ({ ...only, texts: [column] }));
  }
  let parts = groups.map(read).filter(({ rows }) => rows.length);
  // Columns that carry on each other's numbers are one table, folded to fit the page.
  const all = parts.flatMap(({ rows }) => rows).sort((a, b) => a.min - b.min);
  if (parts[0] && parts.length > 1 && all.every((row, index) => row.min > (all[index - 1]?.max ?? -Infinity)))
    parts = [{ ...parts[0], rows: all }];

  const tables = parts.map(({ column, die, noRepeats, ...part }) => {
    const rows = sheet.isExact ? part.rows : withZeroOnTop(part.rows, die);
    const title = (titled && !header.some(isDieHeader) ? titled.title : sheet.title) ?? "";
    const isOwnName = !PLAIN_HEADER.test(column) && (parts.length > 1 || /^dice:/.test(header[0] ?? ""));
    const name = isOwnName
      ? [parts.length > 1 && title, column].filter(Boolean).join(": ")
      : title || (die || !PLAIN_HEADER.test(column) ? column : "");
    return { name: name.replaceAll("\n", " "), die: settleDie(rows, die), rows, noRepeats };
  });
  return {
    tables,
    notes: [...new Set(notes)],
    switches,
    hasNumbers: parts.some(({ group, die }) => die || group.key !== undefined),
  };
}
