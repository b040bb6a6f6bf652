// Settles how each stretch of the input is read: as the player said, or else in the likeliest way.
import type { SectionChoice } from "./choices.ts";
import { optionsFor } from "./questions.ts";
import type { Answers, Found, Interpretation, Question, Section } from "./reading.ts";
import { contenders } from "./score.ts";

export interface FoundSection {
  marks: string[];
  /** The place of the player's choice about it, if there is one. */
  choice?: number;
  tables: Found[];
  /** Asked only where it has to be. Its answer holds for all of the file's tables that raise it. */
  question?: Question;
  /** Every way to read it, for the player who asks. */
  allWays(): Question;
}

const MOST_OPTIONS = 6;
const tablesOf = (interpretation: Interpretation) => interpretation.tables();
const useOf = ({ id }: { id: string }) => id.split(" ").at(-1);
const planOf = ({ id }: { id: string }) => id.replace(/\w+$/, "");

export function settleSection(
  { marks, header, interpretations }: Section,
  answers: Answers,
  choice?: SectionChoice,
): FoundSection {
  const close = contenders(interpretations).slice(0, MOST_OPTIONS);
  const options = close.length > 1 ? optionsFor(close, tablesOf) : [];
  // A file means the same by its numbers throughout, and the same by columns of the same names.
  const isAboutColumns = new Set(options.map(useOf)).size > 1;
  const id = [...options.map(({ id }) => id).sort(), ...(isAboutColumns ? (header ?? []) : [])].join();
  const called = (wanted?: string) => interpretations.find(({ id }) => id === wanted);
  const chosen = called(choice?.reading) ?? called(answers[id]) ?? (interpretations[0] as Interpretation);
  const about = "How is this table read?";
  const isAsked = options.length > 1 && options.some(({ id }) => id === chosen.id);
  return {
    marks,
    tables: chosen.tables(),
    question: isAsked ? { id, about, options, chosen: chosen.id } : undefined,
    allWays() {
      // How to use the columns is a choice within the chosen reading of the numbers.
      const isOffered = (one: Interpretation) => useOf(one) === "across" || planOf(one) === planOf(chosen);
      const likely = interpretations
        .filter(isOffered)
        .filter((one, at) => at < MOST_OPTIONS || one === chosen);
      const offered = optionsFor([chosen, ...likely], tablesOf);
      const options = likely.flatMap(({ id }) => offered.find((option) => option.id === id) ?? []);
      return { id: "", about, options, chosen: chosen.id, isSure: true };
    },
  };
}
