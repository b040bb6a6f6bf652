import type { VNode } from "preact";
import { storageFault } from "../../storage/status.ts";
import { lazy } from "./lazy.tsx";
import { openSheet } from "./sheet.ts";

export const Rescue = lazy(() => import("../settings/rescue.tsx"), "Rescue");

const CAUSES: Record<string, string> = {
  QuotaExceededError: "storage is full",
  SecurityError: "this browser blocks storage",
  VersionError: "a newer Fizzle has taken over",
};

export function StorageNotice(): VNode | null {
  if (!storageFault.value) return null;
  return (
    <div class="notice problem">
      <p role="alert">Results are not saved: {CAUSES[storageFault.value] ?? "storage is not answering"}.</p>
      <button type="button" onClick={() => openSheet("Not saved", () => <Rescue />)}>
        Keep them
      </button>
    </div>
  );
}
