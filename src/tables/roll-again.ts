import type { Span } from "./span.ts";

/** What a row such as "Roll twice, ignoring results of 8 or higher" asks for. */
export interface Again {
  times: number;
  /** Totals that are thrown again. */
  ignores?: Span[];
  ignoresItself?: boolean;
  ignoresRepeats?: boolean;
}

const TIMES: Record<string, number> = { twice: 2, two: 2, thrice: 3, three: 3, four: 4, again: 1 };
const ORDER =
  /^(?:re-?)?roll (?:again,? )?(twice|thrice|again|(?:two|three|four|[2-9])(?= (?:more )?times))(?: more)?(?: times)?(?: (?:more|again))?(?: on (?:this|the same) (?:table|chart|list))?(?= ?(?:$|[.,;:!(\n]|and\b|ignor|re-?roll|disregard))/i;
const EXCEPTION = /(?:ignor|disregard|discard|re-?roll)[^.;\n]*/i;
const TOTALS =
  /(above|over|(?:higher|greater|more) than|>|below|under|(?:lower|less) than|<)? ?\b(\d{1,7})(?!d\d|\d)(?:(?: ?[-–—] ?| to | through )(\d{1,7}))?(\+| (?:or|and) (?:higher|more|greater|above|over|up))?( (?:or|and) (?:lower|less|below|under))?/gi;

/** Percentile dice show 00 for 100. */
const totalOf = (digits: string): number => (/^00+$/.test(digits) ? 10 ** digits.length : Number(digits));

function spanOf([, beyond, first = "", last = first, above, below]: RegExpExecArray): Span {
  const [min, max] = [totalOf(first), totalOf(last)];
  if (!beyond) return above || below ? { min, max, open: above ? "above" : "below" } : { min, max };
  return /^(be|un|l|<)/i.test(beyond)
    ? { min: min - 1, max: min - 1, open: "below" }
    : { min: max + 1, max: max + 1, open: "above" };
}

export function readAgain(text: string): Again | undefined {
  const order = ORDER.exec(text);
  if (!order) return;
  const word = `${order[1]}`.toLowerCase();
  const again: Again = { times: TIMES[word] ?? Number(word) };
  const [exception] = EXCEPTION.exec(text.slice(order[0].length, 300)) ?? [];
  if (!exception) return again;
  const ignores = [...exception.matchAll(TOTALS)].map(spanOf);
  if (ignores.length) again.ignores = ignores;
  if (/duplicate|repeat/i.test(exception)) again.ignoresRepeats = true;
  if (!ignores.length || /\bthis\b(?! table| chart| list)/i.test(exception)) again.ignoresItself = true;
  return again;
}
