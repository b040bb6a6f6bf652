import type { TableDraft } from "../tables/draft.ts";
import { readBundles } from "../tables/import/index.ts";

export const preview = (text: string, fileName: string): TableDraft[] =>
  readBundles(text, fileName).flatMap(({ tables }) => tables);
