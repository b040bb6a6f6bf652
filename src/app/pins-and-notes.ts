import { edit, type Refusal } from "../storage/change.ts";
import { hold } from "../storage/memory.ts";
import type { Entry } from "../storage/records.ts";
import { commit } from "../storage/sync.ts";

export const setPinned = (entry: Entry, pinned: boolean): Refusal =>
  commit(edit("history", hold(entry).id, () => ({ pinned })));

export const setNote = (entry: Entry, note: string): Refusal =>
  commit(
    edit("history", hold(entry).id, () => ({ note })),
    `history/${entry.id}/note`,
  );
