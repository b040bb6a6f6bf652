import { interpret } from "../cells/interpret.ts";
import { checkRowCount } from "../limits.ts";
import { onlyReading, type Reading, type Sheet } from "../reading.ts";
import { COST } from "../score.ts";
import { isAmount, isJoined, isRow, type Line, startsLower } from "./line.ts";

/** The cost of the lines that touch a table and are not used, and of joins that nothing in the text calls for. */
function layoutCost(lines: Line[]): number {
  let cost = 0;
  let touches = false;
  let row: Line | undefined;
  for (const line of lines) {
    const isOut = !line.role || line.role === "out";
    touches = isRow(line) || isJoined(line) || (touches && !line.afterBlank && isOut);
    const mayBeRow = line.keys[0]?.text && !isAmount(line.keys[0]);
    if (touches && isOut && line.text.length < 60) cost += COST.unusedLine * (mayBeRow ? 1.5 : 1);
    // Among numbered bullets, one with no number shows that the others have amounts.
    if (
      isAmount(row?.keyed) &&
      !line.keyed &&
      line.bullet &&
      line.bullet === row?.bullet &&
      line.indent === row.indent
    )
      cost += COST.unlikely;
    if (isRow(line)) row = line;
    if (isAmount(line.keyed)) cost += COST.amountFollows - COST.rowFollows;
    if (isJoined(line) && !startsLower(line.text)) cost += COST.unusedLine / (mayBeRow ? 1 : 3);
  }
  return cost;
}

/** Scores the sheets that were built from some lines. Those that `keep` drops count too: it says nothing of the layout. */
export function toReading(lines: Line[], sheets: Sheet[], keep = () => sheets): Reading {
  checkRowCount(sheets.reduce((sum, { rows }) => sum + rows.length, 0));
  const layout = layoutCost(lines);
  const kept = new Set(keep());
  const all = sheets.map(interpret);
  const costs = all.flatMap(({ interpretations: [best] }) => best?.cost ?? []);
  const sections = all.filter(
    ({ interpretations }, at) => interpretations.length && kept.has(sheets[at] as Sheet),
  );
  const roles: Reading["roles"] = [];
  for (const { at, role = "out" } of lines) if (at >= 0) roles[at] ??= role;
  const cost = costs.reduce((sum, cost) => sum + cost, layout);
  return { ...onlyReading(sections, [], roles), cost: costs.length ? cost : COST.noTable };
}
