import { interpret } from "../cells/interpret.ts";
import { checkRowCount } from "../limits.ts";
import { onlyReading, type Reading, type Sheet } from "../reading.ts";
import { COST } from "../score.ts";
import { isAmount, isJoined, isRow, type Line, startsLower } from "./line.ts";

/** The cost of the lines that touch a table and are not used, and of joins that nothing in the text calls for. */
function layoutCost(lines: Line[]): number {
  let cost = 0;
  let touches = false;
  for (const line of lines) {
    const isOut = !line.role || line.role === "out";
    touches = isRow(line) || isJoined(line) || (touches && !line.afterBlank && isOut);
    if (touches && isOut && line.text.length < 60) cost += COST.unusedLine;
    if (isAmount(line.keyed)) cost += COST.amountFollows - COST.rowFollows;
    if (isJoined(line) && !startsLower(line.text)) cost += COST.unusedLine / 3;
  }
  return cost;
}

/** Scores the sheets that were built from some lines. */
export function toReading(lines: Line[], sheets: Sheet[]): Reading {
  checkRowCount(sheets.reduce((sum, { rows }) => sum + rows.length, 0));
  const sections = sheets.map(interpret).filter(({ interpretations }) => interpretations.length);
  const roles: Reading["roles"] = [];
  for (const { at, role = "out" } of lines) if (at >= 0) roles[at] ??= role;
  const cost = sections.reduce(
    (sum, { interpretations: [best] }) => sum + (best?.cost ?? 0),
    layoutCost(lines),
  );
  return { ...onlyReading(sections, [], roles), cost: sections.length ? cost : COST.noTable };
}
