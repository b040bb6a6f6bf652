import * as v from "valibot";
import { plainDie } from "../../dice/notation.ts";
import { isTableDice } from "../../dice/variables.ts";
import { bracketed } from "../brackets.ts";
import { rangeLabel } from "../span.ts";
import { tidyDie } from "./range.ts";
import { fromHtml, tidy } from "./rich-text.ts";
import { checkRowCount, excerpt, type Reading, type Sheet, Unreadable } from "./sheet.ts";

export const FOUNDRY_D66 = "1d6*10+1d6";

const text = v.nullish(v.pipe(v.union([v.string(), v.number()]), v.transform(String)), "");
const whole = v.pipe(
  v.union([v.number(), v.pipe(v.string(), v.trim(), v.nonEmpty(), v.transform(Number))]),
  v.safeInteger(),
);

const result = v.object({
  range: v.nullish(v.strictTuple([whole, whole])),
  weight: v.fallback(whole, 1),
  name: text,
  text,
  description: text,
  documentUuid: text,
  documentId: text,
  resultId: text,
  documentCollection: text,
  collection: text,
  flags: v.fallback(v.object({ fizzle: v.optional(v.object({ open: v.picklist(["above", "below"]) })) }), {}),
});

const rollTable = v.object({
  _id: text,
  name: text,
  formula: text,
  replacement: v.optional(v.unknown()),
  results: v.array(v.unknown()),
});

function fromFoundry(html: string): string {
  const marked = html
    .replace(
      /@RollTable\[([^[\]]*)\](?:\{([^{}]*)\})?/g,
      (_, name: string, label?: string) => label ?? `[[${name}]]`,
    )
    .replace(
      /(?:@\w+|&(?:amp;)?Reference)\[([^[\]]*)\](?:\{([^{}]*)\})?/g,
      (_, target: string, label?: string) => label ?? target,
    )
    .replace(
      /\[\[\/(\w+) ([^[\]]*)\]\](?:\{([^{}]*)\})?/g,
      (_, command: string, inside: string, label?: string) => {
        // Dice left unmarked are offered on a tap, which is what these commands do.
        if (!/^(r|roll|gmr|br|sr|damage)$/.test(command)) return label ?? `${inside} ${command}`;
        const dice = inside.replace(/#.*/, "").trim();
        return !label || label.includes(dice) ? (label ?? dice) : `${label} (${dice})`;
      },
    )
    .replace(/(\[\[[^[\]]*\]\])\{[^{}]*\}/g, "$1");
  return tidy(fromHtml(marked));
}

function textOf(row: v.InferOutput<typeof result>, table: v.InferOutput<typeof rollTable>): string {
  const body = fromFoundry(row.description || row.text);
  const target =
    row.documentUuid || `${row.documentCollection || row.collection}.${row.documentId || row.resultId}`;
  const isSelf = table._id && target.endsWith(`.${table._id}`);
  if (isSelf || target.includes("RollTable.")) {
    return tidy(`${bracketed(isSelf ? table.name : row.name || body)}\n${row.name ? body : ""}`);
  }
  return tidy(body.startsWith(row.name) ? body : `${row.name}\n${body}`);
}

function dieOf(formula: string): string {
  if (formula.replaceAll(" ", "") === FOUNDRY_D66) return "1d66";
  // Foundry has no d66: there it is a die with 66 sides.
  const sides = /^1?d(\d+)$/.exec(formula)?.[1];
  return sides ? plainDie(Number(sides)) : tidyDie(formula);
}

function toSheet(table: v.InferOutput<typeof rollTable>, leftOut: string[]): Sheet {
  let next = 1;
  const cells = table.results.flatMap((raw) => {
    const parsed = v.safeParse(result, typeof raw === "string" ? { text: raw } : raw);
    if (!parsed.success) {
      leftOut.push(
        `A result with an unreadable ${v.getDotPath(parsed.issues[0]) ?? "shape"}: ${excerpt(JSON.stringify(raw))}`,
      );
      return [];
    }
    const [min, max] = parsed.output.range ?? [next, next + Math.max(1, parsed.output.weight) - 1];
    next = max + 1;
    return [[rangeLabel({ min, max, open: parsed.output.flags.fizzle?.open }), textOf(parsed.output, table)]];
  });
  const formula = table.formula.trim();
  const isUsable = isTableDice(formula);
  return {
    cells,
    title: table.name.trim(),
    shape: "keyed",
    isExact: true,
    die: isUsable ? dieOf(formula) : undefined,
    noRepeats: table.replacement === false || table.replacement === "false" || undefined,
    notes:
      isUsable || /^1?$/.test(formula)
        ? []
        : [`Its formula, “${excerpt(formula)}”, is not dice that Fizzle knows.`],
  };
}

export function readFoundry(json: string): Reading {
  let data: unknown;
  try {
    data = JSON.parse(json);
  } catch (error) {
    throw new Unreadable(`This looks like JSON, but it is broken or cut off: ${(error as Error).message}`);
  }
  if (v.is(v.object({ app: v.literal("fizzle") }), data))
    throw new Unreadable("This is a Fizzle backup. Restore it in Settings.");
  const items = v.is(v.array(v.string()), data)
    ? [{ results: data }]
    : v.is(v.object({ tables: v.array(v.unknown()) }), data)
      ? data.tables
      : [data].flat();
  const leftOut: string[] = [];
  let rowCount = 0;
  const sheets = items.flatMap((item) => {
    const table = v.safeParse(rollTable, item);
    if (!table.success) leftOut.push(`Not a table: ${excerpt(JSON.stringify(item))}`);
    rowCount += table.success ? table.output.results.length : 1;
    checkRowCount(rowCount);
    return table.success ? toSheet(table.output, leftOut) : [];
  });
  if (!sheets.length)
    throw new Unreadable(
      "No rows were found. Fizzle reads Foundry VTT RollTable JSON, which lists its rows under “results”.",
    );
  return { sheets, leftOut };
}
