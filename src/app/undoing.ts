import type { Change, Refusal } from "../storage/change.ts";
import { hold } from "../storage/memory.ts";
import type { Entry } from "../storage/records.ts";
import { commit } from "../storage/sync.ts";
import { putOnCard, rollsAt } from "./card.ts";
import { putInForce, takeBack } from "./consequences.ts";
import { whenReady } from "./preparing.ts";
import { ENTRY_GONE, needEntry } from "./revising.ts";

function setUndone(id: string, undone: boolean): Change {
  return (ledger) => {
    const stored = ledger.get("history", id);
    if (!stored) return ENTRY_GONE;
    if (!!stored.undone === undone) return;
    const entry = undone ? takeBack(ledger, stored) : (putInForce(ledger, stored) ?? stored);
    if (typeof entry === "string") return entry;
    ledger.put("history", { ...entry, undone });
  };
}

/** Takes a roll back with all that it did. The card at `place` goes back to the roll before. */
export function undo(entry: Entry, place?: string): Promise<Refusal> {
  return whenReady(needEntry(entry), () => {
    const refusal = commit(setUndone(hold(entry).id, true));
    if (refusal || place === undefined) return refusal;
    const before = rollsAt(place).find(({ id }) => id > entry.id);
    putOnCard(place, (before ?? entry).id, entry.id);
  });
}

export function putBack(entry: Entry, place?: string): Promise<Refusal> {
  return whenReady(needEntry(entry), () => {
    const refusal = commit(setUndone(hold(entry).id, false));
    if (!refusal && place !== undefined) putOnCard(place, entry.id);
    return refusal;
  });
}
