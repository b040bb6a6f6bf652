// Keeps the preview up with the draft. One job runs at a time, and edits made meanwhile are read as one.
import { computed, effect, signal } from "@preact/signals";
import type { Shelf } from "../../app/import-homes.ts";
import { shelf } from "../../app/importing.ts";
import type { FilePreview, ImportFile } from "../../jobs/preview.ts";
import { runJob } from "../../jobs/run-job.ts";
import { files } from "./draft.ts";
import { readable } from "./pages.ts";

interface Shown {
  /** What it is a preview of. */
  of?: ImportFile[];
  previews: FilePreview[];
  problem?: string;
}

export const shown = signal<Shown>({ previews: [] });
export const isStale = computed(() => shown.value.of !== files.value);

export const forReading = (all: ImportFile[]): Promise<ImportFile[]> =>
  Promise.all(all.map(async (file) => ({ ...file, text: await readable(file.text, file.fileName) })));

let isRunning = false;
let sent: Shelf | undefined;

async function catchUp(): Promise<void> {
  if (isRunning) return;
  isRunning = true;
  while (shown.peek().of !== files.peek() || sent !== shelf.peek()) {
    const [of, library] = [files.peek(), shelf.peek()];
    try {
      const previews = await runJob(
        "preview",
        of.some(({ text }) => text.trim()) ? await forReading(of) : [],
        sent === library ? undefined : library,
      );
      shown.value = { of, previews };
      sent = library;
    } catch (error) {
      shown.value = { of, previews: [], problem: (error as Error).message };
      // The worker may have been lost, and the library with it.
      sent = undefined;
      if (of === files.peek()) break;
    }
  }
  isRunning = false;
}

/** Until the function that it gives is called. */
export function keepPreviewing(): () => void {
  sent = undefined;
  return effect(() => {
    if (files.value && shelf.value) queueMicrotask(catchUp);
  });
}
