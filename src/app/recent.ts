import { isLoaded } from "../storage/loading.ts";
import { recentEntries } from "../storage/memory.ts";
import { isBundled } from "./bundled-catalogue.ts";
import { favouritesInOrder, identityOf } from "./favourites.ts";
import { library } from "./library.ts";
import { type SavedSetup, setupIn } from "./rolling.ts";
import { rollableIn } from "./rules.ts";

/** Whether a rule's table or procedure has been looked for, and is gone. */
export function isDeleted(ruleId: string): boolean {
  const id = rollableIn(ruleId);
  return !!id && !isBundled(id) && isLoaded("tables", id) && !library.value.byId(id);
}

/** What was rolled lately and is not a favourite: each rule once for each caster, or each set of dice, newest first. */
export function recentSetups(): (SavedSetup & { title: string })[] {
  const favourites = favouritesInOrder.value;
  const seen = new Set<string>();
  return recentEntries.value.flatMap((entry) => {
    const { favourite, ...setup } = setupIn(entry);
    const key = JSON.stringify([setup.rule, setup.caster, setup.values.roll]);
    const isSaved = favourites.some(
      (saved) =>
        saved.id === favourite?.id || (saved.rule === setup.rule && identityOf(saved) === identityOf(setup)),
    );
    if (entry.undone || isSaved || seen.has(key)) return [];
    seen.add(key);
    return { ...setup, title: entry.title };
  });
}
