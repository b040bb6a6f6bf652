import type { VNode } from "preact";
import { runJob } from "../../jobs/run-job.ts";
import { copyText, goesToShareSheet, textFile } from "../../pwa/share.ts";
import { recallAll } from "../../storage/memory.ts";
import { STORES } from "../../storage/records.ts";
import { setSetting } from "../../storage/settings.ts";
import { storageFault } from "../../storage/status.ts";
import { unsavedWrites } from "../../storage/sync.ts";
import { deliver, useTask } from "../controls/task.tsx";

const COPIED = "Copied. Paste it into Settings in the other Fizzle, or keep it in a note.";
const UNCONFIRMED =
  "Sent to the clipboard. Android can drop a long text without saying so, so this does not count as a backup. Paste it to check, or use Back up.";
const PARTIAL = " Storage could not be read, so it holds only what Fizzle has open.";

/** Copying a large library to the worker takes time, so memory is sent only if the database fails. */
async function makeBackup(): Promise<{ blob: Blob; isPartial: boolean }> {
  const stored = storageFault.peek() ? undefined : await runJob("backUp", unsavedWrites(), []);
  if (stored && !stored.isPartial) return stored;
  const inMemory = STORES.flatMap((store) =>
    recallAll(store).map((record) => ({ store, id: record.id, record })),
  );
  return runJob("backUp", unsavedWrites(), inMemory);
}

const noteBackup = (): void => setSetting("lastBackup", Date.now());

async function toFile(): Promise<string | undefined> {
  const { blob, isPartial } = await makeBackup();
  const localTime = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000);
  const name = `fizzle-backup-${localTime.toISOString().slice(0, 10)}`;
  const asText = textFile(name, blob);
  const file = goesToShareSheet(asText)
    ? asText
    : new File([blob], `${name}.json`, { type: "application/json" });
  const isSent = await deliver(file, isPartial ? undefined : noteBackup);
  return isSent ? `Backed up to “${file.name}”.${isPartial ? PARTIAL : ""}` : undefined;
}

async function toClipboard(): Promise<string> {
  const making = makeBackup();
  const copy = await copyText(making.then(({ blob }) => blob));
  if (!copy) throw new Error("This browser does not allow copying here. Back up to a file instead.");
  const { isPartial } = await making;
  if (copy.isConfirmed && !isPartial) noteBackup();
  return (copy.isConfirmed ? COPIED : UNCONFIRMED) + (isPartial ? PARTIAL : "");
}

/** `beside` takes the place of Copy as text. */
export function BackupButtons({ beside }: { beside?: VNode }): VNode {
  const { isBusy, status, start } = useTask();
  return (
    <>
      <div class="row">
        <button
          type="button"
          class="answer grow"
          disabled={isBusy}
          onClick={() => start("Backing up…", toFile)}
        >
          Back up
        </button>
        {beside ?? (
          <button
            type="button"
            class="grow"
            disabled={isBusy}
            onClick={() => start("Backing up…", toClipboard)}
          >
            Copy as text
          </button>
        )}
      </div>
      {status}
    </>
  );
}
