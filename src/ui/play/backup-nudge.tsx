import type { VNode } from "preact";
import { memory } from "../../storage/memory.ts";
import { setSetting, setting } from "../../storage/settings.ts";
import { IconButton } from "../controls/icon.tsx";

const NUDGE_AFTER_MS = 14 * 24 * 60 * 60 * 1000;
const WORTH_KEEPING = 3;

/** Speaks up when there is work that would be a pity to lose, and then stays quiet for two weeks. */
export function BackupNudge(): VNode | false {
  const quietSince = Math.max(setting("lastBackup") ?? 0, setting("lastNudge") ?? 0);
  const casters = [...memory.casters.value.values()].filter(({ kept }) => kept.length >= WORTH_KEEPING);
  const hasWork = [...casters, ...memory.tables.value.values(), ...memory.procedures.value.values()].some(
    ({ updated = 0 }) => updated > quietSince,
  );
  return (
    hasWork &&
    Date.now() - quietSince > NUDGE_AFTER_MS && (
      <div class="notice">
        <p>Your casters and tables live only on this device.</p>
        <a class="button" href="#/settings">
          Keep a copy
        </a>
        <IconButton icon="close" label="Not now" onClick={() => setSetting("lastNudge", Date.now())} />
      </div>
    )
  );
}
