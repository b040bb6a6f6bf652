import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { deleteForGood, type Waiting } from "../../app/recently-deleted.ts";
import { Switch } from "../controls/fields.tsx";
import { closeSheet, openSheet } from "../shell/sheet.ts";
import { toast, warn } from "../shell/toast.tsx";

/** The switch makes this the third tap, and in a third place: no pair of taps gets here. */
function ForGood({ deletions, onGone }: { deletions: Waiting[]; onGone(): void }): VNode {
  const [isSure, setSure] = useState(false);
  const [first, second] = deletions;
  function erase(): void {
    closeSheet();
    deleteForGood(deletions)
      .then(
        () => toast("Deleted for good."),
        (error: Error) => warn(error.message),
      )
      .then(onGone);
  }
  return (
    <>
      <p>
        <b>{second ? `All ${deletions.length} things` : first?.name}</b> will be gone from this device, with
        no Undo. Backups that you have already made do not change.
      </p>
      <Switch label="I am sure" isOn={isSure} onChange={setSure} />
      <button type="button" class="for-good" disabled={!isSure} onClick={erase}>
        Delete for good
      </button>
    </>
  );
}

export function askToDeleteForGood(deletions: Waiting[], onGone: () => void): void {
  openSheet("Delete for good?", () => <ForGood deletions={deletions} onGone={onGone} />);
}
