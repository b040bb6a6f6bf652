// Work that can take longer than a frame runs here, off the page's thread.
import type { Shelf } from "../app/import-homes.ts";
import { writeBackup } from "../storage/backup.ts";
import type { Write } from "../storage/change.ts";
import { bringBackHistory, type Clearing, clearHistory } from "../storage/clear-history.ts";
import { readBackup } from "../storage/read-backup.ts";
import { restore } from "../storage/restore.ts";
import type { Bundle } from "../tables/draft.ts";
import type { Format } from "../tables/export.ts";
import type { ImportFile } from "./preview.ts";

const progress = (fraction: number): void => postMessage({ progress: fraction });

/** The readers load only when import opens. */
async function importer(shelf?: Shelf) {
  const module = await import("./preview.ts");
  if (shelf) module.setShelf(shelf);
  return module;
}

const jobs = {
  preview: async (files: ImportFile[], shelf?: Shelf) => (await importer(shelf)).preview(files),
  planImport: async (files: ImportFile[], shelf: Shelf) => (await importer(shelf)).plan(files),
  waysToRead: async (files: ImportFile[], file: number, section: number) =>
    (await importer()).waysToRead(files, file, section),
  export: async (bundles: Bundle[], format: Format) =>
    (await import("../tables/export.ts")).exportFiles(bundles, format),
  backUp: (unsaved: Write[], inMemory: Write[]) => writeBackup(unsaved, inMemory, progress),
  async restore(source: Blob) {
    const { contents, damaged } = readBackup(new FileReaderSync().readAsText(source));
    return { report: await restore(contents, progress), damaged };
  },
  clearHistory: (deletion: Clearing) => clearHistory(deletion, progress),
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
