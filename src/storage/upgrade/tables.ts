import { isTableDice } from "../../dice/variables.ts";
import { games } from "../../rules/games.ts";
import type { RowDraft } from "../../tables/draft.ts";
import { directoryOf } from "../../tables/links.ts";
import { withLooseDice } from "../../tables/loose-dice.ts";
import { readAgain } from "../../tables/roll-again.ts";
import { type Row, spanOnly, type Table } from "../../tables/table.ts";
import { mapLinks, type Piece, type Text, typedText } from "../../tables/text.ts";
import { OWN_COLLECTION, type Records, type StoredTable } from "../records.ts";
import { attempt, idMaker, type OldDeck, type OldTable } from "./version-1.ts";

const OLD_BRACKETS = /\[\[([^[\]\n]{1,300})\]\]/;
const SHORTEST_ID = 8;
const DRAWN_LABEL_LENGTH = 40;

type ReadText = (text: string) => Text;

const builtIns = (): Table[] => games.flatMap(({ tables }) => tables.map(({ table }) => table));

/** Reads rows as version 1 did, where `[[Gems#id]]` held its target in the text. */
export function textReader(tables: OldTable[]): ReadText {
  const own = tables.map(({ id, name }) => ({ id, name: `${name}`, collection: OWN_COLLECTION }));
  const directory = directoryOf(own, builtIns());
  function readBrackets(inside: string): Piece {
    if (isTableDice(inside)) return { kind: "dice", formula: inside };
    const [, name = "", target = ""] = /^(.*)#([\w-]+)$/.exec(inside) ?? [];
    // "Loot #2" is a name.
    if (directory.byId(target) || target.length >= SHORTEST_ID) return { kind: "link", name, target };
    // Of several with one name, the first was rolled.
    const [first, another] = directory.called(inside);
    return { kind: "link", name: inside, ...(another && { target: first?.id }) };
  }
  return (old) => {
    const pieces = old
      .split(OLD_BRACKETS)
      .flatMap((piece, index) => (index % 2 ? readBrackets(piece) : withLooseDice(piece)))
      .filter(Boolean);
    if (pieces.every((piece) => typeof piece === "string")) return { text: old };
    return { text: typedText({ text: old, pieces }), pieces };
  };
}

function rowsOf(table: OldTable): (RowDraft & { id: string })[] {
  const idFor = idMaker();
  return (JSON.parse(table.rows) as RowDraft[]).map((row) => ({ ...row, id: idFor(`r${row.min}`) }));
}

/** A house version is known by the name that it was given, or by having the original's rows. */
function originalOf({ name, die }: OldTable, rows: Row[]): Table | undefined {
  const isCopy = (original: Table) =>
    original.die === die &&
    original.rows.length === rows.length &&
    original.rows.every((row, place) => row.text === rows[place]?.text);
  return builtIns().find((original) => name.startsWith(`${original.name} (house)`) || isCopy(original));
}

/** A row that the player left alone is the original's, and its links stay in the original's game. */
function asInOriginal(row: Row, original: Table): Row {
  const same = original.rows.find(({ id, text }) => id === row.id && text === row.text);
  if (!same) return row;
  const game = directoryOf(builtIns().filter(({ collection }) => collection === original.collection));
  const bound = mapLinks(same, (link) => ({ ...link, target: game.called(link.name)[0]?.id }));
  const { open: _, ...words } = bound;
  return { ...words, ...spanOnly(row) };
}

/** Rows that cannot be read stay as they are, and the table shows as damaged. */
export function upgradeTable(old: OldTable, readText: ReadText, noRepeats: boolean): StoredTable {
  const rows = attempt(() =>
    rowsOf(old).map(({ id, text, ...span }): Row => {
      const words = readText(text);
      const again = readAgain(words.text);
      return { id, ...spanOnly(span), ...(again ? { text: words.text, again } : words) };
    }),
  );
  const original = rows && originalOf(old, rows);
  const { noRepeats: _, ...head } = old;
  return {
    ...head,
    collection: OWN_COLLECTION,
    ...(noRepeats && { noRepeats }),
    ...(original && { copyOf: original.id }),
    rows: rows ? JSON.stringify(original ? rows.map((row) => asInOriginal(row, original)) : rows) : old.rows,
  };
}

/** A drawn row that has since been renumbered is found by its words. Without a table, its total has to do. */
export function upgradeDeck({ marks, ...deck }: OldDeck, table: OldTable | undefined): Records["decks"] {
  const rows = table && attempt(() => rowsOf(table));
  const ids = new Map<string, string>();
  for (const { id, min, text } of rows?.toReversed() ?? []) {
    const label = text.slice(0, DRAWN_LABEL_LENGTH);
    ids.set(`${min}|${label}`, id).set(`|${label}`, id);
  }
  const drawn = new Map<string, string>();
  for (const { id: markId, row, label } of marks) {
    const id = rows ? (ids.get(`${row}|${label}`) ?? ids.get(`|${label}`)) : `r${row}`;
    if (id) drawn.set(id, markId.replace(/\.\d+$/, ""));
  }
  return { ...deck, drawn: [...drawn].map(([id, by]) => ({ id, by })) };
}
