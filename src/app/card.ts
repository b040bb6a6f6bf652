// Which roll is on each card. A place is a rule's id, for its screen, or the board.
import { signal } from "@preact/signals-core";
import { hold, recall, recentEntries } from "../storage/memory.ts";
import type { Entry } from "../storage/records.ts";

export const BOARD = "";
/** Rolls further apart than this belong to different evenings. */
export const EVENING_GAP_MS: number = 6 * 60 * 60 * 1000;

interface Showing {
  /** The id of the entry, or empty for a cleared card. */
  shown: string;
  /** The id of the roll that was just undone there. */
  undone?: string;
}

const showing = signal<Record<string, Showing | undefined>>({});

export function putOnCard(place: string, shown: string, undone?: string): void {
  // The board follows the latest roll, wherever it was made.
  showing.value = { ...showing.peek(), [BOARD]: undefined, [place]: { shown, undone } };
}

export function showEntry(place: string, entry: Entry): void {
  putOnCard(place, hold(entry).id);
}

/** This evening's rolls that stand and that a place would show, newest first. */
export function rollsAt(place: string): Entry[] {
  const since = Date.now() - EVENING_GAP_MS;
  return recentEntries.value.filter(
    ({ rule, time, undone }) => !undone && time > since && (place === BOARD || rule === place),
  );
}

/** The latest roll, if it is still waiting for dice or an answer. */
export function unfinishedRoll(): Entry | undefined {
  const [latest] = recentEntries.value;
  return latest?.result.prompt && !latest.undone ? latest : undefined;
}

export function entryOn(place: string): Entry | undefined {
  const shown = recall("history", showing.value[place]?.shown ?? "");
  const unfinished = unfinishedRoll();
  if (place === BOARD) return shown ?? unfinished ?? rollsAt(BOARD)[0];
  return shown ?? (unfinished?.rule === place ? unfinished : undefined);
}

/** A roll that is on a card only because it is unfinished must stay there once it is finished. */
export function keepOnCard({ id, rule }: Entry): void {
  if (unfinishedRoll()?.id !== id) return;
  for (const place of [rule, BOARD])
    if (!showing.peek()[place]?.shown) showing.value = { ...showing.peek(), [place]: { shown: id } };
}

/** What Undo acts on: the roll on the card or, on an empty card, the latest if it was made there. */
export function undoableOn(place: string): Entry | undefined {
  const [latest] = recentEntries.value.filter(({ undone }) => !undone);
  const entry = entryOn(place) ?? (latest?.rule === place ? latest : undefined);
  return entry?.undone ? undefined : entry;
}

/** The roll that Put back would restore. */
export function undoneOn(place: string): Entry | undefined {
  const entry = recall("history", showing.value[place]?.undone ?? "") ?? entryOn(place);
  return entry?.undone ? entry : undefined;
}
