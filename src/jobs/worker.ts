// Work that can take longer than a frame runs here, off the page's thread.
import { writeBackup } from "../storage/backup.ts";
import type { Write } from "../storage/change.ts";
import { clearHistory, putBack } from "../storage/clear-history.ts";
import { readBackup } from "../storage/read-backup.ts";
import type { Entry } from "../storage/records.ts";
import { restore } from "../storage/restore.ts";
import { exportFiles } from "../tables/export.ts";
import { preview } from "./preview.ts";

const progress = (fraction: number): void => postMessage({ progress: fraction });

let cleared: Entry[] = [];

const jobs = {
  preview,
  export: exportFiles,
  backUp: (unsaved: Write[], inMemory: Write[]) => writeBackup(unsaved, inMemory, progress),
  async restore(source: Blob) {
    const { contents, damaged } = readBackup(new FileReaderSync().readAsText(source));
    return { ...(await restore(contents, progress)), damaged };
  },
  async clearHistory() {
    cleared = await clearHistory();
  },
  async undoClear() {
    await putBack(cleared);
    cleared = [];
  },
};

export type Jobs = typeof jobs;

declare const FileReaderSync: new () => { readAsText(blob: Blob): string };

self.onmessage = async ({
  data: { id, job, input },
}: MessageEvent<{ id: number; job: keyof Jobs; input: never[] }>) => {
  try {
    postMessage({ id, output: await (jobs[job] as (...input: never[]) => unknown)(...input) });
  } catch (error) {
    const { name, message } = error as Error;
    postMessage({ id, error: name === "QuotaExceededError" ? "Storage is full." : message });
  }
};
