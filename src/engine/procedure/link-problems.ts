import { variableKey } from "../../dice/variables.ts";
import { follow } from "../../tables/links.ts";
import { type Link, linksIn } from "../../tables/text.ts";
import { picksFor } from "../linked.ts";
import { isTable, type Library } from "../scene.ts";
import { circleInWords, type Mistake } from "./mistakes.ts";
import { type Procedure, wordsOf } from "./procedure.ts";

/** The procedures that lead from this link back to `start`, if any do. */
function circleFrom(start: Procedure, link: Link, library: Library): string[] | undefined {
  const seen = new Set<string>();
  function search(link: Link, collection: string): string[] | undefined {
    const [only, another] = follow(link, collection, library).matches;
    if (!only || another || seen.size === seen.add(only.id).size) return;
    if (only.id === start.id) return [start.name];
    const next = library.open(only.id);
    for (const onward of next && !isTable(next) ? wordsOf(next.steps).flatMap(linksIn) : []) {
      const names = search(onward, only.collection);
      if (names) return [only.name, ...names];
    }
  }
  return search(link, start.collection);
}

/** Links that lead nowhere, to several tables, or round in a circle. */
export function linkProblemsIn(procedure: Procedure, library: Library): Mistake[] {
  const { steps, collection } = procedure;
  const choices = new Map(
    steps.flatMap((step) => (step.kind === "choice" ? [[variableKey(step.name), step.options]] : [])),
  );

  function problemWith(link: Link): string | undefined {
    const circle = circleFrom(procedure, link, library);
    if (circle) return circleInWords([procedure.name, ...circle]);
    const picks = picksFor(link, collection, library, choices);
    for (const pick of picks.length ? picks : [undefined]) {
      const lead = follow(link, collection, library, (key) => pick?.get(key));
      const { length } = lead.matches;
      if (length > 1) return `${length} tables are called “${lead.link.name}”. Pick one from the list.`;
      if (!length) return `There is no table called “${lead.link.name}” yet.`;
    }
  }

  return steps.flatMap((step, place) => {
    const problem = "words" in step && linksIn(step.words).map(problemWith).find(Boolean);
    return problem ? { place, problem } : [];
  });
}
