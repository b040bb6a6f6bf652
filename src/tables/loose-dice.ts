import { isDice } from "../dice/notation.ts";
import { rewrite } from "./brackets.ts";
import type { Piece } from "./text.ts";

/** Dice written in ordinary text, such as "2d6 goblins", "1d6 − 2 gems" or "2d6/2 days". */
const LOOSE_DICE =
  /((?<![\w.,])\d{0,4}[dD](?:\d{1,7}(?:,000)*|%)(?:k[hl]\d)?(?:(?: ?[+−–×x*-] ?(?:\d*[dD]\d+|\d+(?:,\d{3})*)| ?[/÷] ?[1-9]\d*(?![dD]))(?![\d%]|[.,]\d))*(?![\dd]|\.\d))/;

const formulaOf = (written: string): string => written.replaceAll(",", "");

export function withLooseDice(text: string): Piece[] {
  if (!/d[\d%]/i.test(text)) return [text];
  // Splitting on a group leaves the dice at the odd positions.
  return text.split(LOOSE_DICE).map((piece, index) => {
    const formula = formulaOf(piece);
    return index % 2 && isDice(formula) ? { kind: "dice", formula, offered: piece } : piece;
  });
}

/** Puts loose dice in brackets, so that they are rolled at once. */
export const bracketDice = (text: string): string =>
  rewrite(
    text,
    (outside) =>
      withLooseDice(outside)
        .map((piece) => (typeof piece !== "string" && piece.kind === "dice" ? `[[${piece.formula}]]` : piece))
        .join(""),
    (inside) => `[[${inside}]]`,
  );

export const unbracketDice = (text: string): string =>
  rewrite(
    text,
    (outside) => outside,
    (inside) => (LOOSE_DICE.exec(inside)?.[0] === inside ? inside : `[[${inside}]]`),
  );
