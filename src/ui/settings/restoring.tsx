import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { plural } from "../../dice/wording.ts";
import { runJob } from "../../jobs/run-job.ts";
import { announce } from "../../storage/loading.ts";
import { STORES, type Store } from "../../storage/records.ts";
import type { Restored } from "../../storage/restore.ts";
import { sync } from "../../storage/sync.ts";
import { BigText } from "../controls/big-text.tsx";
import { FileButton } from "../controls/file-button.tsx";
import { useTask } from "../controls/task.tsx";

const NOUNS: [Store, string][] = [
  ["history", "roll"],
  ["favourites", "favourite"],
  ["casters", "caster"],
  ["tables", "table"],
  ["decks", "no-repeat draw"],
  ["setups", "setup"],
  ["settings", "setting"],
];

const inWords = (tally: Restored["added"]): string =>
  NOUNS.flatMap(([store, noun]) => (tally[store] ? plural(tally[store], noun) : [])).join(", ");

async function restoreFrom(source: Blob): Promise<string> {
  await sync();
  const { added, updated, kept, damaged } = await runJob("restore", source).catch((error: Error) => {
    throw new Error(`${error.message} Nothing was changed.`);
  });
  await announce(STORES);
  return [
    inWords(added) ? `Added ${inWords(added)}.` : "Nothing new to add.",
    inWords(updated) && `Took the backup's newer version of ${inWords(updated)}.`,
    (updated.casters || updated.tables) &&
      "The casters and tables that it replaced are kept, marked “before restore”.",
    inWords(kept) && `Kept your newer version of ${inWords(kept)}.`,
    damaged && `Skipped ${plural(damaged, "damaged record")}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function RestoreControls(): VNode {
  const { isBusy, status, start } = useTask();
  const [pasted, setPasted] = useState<string>();
  const restore = (source: Blob) => start("Restoring…", () => restoreFrom(source));
  return (
    <>
      <div class="row">
        <FileButton label="Restore a file" onFile={restore} />
        <button
          type="button"
          class="grow"
          aria-expanded={pasted !== undefined}
          onClick={() => setPasted(pasted === undefined ? "" : undefined)}
        >
          Paste a backup
        </button>
      </div>
      {pasted !== undefined && (
        <>
          <BigText
            label="Backup text"
            placeholder="Paste a copied backup here"
            value={pasted}
            onInput={setPasted}
          />
          <button
            type="button"
            disabled={isBusy || !pasted.trim()}
            onClick={() => restore(new Blob([pasted]))}
          >
            Restore
          </button>
        </>
      )}
      {status}
    </>
  );
}
