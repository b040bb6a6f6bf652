import { isDice } from "../../../dice/notation.ts";
import { reachOf, spanOf } from "../../die-for.ts";
import { dieInProse } from "../die-heading.ts";
import { certain, type Interpretation, marksOf, type Section, type Sheet } from "../reading.ts";
import { byCost } from "../score.ts";
import { COLUMN_LABELS, type ColumnUse, columnCosts } from "./columns.ts";
import { gridsOf } from "./grids.ts";
import { groupingOf } from "./groups.ts";
import { type Plan, plansFor } from "./plans.ts";
import { exactTable, tablesOf } from "./to-tables.ts";

/** Every way to read a sheet's cells as tables, scored. */
export function interpret(sheet: Sheet): Section {
  if (sheet.numbers) return certain(exactTable(sheet));
  const about = `${sheet.title ?? ""} ${sheet.caption ?? ""} ${sheet.intro ?? ""}`;
  const mentioned = sheet.die ? undefined : dieInProse(about);
  const interpretations = gridsOf(sheet).flatMap((grid) => {
    // A die in the prose above may be about something else, so it counts only where the rows fit it.
    const fits = ({ strips }: Plan, die: string) => {
      const [low, high] = spanOf(strips[0]?.keys.flatMap((spans) => spans ?? []) ?? []);
      return reachOf(die).low === low && reachOf(die).high === high;
    };
    const hinted =
      mentioned && isDice(mentioned) ? plansFor(grid, mentioned).filter((plan) => fits(plan, mentioned)) : [];
    const plans = [
      ...hinted,
      ...plansFor(grid, sheet.die).filter(({ id }) => !hinted.some((plan) => plan.id === id)),
    ];
    return plans.flatMap((plan) => {
      const texts = plan.strips.length === 1 ? (plan.strips[0]?.texts ?? []) : [];
      return Object.entries(columnCosts(grid, texts, about)).map(
        ([use, cost]): Interpretation => ({
          id: `${grid.id} ${plan.id} ${use}`.trim(),
          label: [grid.label, plan.label, texts.length > 1 && COLUMN_LABELS[use as ColumnUse]]
            .filter(Boolean)
            .join(". "),
          cost: grid.cost + plan.cost + cost,
          tables: () => tablesOf(sheet, grid, plan, use as ColumnUse),
        }),
      );
    });
  });
  const whole = Math.min(...interpretations.map(({ cost }) => cost));
  const grouping = groupingOf(sheet);
  if (grouping) {
    const { id, label, sheets, cost } = grouping;
    const tables = () =>
      sheets.flatMap((group, at) =>
        (interpret(group).interpretations[0]?.tables() ?? []).map((found) => ({
          ...found,
          part: `${at}.${found.part ?? ""}`,
        })),
      );
    interpretations.push({ id: `${id} across`, label, cost: whole + cost, tables });
  }
  return {
    title: sheet.title ?? sheet.caption ?? sheet.header?.join(" ") ?? "",
    marks: marksOf(sheet.title ?? sheet.caption ?? "", sheet.rows, ({ cells }) => cells.join(" ")),
    header: sheet.header,
    interpretations: interpretations.sort(byCost),
  };
}
