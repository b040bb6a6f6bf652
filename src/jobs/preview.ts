// Reads what is being imported, and says what saving it would do.
import type { Draft, Parcel, Shelf } from "../app/import-homes.ts";
import {
  type Effect,
  effectsAmong,
  type ImportPlan,
  type Placing,
  place,
  planImport,
} from "../app/import-plan.ts";
import { isTableDice } from "../dice/variables.ts";
import { mistakesIn } from "../engine/procedure/mistakes.ts";
import { readSteps } from "../engine/procedure/read-steps.ts";
import type { CollectionDraft, TableDraft } from "../tables/draft.ts";
import type { TableSettings } from "../tables/import/choices.ts";
import { type Findings, linkAll, readSource, type Source } from "../tables/import/index.ts";
import { excerpt, Unreadable } from "../tables/import/limits.ts";
import { stemOf } from "../tables/import/naming.ts";
import { tidyDie } from "../tables/import/range.ts";
import type { Found, Question, Role } from "../tables/import/reading.ts";
import { type Review, reviewTable } from "../tables/review.ts";
import { rangeLabel } from "../tables/span.ts";

export interface ImportFile extends Required<Source> {
  into?: string;
  updates?: boolean;
}

/** What saving would do to a table or procedure that is there already. */
export type Update = "same" | "replaced" | Required<Effect>["rows"];

export interface PreviewTable extends Review {
  name: string;
  die: string;
  noRepeats?: boolean;
  isLeftOut?: boolean;
  count: number;
  firstRows: { range: string; text: string; line?: number }[];
  /** The place of its section, and its own name within that. */
  section: number;
  part: string;
  update?: Update;
}

export interface FilePreview {
  /** Why it could not be read. */
  refusal?: string;
  lines: string[];
  roles: (Role | undefined)[];
  /** By line, the range of the row that starts there. */
  ranges: (string | undefined)[];
  questions: Question[];
  notes: string[];
  sections: { marks: string[]; choice?: number; question?: Question }[];
  tables: PreviewTable[];
  procedures: { name: string; text: string; problems: string[]; update?: Update }[];
  homes: { name: string; credit?: string; licence?: string; hasNamesakes: boolean }[];
}

const SHOWN_ROWS = 200;
const SHOWN_NOTES = 5;
const NOTHING: Findings = { lines: [], roles: [], sections: [], procedures: [], questions: [], notes: [] };

interface Read {
  findings: Findings;
  refusal?: string;
}

let shelf: Shelf = { collections: [], stored: [], others: [] };
let last: { files: ImportFile[]; read: Read[] } | undefined;

/** The library is large and seldom changes, so it is sent only when it has. */
export function setShelf(next: Shelf): void {
  const namesIn = ({ stored }: Shelf) => stored.map(({ name }) => name).join("\n");
  if (namesIn(next) !== namesIn(shelf)) last = undefined;
  shelf = next;
}

/** All that changes how a file is read. A table's name or switch does not. */
const readingKey = ({ fileName, choices: { pins, answers, sections } }: ImportFile): string =>
  JSON.stringify([fileName, pins, answers, sections.map(({ marks, reading }) => [marks, reading])]);

function readAll(files: ImportFile[]): Read[] {
  const isSame = (old: ImportFile, at: number) =>
    old.text === files[at]?.text && readingKey(old) === readingKey(files[at]);
  if (last?.files.length === files.length && last.files.every(isSame)) return last.read;
  const read = files.map((file): Read => {
    try {
      return { findings: readSource(file) };
    } catch (error) {
      if (error instanceof Unreadable) return { findings: NOTHING, refusal: error.message };
      throw error;
    }
  });
  linkAll(
    read.map(({ findings }) => findings),
    shelf.stored.map(({ name }) => name),
  );
  last = { files, read };
  return read;
}

/** Links in the file go on knowing a renamed table by the name that it had. */
function settled(table: TableDraft, { name, die, noRepeats = table.noRepeats }: TableSettings): TableDraft {
  const renamed = name?.trim() ? { name: name.trim(), alias: table.alias ?? table.name } : {};
  return { ...table, ...renamed, die: die && isTableDice(die) ? tidyDie(die) : table.die, noRepeats };
}

interface Entry {
  found: Found;
  draft: TableDraft;
  section: number;
  isLeftOut?: boolean;
}

function entriesOf({ sections }: Findings, { choices }: ImportFile): Entry[] {
  return sections.flatMap(({ tables, choice = -1 }, section) =>
    tables.map((found) => {
      const settings = choices.sections[choice]?.tables[found.part ?? ""] ?? {};
      return { found, section, draft: settled(found.table, settings), isLeftOut: settings.isLeftOut };
    }),
  );
}

