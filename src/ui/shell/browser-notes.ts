// Short texts that must outlast a reload without the database. A browser that blocks storage throws at any touch.
type Area = "localStorage" | "sessionStorage";

export function readNote(area: Area, key: string): string | undefined {
  try {
    return window[area].getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Without a text, it removes the note. Says whether it worked. */
export function writeNote(area: Area, key: string, text?: string): boolean {
  try {
    if (text === undefined) window[area].removeItem(key);
    else window[area].setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** A backup of what was unsaved when the player reloaded. */
export const UNSAVED_KEY = "fizzle-unsaved";
