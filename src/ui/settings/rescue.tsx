import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { backupOf } from "../../storage/backup.ts";
import { storageFault } from "../../storage/status.ts";
import { unsavedWrites } from "../../storage/sync.ts";
import { readNote, UNSAVED_KEY, writeNote } from "../shell/browser-notes.ts";
import { BackupButtons } from "./backing-up.tsx";
import { restoreFrom } from "./restoring.tsx";

/** What an earlier reload carried over may itself be still unsaved. */
function carryOver(): boolean {
  const writes = unsavedWrites();
  const earlier = readNote("sessionStorage", UNSAVED_KEY);
  const backups = [earlier, backupOf(writes)].filter(Boolean);
  return !writes.length || writeNote("sessionStorage", UNSAVED_KEY, backups.join("\n"));
}

/** Saves what a reload carried over. If storage still fails, it waits for another try. */
export async function saveCarriedOver(backups: string): Promise<void> {
  for (const backup of backups.split("\n")) await restoreFrom(new Blob([backup]));
  writeNote("sessionStorage", UNSAVED_KEY);
}

function Reload(): VNode {
  const [isWarned, setWarned] = useState(false);
  return (
    <button
      type="button"
      class="grow"
      onClick={() => (carryOver() || isWarned ? location.reload() : setWarned(true))}
    >
      {isWarned ? "Reload and lose unsaved results" : "Reload"}
    </button>
  );
}

export const BackUpOrReload = (): VNode => <BackupButtons beside={<Reload />} />;

export function Rescue(): VNode {
  return (
    <>
      {storageFault.value && (
        <p>
          Fizzle is holding your latest results and keeps trying to save them. Closing it would lose them, so
          back up first.
        </p>
      )}
      <BackupButtons />
      <div class="row">
        <Reload />
      </div>
    </>
  );
}
