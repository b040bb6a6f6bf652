import { excerpt } from "../limits.ts";
import type { Answers, Option, Question } from "../reading.ts";

/** Gathers what a reader is unsure of. Doubts of one kind are one question, since one file is written one way. */
export class Doubts {
  readonly questions: Question[] = [];
  readonly #answers: Answers;

  constructor(answers: Answers) {
    this.#answers = answers;
  }

  /** The id of the option to go by. The first is the likeliest. */
  settle(kind: string, about: string, options: [Option, ...Option[]]): string {
    const id = `${kind} ${options[0].id}`;
    const chosen = options.find((option) => option.id === this.#answers[id])?.id ?? options[0].id;
    if (!this.questions.some((question) => question.id === id))
      this.questions.push({ id, about, options, chosen });
    return chosen;
  }

  /** A doubt with two sides. */
  either(
    kind: string,
    about: string,
    isLikely: boolean,
    yes: Omit<Option, "id">,
    no: Omit<Option, "id">,
  ): boolean {
    const options: [Option, Option] = [
      { id: "yes", ...yes },
      { id: "no", ...no },
    ];
    if (!isLikely) options.reverse();
    return this.settle(kind, about, options) === "yes";
  }

  joins(kind: string, row: string, line: string, isLikely: boolean): boolean {
    const end = row.length > 40 ? `…${row.slice(-40)}` : row;
    return this.either(
      kind,
      `Is “${excerpt(line, 40)}” part of the row above?`,
      isLikely,
      { label: "Join such lines to the row", sample: `${end} ${excerpt(line, 40)}` },
      { label: "Leave such lines out", sample: end },
    );
  }

  /** Whether a first line names what is below it, and is not one of the rows. */
  heads(kind: "title" | "heading", line: string, next: string, count: number, isLikely: boolean): boolean {
    return this.either(
      kind,
      `Is “${excerpt(line, 40)}” a ${kind} or a row?`,
      isLikely,
      { label: `The first line is a ${kind}`, sample: `${count} rows, from “${excerpt(next, 40)}”` },
      { label: "The first line is a row", sample: `${count + 1} rows, from “${excerpt(line, 40)}”` },
    );
  }
}
