import type { VNode } from "preact";
import { library, nameOf } from "../../app/library.ts";
import { variablesIn } from "../../dice/variables.ts";
import { follow } from "../../tables/links.ts";
import {
  type Link,
  linkWords,
  onOneLine,
  type Piece,
  plainDice,
  plainText,
  splitName,
  type Text,
} from "../../tables/text.ts";
import { pathTo } from "./items.tsx";

const LONGEST_PREVIEW = 400;

function Linked({ link, collection }: { link: Link; collection: string }): VNode {
  const [only, another] = follow(link, collection, library.value).matches;
  const words = linkWords(link, nameOf);
  if (only && !another) return <a href={`#/${pathTo(only.id)}`}>{words}</a>;
  if (variablesIn(link.name).length) return <em>{words}</em>;
  return <>{`${words} (${another ? "several tables have this name" : "missing table"})`}</>;
}

/** Cuts pieces at the end of the row's name, if it has one. */
function nameAndRest(row: Text): [name: Piece[], rest: Piece[]] {
  const pieces = row.pieces ?? [row.text];
  const at = pieces.findIndex((piece) => typeof piece === "string" && piece.includes("\n"));
  if (at < 0 || !splitName(plainText(row))[1]) return [[], pieces];
  const [end = "", ...rest] = `${pieces[at]}`.split("\n");
  return [
    [...pieces.slice(0, at), end],
    [rest.join("\n"), ...pieces.slice(at + 1)],
  ];
}

/** A row's name and description, with links that can be followed. */
export function RowText({ row, collection }: { row: Text; collection: string }): VNode {
  const [name, rest] = nameAndRest(row);
  function show(piece: Piece, index: number): VNode | string {
    if (typeof piece === "string") return piece;
    if (piece.kind === "link") return <Linked key={index} link={piece} collection={collection} />;
    return piece.offered ?? <em key={index}>{plainDice(piece.formula)}</em>;
  }
  return (
    <span class="grow row-text">
      {name.length > 0 && <b>{name.map(show)} </b>}
      {rest.map(show)}
    </span>
  );
}

export const readable = (row: Text): string => onOneLine(plainText(row, nameOf).slice(0, LONGEST_PREVIEW));
