import type { VNode } from "preact";
import { storageFault } from "../../storage/status.ts";
import { BackupButtons } from "./backing-up.tsx";

export function Rescue(): VNode {
  return (
    <>
      {storageFault.value && (
        <p>
          Fizzle is holding your latest results and keeps trying to save them. A reload may cure the fault but
          would lose them, so back up first.
        </p>
      )}
      <BackupButtons />
      <button type="button" onClick={() => location.reload()}>
        Reload
      </button>
    </>
  );
}
