// Records what the player says about a file's lines and tables.
import type { FilePreview, PreviewTable } from "../../jobs/preview.ts";
import {
  around,
  type Choices,
  placeOf,
  type SectionChoice,
  type TableSettings,
} from "../../tables/import/choices.ts";
import type { Role } from "../../tables/import/reading.ts";
import { changeFile, files } from "./draft.ts";
import { shown } from "./previewing.ts";

const previewOf = (file: number): FilePreview | undefined => shown.value.previews[file];

function choose(file: number, change: (choices: Choices) => Partial<Choices>): void {
  changeFile(file, ({ choices }) => ({ choices: { ...choices, ...change(choices) } }));
}

export function answer(file: number, question: string, option: string): void {
  choose(file, ({ answers }) => ({ answers: { ...answers, [question]: option } }));
}

export const isPinned = (file: number, line: number): boolean =>
  !!files.value[file]?.choices.pins.some((pin) => placeOf(pin, previewOf(file)?.lines ?? []) === line);

/** Without a role, the readers decide again. */
export function setRole(file: number, line: number, role?: Role): void {
  const lines = previewOf(file)?.lines ?? [];
  // A long text takes a while to read again, so the line shows its role at once.
  const previews = shown.value.previews.map((preview, at) =>
    role && at === file ? { ...preview, roles: preview.roles.toSpliced(line, 1, role) } : preview,
  );
  shown.value = { ...shown.value, previews };
  choose(file, ({ pins }) => ({
    pins: [
      ...pins.filter((pin) => placeOf(pin, lines) !== line),
      ...(role ? [{ line, around: around(lines, line), role }] : []),
    ],
  }));
}

/** The place of the choice about a section. It may be newer than the preview. */
function placeOfChoice(file: number, section: number, choices: SectionChoice[]): number {
  const { marks, choice } = previewOf(file)?.sections[section] ?? {};
  const known = shown.value.of?.[file]?.choices.sections.length ?? 0;
  const fresh = choices.findIndex((other, place) => place >= known && `${other.marks}` === `${marks}`);
  return choice ?? (fresh < 0 ? choices.length : fresh);
}

function changeSection(
  file: number,
  section: number,
  change: (old: SectionChoice) => Partial<SectionChoice>,
): void {
  const marks = previewOf(file)?.sections[section]?.marks ?? [];
  choose(file, ({ sections }) => {
    const place = placeOfChoice(file, section, sections);
    const old = { tables: {}, ...sections[place], marks };
    return { sections: sections.toSpliced(place, 1, { ...old, ...change(old) }) };
  });
}

export const setReading = (file: number, section: number, reading?: string): void =>
  changeSection(file, section, () => ({ reading }));

type Which = Pick<PreviewTable, "section" | "part">;

export function settingsOf(file: number, { section, part }: Which): TableSettings {
  const sections = files.value[file]?.choices.sections ?? [];
  return sections[placeOfChoice(file, section, sections)]?.tables[part] ?? {};
}

export function setTable(file: number, { section, part }: Which, settings: TableSettings): void {
  changeSection(file, section, ({ tables }) => ({
    tables: { ...tables, [part]: { ...tables[part], ...settings } },
  }));
}
