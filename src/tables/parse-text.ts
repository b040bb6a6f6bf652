import { isFormula } from "../dice/variables.ts";
import { splitAtBrackets } from "./brackets.ts";
import { withLooseDice } from "./loose-dice.ts";
import type { Link, Piece, Text } from "./text.ts";

/** The id of the one table or procedure that a name means, if there is one. */
export type FindId = (name: string) => string | undefined;

type LinkForm = Pick<Link, "name" | "times" | "modifier" | "at">;

/** Every way to cut text in two at a pattern, from the left. */
function cuts(text: string, pattern: RegExp): [before: string, sign: string, after: string][] {
  return [...text.matchAll(pattern)]
    .slice(0, 8)
    .map(({ 0: sign, index }) => [text.slice(0, index).trim(), sign, text.slice(index + sign.length).trim()]);
}

/** "Reaction + 2" and "Backlash at (cast)", and last the whole as a name. */
function endings(text: string): LinkForm[] {
  const lookUps = cuts(text, / at /gi).map(([name, , at]) => ({ name, at }));
  // A hyphen that touches both its neighbours is part of a name, as in "Tier-1".
  const modified = cuts(text, /[+−]|\s[-–]|[-–][\s]/g).map(([name, sign, amount]) => ({
    name,
    modifier: `${sign === "+" ? "+" : "-"} ${amount}`,
  }));
  const forms: LinkForm[] = [...lookUps, ...modified];
  return [
    ...forms.filter(({ name, at, modifier }) => name && isFormula(at ?? `0 ${modifier}`)),
    { name: text },
  ];
}

function formsOf(text: string): LinkForm[] {
  const counted = cuts(text, /(?<=[\d)\s])(?:x\s|[×*])/gi)
    .filter(([times, , name]) => name && isFormula(times))
    .reverse()
    .flatMap(([times, , rest]) => endings(rest).map((form) => ({ ...form, times })));
  return [...counted, ...endings(text)];
}

function readBrackets(inside: string, find: FindId): Piece {
  const written = inside.trim();
  if (!written) return `[[${inside}]]`;
  const exact = find(written);
  if (exact) return { kind: "link", name: written, target: exact };
  if (isFormula(written)) return { kind: "dice", formula: written };
  const forms = formsOf(written);
  // Of the forms whose table is there, the one with the longest name takes least of it for a sum.
  for (const form of forms.toSorted((a, b) => b.name.length - a.name.length)) {
    const target = form.name !== written && find(form.name);
    if (target) return { kind: "link", ...form, written, target };
  }
  const [form = { name: written }] = forms;
  return { kind: "link", ...form, ...(form.name !== written && { written }) };
}

/** Reads typed text into words, dice and links. Without `offersDice`, dice outside brackets are just words. */
export function parseText(text: string, find: FindId, offersDice = true): Text {
  const pieces = splitAtBrackets(text)
    .flatMap((piece, index) =>
      index % 2 ? readBrackets(piece, find) : offersDice ? withLooseDice(piece) : piece,
    )
    .filter(Boolean);
  return pieces.every((piece) => typeof piece === "string") ? { text } : { text, pieces };
}
