import type { VNode } from "preact";
import { hasUpdate } from "../../pwa/offline.ts";
import { applyUpdate } from "../../pwa/update.ts";
import { unsavedCount } from "../../storage/status.ts";
import { sync } from "../../storage/sync.ts";
import { warn } from "../shell/toast.tsx";

async function update(): Promise<void> {
  await sync();
  if (unsavedCount.value) warn("Updating would lose what is not saved. Back up first, then reload.");
  else applyUpdate();
}

export function UpdateNotice(): VNode | false {
  return (
    hasUpdate.value && (
      <div class="notice">
        <p aria-live="polite">A new version is ready.</p>
        <button type="button" onClick={update}>
          Update
        </button>
      </div>
    )
  );
}
