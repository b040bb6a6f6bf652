import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { storageFault, upgradeProgress } from "../../storage/status.ts";
import { readNote, UNSAVED_KEY } from "./browser-notes.ts";
import { lazy } from "./lazy.tsx";
import { openSheet } from "./sheet.ts";

const loadRescue = () => import("../settings/rescue.tsx");
export const Rescue = lazy(loadRescue, "Rescue");
const BackUpOrReload = lazy(loadRescue, "BackUpOrReload");

const CAUSES: Record<string, string> = {
  QuotaExceededError: "storage is full",
  SecurityError: "this browser blocks storage",
  VersionError: "a newer Fizzle has taken over",
};

/** A reload cures neither of these. It often cures a connection that Safari has lost. */
const LASTING = ["QuotaExceededError", "SecurityError"];

function useCarriedOver(): void {
  const isWorking = !storageFault.value;
  useEffect(() => {
    const backups = isWorking && readNote("sessionStorage", UNSAVED_KEY);
    if (backups)
      loadRescue()
        .then(({ saveCarriedOver }) => saveCarriedOver(backups))
        .catch(() => {});
  }, [isWorking]);
}

export function StorageNotice(): VNode | null {
  const fault = storageFault.value;
  useCarriedOver();
  if (upgradeProgress.value !== undefined)
    return (
      <div class="notice">
        <p id="upgrade">Bringing your data up to date…</p>
        <progress aria-labelledby="upgrade" value={upgradeProgress.value} />
      </div>
    );
  if (!fault) return null;
  return (
    <div class="notice problem">
      <p role="alert">Results are not saved: {CAUSES[fault] ?? "storage is not answering"}.</p>
      {LASTING.includes(fault) ? (
        <button type="button" onClick={() => openSheet("Not saved", () => <Rescue />)}>
          Keep them
        </button>
      ) : (
        <BackUpOrReload />
      )}
    </div>
  );
}
