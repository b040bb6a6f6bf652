// Finds rolls by what a player would type: the starts of words, a number with its label, a day.
import type { Entry } from "../storage/records.ts";
import { linesOf } from "./entry-text.ts";
import { marksOf, outcomeOf } from "./entry-words.ts";
import { dateOf, dayOf } from "./when.ts";

/** A roll's text, folded. Phrases are on lines of their own, so that no match runs from one into the next. */
interface Searched {
  /** Who rolled, what and when. Any number may follow one of these in a search. */
  names: string;
  /** Those and all else that it says, but for what it denies. */
  words: string;
  /** "no mishap", which only a search for "no mishap" finds. */
  denials: string;
  totals: string;
}

type Test = (roll: Searched) => boolean;

/** Only a whole clause counts: "legs" still finds "You have no legs". */
const DENIAL = /(?<=^|[,.;:] )not? [a-z]+(?=$|[,.;:!])/gm;
const NUMBER = /^[+-]?\d+$/;
const LABEL = /^\D+$/;

/** Leaves only what a phone's keyboard types easily. */
const folded = (text: string): string =>
  text
    .normalize("NFD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/[−–]/g, "-")
    .replace(/’/g, "'")
    .replace(/× ?/g, "x")
    .replace(/(?<=\d),(?=\d{3}\b)/g, "");

function dayWords(time: number): string[] {
  const [weekday, day, month, year] = dateOf(time).split(" ");
  const recent = dayOf(time);
  return [`${weekday} ${day}. ${month} ${day}. ${year}`, recent.includes(" ") ? "" : recent];
}

function searchedIn(entry: Entry): Searched {
  const { title, favourite, caster, setup, result, pinned, note } = entry;
  const names = [title, favourite?.name, caster?.name, ...dayWords(entry.time)].join("\n");
  const said = folded(
    [
      outcomeOf(entry),
      result.kicker,
      ...linesOf(entry).map(({ text }) => text),
      ...result.trail.map(({ row, verdict }) => row && verdict),
    ].join("\n"),
  );
  const isByHand = result.trail.some(({ throws }) => throws.some(({ byHand }) => byHand));
  const rest = [names, setup, note, ...marksOf(entry), pinned ? "pinned" : "", isByHand ? "own dice" : ""];
  return {
    names: folded(names),
    words: `${said.replace(DENIAL, "\n")}\n${folded(rest.join("\n"))}`,
    denials: said.match(DENIAL)?.join("\n") ?? "",
    totals: result.trail.map(({ total }) => total).join("\n"),
  };
}

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

const numberPattern = (number: string): string =>
  /^\d/.test(number) ? `(?<![a-z\\d])${number}(?!d?\\d)` : `${escaped(number)}(?!\\d)`;

/** "mishaps" finds "mishap", "d20" finds "1d20", and "x2" does not find "x20". */
function wordPattern(word: string): string {
  const stem = word.replace(/(?<=[a-z]{3}[^s'])s$/, "");
  const start = /^[dx]\d/.test(stem) ? "(?<![a-z])" : /^[a-z\d]/.test(stem) ? "(?<![a-z\\d])" : "";
  return start + escaped(stem) + (/\d$/.test(stem) ? "(?!\\d)" : "");
}

function finding(pattern: string, ...fields: (keyof Searched)[]): Test {
  const expression = new RegExp(pattern);
  return (roll) => fields.some((field) => expression.test(roll[field]));
}

/** A number belongs to a word beside it: "level 9", "12 damage". Beside a name, or alone, it may be anywhere. */
function numberTest(number: string, before?: string, after?: string): Test {
  const pattern = numberPattern(number);
  const anywhere = finding(pattern, "words", "totals");
  const labels = [before, after].flatMap((word = "") => (LABEL.test(word) ? word : []));
  const pairs = labels.map((word) =>
    word === before
      ? // "Int modifier +2" is "int 2", and "4 July" is "July 4".
        `${wordPattern(word)}[a-z]*(?: modifier)?:? \\+?${pattern}`
      : `${pattern}%? ${wordPattern(word)}|${wordPattern(word)}[a-z]* ${pattern}\\. `,
  );
  if (!pairs.length) return anywhere;
  const isLabelled = finding(pairs.join("|"), "words");
  const nameTests = labels.map((word) => {
    const isName = finding(wordPattern(word), "names");
    const labelsAnother = finding(`${wordPattern(word)}[a-z]* [+-]?\\d`, "words");
    return (roll: Searched) => isName(roll) && !labelsAnother(roll);
  });
  return (roll) => isLabelled(roll) || (nameTests.every((test) => test(roll)) && anywhere(roll));
}

/** Whether a roll has every word of the query. */
export function matcherFor(query: string): (entry: Entry) => boolean {
  const typed = folded(query).split(/[\s,·"“”]+/);
  const words = typed.map((word) => word.replace(/(?<=.)[:.?]$/, "")).filter(Boolean);
  const tests = words.map((word, place): Test => {
    const [before, after] = [words[place - 1], words[place + 1]];
    if (NUMBER.test(word)) return numberTest(word, before, after);
    if (before === "no" || before === "not")
      return finding(`${before} ${wordPattern(word)}`, "words", "denials");
    return finding(wordPattern(word), "words", ...(/^not?$/.test(word) ? (["denials"] as const) : []));
  });
  return (entry) => {
    const roll = tests.length ? searchedIn(entry) : undefined;
    return !roll || tests.every((test) => test(roll));
  };
}
