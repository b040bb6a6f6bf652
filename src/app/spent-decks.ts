import { recall } from "../storage/memory.ts";
import { library } from "./library.ts";
import { findRule } from "./rules.ts";

/** The no-repeat tables of a rule that have no result left to draw. */
export const spentDecks = (ruleId: string): string[] =>
  findRule(ruleId)?.decks?.filter((id) => {
    const drawn = new Set(recall("decks", id)?.drawn.map(({ id }) => id));
    const table = drawn.size ? library.value.open(id) : undefined;
    return table && "rows" in table && table.rows.every(({ id, again }) => again || drawn.has(id));
  }) ?? [];
