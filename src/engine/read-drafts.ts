import type { ProcedureDraft, TableDraft } from "../tables/draft.ts";
import { directoryOf, type Listing, nameKey } from "../tables/links.ts";
import type { FindId } from "../tables/parse-text.ts";
import { parseRows } from "../tables/table.ts";
import { readSteps } from "./procedure/read-steps.ts";
import type { Rollable } from "./scene.ts";

/** A draft that has been given its id and its collection. */
export type PlacedDraft = Listing & (TableDraft | ProcedureDraft);

/** Reads the drafts of one file. A link looks for an alias, then in its own collection, then in the others. */
export function readDrafts(drafts: PlacedDraft[]): Rollable[] {
  const directory = directoryOf(drafts);
  const aliases = new Map(drafts.flatMap(({ alias, id }) => (alias ? [[nameKey(alias), id]] : [])));
  return drafts.map(({ alias: _, ...draft }) => {
    const find: FindId = (name) => {
      const [only, another] = directory.called(name, draft.collection);
      return aliases.get(nameKey(name)) ?? (another ? undefined : only?.id);
    };
    if ("rows" in draft) return { ...draft, rows: parseRows(draft.rows, "r", find) };
    const { text, ...listing } = draft;
    return { ...listing, steps: readSteps(text, "s", find).steps };
  });
}