function parcelsOf(
  { procedures, isExact }: Findings,
  entries: Entry[],
  { fileName, into, updates }: ImportFile,
): Parcel[] {
  const ofFile = stemOf(fileName) ? { name: stemOf(fileName) } : undefined;
  const parcels = new Map<CollectionDraft | undefined, Parcel>();
  const add = (draft: Draft, collection = ofFile) => {
    if (!parcels.get(collection)?.drafts.push(draft))
      parcels.set(collection, { collection, drafts: [draft], isSent: isExact, into, updates });
  };
  for (const { procedure, collection } of procedures) add(procedure, collection);
  for (const { draft, found, isLeftOut } of entries) if (!isLeftOut) add(draft, found.collection);
  return [...parcels.values()];
}

function placeAll(files: ImportFile[]): {
  read: Read[];
  entries: Entry[][];
  placing: Placing;
  fileOfHome: number[];
} {
  const read = readAll(files);
  const entries = read.map(({ findings }, at) => entriesOf(findings, files[at] as ImportFile));
  const parcels = read.flatMap(({ findings }, file) =>
    parcelsOf(findings, entries[file] ?? [], files[file] as ImportFile).map((parcel) => ({
      ...parcel,
      file,
    })),
  );
  return { read, entries, placing: place(parcels, shelf), fileOfHome: parcels.map(({ file }) => file) };
}

function previewTable({ found, draft, section, isLeftOut }: Entry): PreviewTable {
  const { problems, betterDie } = reviewTable(draft);
  const { notes, lines, part = "" } = found;
  const more =
    notes.length > SHOWN_NOTES ? [`There are ${notes.length - SHOWN_NOTES} more notes like these.`] : [];
  const firstRows = draft.rows
    .slice(0, SHOWN_ROWS)
    .map((row, at) => ({ range: rangeLabel(row), text: excerpt(row.text, 2000), line: lines?.[at] }));
  const { name, die, noRepeats, rows } = draft;
  return {
    name,
    die,
    noRepeats,
    isLeftOut,
    count: rows.length,
    firstRows,
    section,
    part,
    betterDie,
    problems: [...problems, ...notes.slice(0, SHOWN_NOTES), ...more],
  };
}

function rangesByLine(entries: Entry[]): FilePreview["ranges"] {
  const ranges: FilePreview["ranges"] = [];
  for (const { found, draft } of entries)
    found.lines?.forEach((line, at) => {
      const row = draft.rows[at];
      if (row && line !== undefined) ranges[line] ??= rangeLabel(row);
    });
  return ranges;
}

function procedureProblems(text: string, headingLine: number): string[] {
  const { steps, lines } = readSteps(text, "", () => undefined);
  return mistakesIn(steps)
    .slice(0, SHOWN_NOTES)
    .map(({ place, problem }) => `Line ${headingLine + 1 + (lines[place] ?? 0)}: ${problem}`);
}

export function preview(files: ImportFile[]): FilePreview[] {
  const { read, entries, placing, fileOfHome } = placeAll(files);
  const effectOf = effectsAmong(placing.items, shelf);
  const placed = new Map(placing.items.map((item) => [item.draft, item]));
  function outcome(draft: Draft): { name: string; update?: Update } {
    const item = placed.get(draft);
    if (!item?.old) return { name: item?.name ?? draft.name };
    const { record, rows } = effectOf(item);
    return { name: item.name, update: record ? (rows ?? "replaced") : "same" };
  }
  return read.map(
    ({ findings: { lines, roles, questions, notes, sections, procedures }, refusal }, file) => ({
      refusal,
      lines: lines.map((line) => excerpt(line, 400)),
      roles,
      ranges: rangesByLine(entries[file] ?? []),
      questions,
      notes: notes.slice(0, SHOWN_NOTES),
      sections: sections.map(({ marks, choice, question }) => ({ marks, choice, question })),
      tables: (entries[file] ?? []).map((entry) => ({ ...previewTable(entry), ...outcome(entry.draft) })),
      procedures: procedures.map(({ procedure, line }) => ({
        text: excerpt(procedure.text.replace(/^\n+/, ""), 4000),
        problems: procedureProblems(procedure.text, line),
        ...outcome(procedure),
      })),
      homes: placing.homes
        .filter((_, at) => fileOfHome[at] === file)
        .map(({ collection: { name, credit, licence }, hasNamesakes }) => ({
          name,
          credit,
          licence,
          hasNamesakes,
        })),
    }),
  );
}

/** Every way to read one section, for the player who asks. */
export const waysToRead = (files: ImportFile[], file: number, section: number): Question | undefined =>
  readAll(files)[file]?.findings.sections[section]?.allWays();

export const plan = (files: ImportFile[]): ImportPlan => planImport(placeAll(files).placing, shelf);
