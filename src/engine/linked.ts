import { variableKey, variablesIn } from "../dice/variables.ts";
import { choicesFor, type Directory, follow, type Listing } from "../tables/links.ts";
import { type Link, linksIn, type Text } from "../tables/text.ts";
import { wordsOf } from "./procedure/procedure.ts";
import { isTable, type Library, type Rollable } from "./scene.ts";

export const textsOf = (rollable: Rollable): Text[] =>
  isTable(rollable) ? rollable.rows : wordsOf(rollable.steps);

/** The words that each choice can put in a link's name. */
export type Choices = Map<string, string[]>;

const MAX_NAMES = 1000;

/** Each way to fill in a link's name. A choice that nobody asks for is added, with the words that lead somewhere. */
export function picksFor(
  link: Link,
  collection: string,
  directory: Directory,
  choices: Choices,
): Map<string, string>[] {
  let picks: Map<string, string>[] = [new Map()];
  for (const key of variablesIn(link.name)) {
    const words = choices.get(key) ?? choicesFor(link.name, key, collection, directory);
    if (words.length) choices.set(key, words);
    picks = picks.flatMap((pick) => words.map((word) => new Map(pick).set(key, word))).slice(0, MAX_NAMES);
  }
  return picks;
}

/** Everywhere that a link can lead. */
export function destinations(
  link: Link,
  collection: string,
  directory: Directory,
  choices: Choices,
): Listing[] {
  const { matches } = follow(link, collection, directory);
  if (matches.length) return matches.length > 1 ? [] : matches;
  return picksFor(link, collection, directory, choices).flatMap((pick) => {
    const [only, another] = follow(link, collection, directory, (key) => pick.get(key)).matches;
    return only && !another ? only : [];
  });
}

/** The given tables and procedures, then all that their links can lead to, nearest first. */
export function linkedFrom(starts: Rollable[], library: Library): { reached: Rollable[]; choices: Choices } {
  const reached = new Map(starts.map((start) => [start.id, start]));
  const choices: Choices = new Map();
  for (const rollable of reached.values()) {
    for (const step of isTable(rollable) ? [] : rollable.steps) {
      if (step.kind === "choice" && !choices.has(variableKey(step.name)))
        choices.set(variableKey(step.name), step.options);
    }
    const seen = new Set<string>();
    for (const link of textsOf(rollable).flatMap((text) => (text.pieces ? linksIn(text) : []))) {
      const identity = `${link.target} ${link.written ?? link.name}`;
      if (seen.size === seen.add(identity).size) continue;
      for (const { id } of destinations(link, rollable.collection, library, choices)) {
        const target = !reached.has(id) && library.open(id);
        if (target) reached.set(id, target);
      }
    }
  }
  return { reached: [...reached.values()], choices };
}
