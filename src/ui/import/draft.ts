// What is being imported, with the player's choices about it. It is stored, so that a reload loses nothing.
import { computed, signal } from "@preact/signals";
import type { ImportFile } from "../../jobs/preview.ts";
import { put, remove, together } from "../../storage/change.ts";
import { recall } from "../../storage/memory.ts";
import { commit } from "../../storage/sync.ts";
import { NO_CHOICES } from "../../tables/import/choices.ts";
import { toast } from "../shell/toast.tsx";

const MAX_BYTES = 5 * 1024 * 1024;
const MAX_FILES = 200;
const TOO_LARGE = "This is over 5 MB, which is the limit. Split it into smaller parts.";
const CHOICES = "import choices";
const BLANK: ImportFile = { text: "", fileName: "", choices: NO_CHOICES };

/** Each text is a record of its own, so that a tap does not write megabytes again. */
const textId = (place: number): string => (place ? `import ${place}` : "import");

function storedChoices(): Partial<ImportFile>[] {
  try {
    return [...JSON.parse(recall("drafts", CHOICES)?.text ?? "[{}]")];
  } catch {
    return [{}];
  }
}

/** There is always one, if only a blank one. */
export const files = computed((): ImportFile[] =>
  storedChoices().map((file, place) => ({
    ...BLANK,
    ...file,
    text: recall("drafts", textId(place))?.text ?? "",
  })),
);

/** Why the last thing that was offered was not taken. */
export const refusal = signal<string>();

function store(next: ImportFile[], field?: string): void {
  const before = files.peek();
  const texts = Array.from({ length: Math.max(before.length, next.length) }, (_, place) => {
    const [id, text = ""] = [textId(place), next[place]?.text];
    if (text === before[place]?.text) return [];
    return text ? put("drafts", { id, text }) : remove("drafts", id);
  });
  const choices = JSON.stringify(next.map(({ text: _, ...rest }) => rest));
  refusal.value = undefined;
  commit(
    together([
      ...texts.flat(),
      next.length ? put("drafts", { id: CHOICES, text: choices }) : remove("drafts", CHOICES),
    ]),
    field,
  );
}

export const discardDraft = (): void => store([]);

export function changeFiles(change: (file: ImportFile, place: number) => Partial<ImportFile>): void {
  store(files.peek().map((file, place) => ({ ...file, ...change(file, place) })));
}

export const changeFile = (place: number, change: (file: ImportFile) => Partial<ImportFile>): void =>
  changeFiles((file, at) => (at === place ? change(file) : {}));

/** Whether any line near the start or the end has survived. If none has, the old choices are about something else. */
function isEditOf(before: string, text: string): boolean {
  const ends = [before.slice(0, 2000), before.slice(-2000)].flatMap((end) => end.split(/\r?\n/));
  return (
    !!text &&
    (Math.abs(text.length - before.length) === 1 ||
      ends.some((line) => line.trim().length > 3 && text.includes(line)))
  );
}

export function setText(place: number, text: string): void {
  if (text.length * 3 > MAX_BYTES && new Blob([text]).size > MAX_BYTES) {
    refusal.value = TOO_LARGE;
    return;
  }
  const edited = (file: ImportFile) =>
    isEditOf(file.text, text) ? { ...file, text } : { ...BLANK, into: file.into, text };
  store(
    files.peek().map((file, at) => (at === place ? edited(file) : file)),
    `drafts/${textId(place)}`,
  );
}

export function replaceFiles(next: ImportFile[], message: string): void {
  const before = files.peek();
  store(next);
  if (before.some(({ text }) => text)) toast(message, { label: "Undo", run: () => store(before) });
}

/** Unlike `file.text()`, this honours a UTF-16 byte-order mark. */
const textOf = (file: File): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`);
    reader.onerror = () => reject(new Error(`“${file.name}” could not be opened.`));
    reader.readAsText(file);
  });

export async function openFiles(chosen: File[] | Promise<File[]>): Promise<void> {
  try {
    const all = await chosen;
    if (!all.length) return;
    if (all.length > MAX_FILES)
      throw new Error(`That is over ${MAX_FILES} files, which is the limit. Choose fewer at a time.`);
    if (new Blob(all).size > MAX_BYTES) throw new Error(TOO_LARGE);
    if (all.every(({ size }) => !size)) throw new Error("This file is empty.");
    const read = all.map(async (file) => ({ ...BLANK, fileName: file.name, text: await textOf(file) }));
    replaceFiles(await Promise.all(read), "Replaced the text.");
  } catch (error) {
    refusal.value = (error as Error).message;
  }
}
