// Work that can take longer than a frame runs here, off the page's thread.
import { writeBackup } from "../storage/backup.ts";
import type { Write } from "../storage/change.ts";
import { bringBackHistory, clearHistory } from "../storage/clear-history.ts";
import { readBackup } from "../storage/read-backup.ts";
import { restore } from "../storage/restore.ts";
import { exportFiles } from "../tables/export.ts";
import { preview } from "./preview.ts";

const progress = (fraction: number): void => postMessage({ progress: fraction });

const jobs = {
  preview,
  export: exportFiles,
  backUp: (unsaved: Write[], inMemory: Write[]) => writeBackup(unsaved, inMemory, progress),
  async restore(source: Blob) {
    const { contents, damaged } = readBackup(new FileReaderSync().readAsText(source));
    return { report: await restore(contents, progress), damaged };
  },
  clearHistory: (deletion: string) => clearHistory(deletion, progress),
  bringBackHistory: (deletion: string) => bringBackHistory(deletion, progress),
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
