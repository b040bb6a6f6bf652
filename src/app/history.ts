import { hold } from "../storage/memory.ts";
import type { Entry } from "../storage/records.ts";
import { type Deletion, discard, takeRecord } from "./deleted.ts";
import { outcomeOf } from "./entry-words.ts";

/** Its caster and decks stay as they are. */
export const deleteEntry = (entry: Entry): Deletion =>
  discard("roll", `${entry.title}: ${outcomeOf(entry)}`, takeRecord("history", hold(entry).id));
