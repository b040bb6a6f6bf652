import type { Bundle } from "./draft.ts";
import { toCsv } from "./export/csv.ts";
import { toFoundry } from "./export/foundry.ts";
import { toMarkdown } from "./export/markdown.ts";

export type Format = "md" | "csv" | "json";

export interface Exported {
  /** The name of its table, where each table has a file of its own. */
  name?: string;
  text: string;
}

/** One file, or for Foundry one for each table. Only Markdown carries procedures and collections. */
export function exportFiles(bundles: Bundle[], format: Format): Exported[] {
  if (format === "md") return [{ text: toMarkdown(bundles) }];
  const tables = bundles.flatMap(({ tables }) => tables);
  if (format === "csv") return [{ text: toCsv(tables) }];
  return tables.map((table) => ({ name: table.alias ?? table.name, text: toFoundry(table) }));
}
