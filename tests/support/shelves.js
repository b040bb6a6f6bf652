import { toMarkdown } from "../../src/tables/export/markdown.ts";
import { listTable } from "./play.js";

const THINGS = "Beasts Rumours Traps Relics Omens Inns Roads Storms Guilds Ruins".split(" ");

/** A file of books of twenty-row tables. Every book has the same names, and each table links to the next. */
export function shelvesText(books, tablesInEach) {
  const nameAt = (place) => `${THINGS[place % THINGS.length]} ${Math.floor(place / THINGS.length) + 1}`;
  const tableAt = (book, place) =>
    listTable(
      nameAt(place),
      ...Array.from({ length: 19 }, (_, row) => `Entry b${book}t${place}r${row + 1}, met by the old mill`),
      place + 1 < tablesInEach ? `Then [[${nameAt(place + 1)}]]` : "The end",
    );
  return toMarkdown(
    Array.from({ length: books }, (_, book) => ({
      collection: { name: `Book ${book + 1}` },
      tables: Array.from({ length: tablesInEach }, (_, place) => tableAt(book + 1, place)),
      procedures: [],
    })),
  );
}
