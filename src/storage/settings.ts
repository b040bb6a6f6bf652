import { put } from "./change.ts";
import { recall } from "./memory.ts";
import { commit } from "./sync.ts";

interface Settings {
  theme: string;
  vibrate: boolean;
  awake: boolean;
  ownDice: boolean;
  lastBackup: number;
  lastNudge: number;
  /** The id of the caster in use for a game. */
  [game: `caster:${string}`]: string;
  /** The id of the table in a slot. */
  [slot: `slot:${string}`]: string;
  /** The game or collection with this id is left out of lists. */
  [id: `hidden:${string}`]: boolean;
}

export function setting<K extends keyof Settings>(key: K): Settings[K] | undefined {
  return recall("settings", key)?.value as Settings[K] | undefined;
}

export function setSetting<K extends keyof Settings>(key: K, value: Settings[K]): void {
  if (setting(key) !== value) commit(put("settings", { id: key, value }), `settings/${key}`);
}
