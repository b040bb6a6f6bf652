import { diceInWords } from "../dice/sums.ts";
import { replaceVariables } from "../dice/variables.ts";
import { bracketed } from "./brackets.ts";

export interface DicePiece {
  kind: "dice";
  /** Notation, which may hold variables. */
  formula: string;
  /** Dice outside brackets, as they were written. They are rolled only on a tap. */
  offered?: string;
}

export interface Link {
  kind: "link";
  /** It may hold variables: `(terrain) beasts`. */
  name: string;
  /** The id of its table or procedure, if that was known when the link was written. */
  target?: string;
  /** All that stood in the brackets, where that is more than the name. A table called exactly this wins. */
  written?: string;
  /** Formulas: how many rolls, what to add (with its sign), and the total to look up instead of rolling. */
  times?: string;
  modifier?: string;
  at?: string;
}

export type Piece = string | DicePiece | Link;

/** Text as it was typed, with what it was understood to hold. Plain text has no pieces. */
export interface Text {
  text: string;
  pieces?: Piece[];
}

/** The present name of the table or procedure with this id. */
export type NameOf = (id: string) => string | undefined;

export const isLink = (piece: Piece): piece is Link => typeof piece !== "string" && piece.kind === "link";

export const linksIn = ({ pieces = [] }: Text): Link[] => pieces.filter(isLink);

export function mapLinks<T extends Text>(text: T, change: (link: Link) => Link): T {
  const { pieces } = text;
  return pieces?.some(isLink)
    ? { ...text, pieces: pieces.map((piece) => (isLink(piece) ? change(piece) : piece)) }
    : text;
}

/** What stands in a link's brackets, with its target's present name. */
export function linkWords(link: Link, nameOf?: NameOf): string {
  const { times, modifier, at, target, written } = link;
  const name = (target && nameOf?.(target)) || link.name;
  if (written && name === link.name) return written;
  return [times && `${times} x`, name, modifier, at && `at ${at}`].filter(Boolean).join(" ");
}

function spell(
  { text, pieces }: Text,
  dice: (formula: string) => string,
  link: (link: Link) => string,
): string {
  const spelled = pieces?.map((piece) => {
    if (typeof piece === "string") return piece;
    return piece.kind === "link" ? link(piece) : (piece.offered ?? dice(piece.formula));
  });
  return spelled?.join("") ?? text;
}

/** Text for typing and export, which follows any rename of its links' targets. */
export const typedText = (text: Text, nameOf?: NameOf): string =>
  spell(
    text,
    (formula) => `[[${formula}]]`,
    (link) => bracketed(linkWords(link, nameOf)),
  );

/** Text for reading, without brackets. */
export const plainText = (text: Text, nameOf?: NameOf): string =>
  spell(text, plainDice, (link) => linkWords(link, nameOf));

/** `1d20 + rank`, but `(rank)d6` and a lone `(rank)` keep the brackets that set them apart. */
export function plainDice(formula: string): string {
  const needsBrackets = /\)d|^\([^()]*\)$/.test(formula);
  return diceInWords(needsBrackets ? formula : replaceVariables(formula, (key) => key));
}

const HEADLINE_LENGTH = 70;

/** Splits text into a short part to read first, and the rest. */
export function splitName(text: string): [name: string, description: string] {
  const newline = text.indexOf("\n");
  if (newline > 0 && newline <= HEADLINE_LENGTH * 2) return [text.slice(0, newline), text.slice(newline + 1)];
  return [text, ""];
}

/** Joins texts. One that ends a sentence needs no mark after it. */
export const runOn = (texts: string[], mark: string): string =>
  texts
    .map((text, index) => text + (index === texts.length - 1 ? "" : /[.!?…]$/.test(text) ? " " : `${mark} `))
    .join("");

export function onOneLine(text: string): string {
  const [first = "", ...rest] = text.split("\n");
  return rest.length ? runOn([first, rest.join(" ")], ":") : first;
}

/** The few words that stand for a row in lists and odds. */
export function shortName(text: Text): string {
  const [name] = splitName(plainText(text));
  return name.length > HEADLINE_LENGTH ? `${name.slice(0, HEADLINE_LENGTH).trimEnd()}…` : name || "(blank)";
}
