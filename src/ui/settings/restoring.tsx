import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { runJob } from "../../jobs/run-job.ts";
import { announce } from "../../storage/loading.ts";
import type { Report } from "../../storage/merge/report.ts";
import { STORES } from "../../storage/records.ts";
import { sync } from "../../storage/sync.ts";
import { BigText } from "../controls/big-text.tsx";
import { FileButton } from "../controls/file-button.tsx";
import { useTask } from "../controls/task.tsx";
import { RestoreReport, showReport } from "./restore-report.tsx";

export async function restoreFrom(source: Blob): Promise<{ report: Report; damaged: number }> {
  await sync();
  const restored = await runJob("restore", source).catch((error: Error) => {
    throw new Error(`${error.message} Nothing was changed.`);
  });
  await announce(STORES);
  return restored;
}

export function RestoreControls(): VNode {
  const { isBusy, status, start } = useTask();
  const [pasted, setPasted] = useState<string>();
  const restore = (source: Blob) =>
    start("Restoring…", async () => {
      const { report, damaged } = await restoreFrom(source);
      showReport(report, damaged);
      setPasted(undefined);
      return undefined;
    });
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
      {status || <RestoreReport />}
    </>
  );
}
