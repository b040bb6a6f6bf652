// What the player has said about a text. Each choice remembers the words around it, so it survives an edit.
import type { Answers, Role, Section } from "./reading.ts";

export interface Pin {
  line: number;
  /** The line above, the line itself and the line below. */
  around: string[];
  role: Role;
}

export interface TableSettings {
  name?: string;
  die?: string;
  noRepeats?: boolean;
  isLeftOut?: boolean;
}

export interface SectionChoice {
  marks: string[];
  /** The id of an interpretation. */
  reading?: string;
  /** By each table's `part`. */
  tables: Record<string, TableSettings>;
}

export interface Choices {
  pins: Pin[];
  answers: Answers;
  sections: SectionChoice[];
}

export const NO_CHOICES: Choices = { pins: [], answers: {}, sections: [] };

export const around = (lines: string[], line: number): string[] =>
  [-1, 0, 1].map((step) => lines[line + step]?.slice(0, 200).trim() ?? "");

/** Where a pinned line is now: the nearest with its words, or else the one between its neighbours. */
export function placeOf({ line, around: [above, own, below] }: Pin, lines: string[]): number | undefined {
  const likeness = (at: number) => {
    const [first, second, third] = around(lines, at);
    if (second === own) return 2 + Number(first === above) + Number(third === below);
    return Number(!!second && !!(above || below) && first === above && third === below);
  };
  let best: number | undefined;
  let bestFit = 0;
  for (let distance = 0; distance <= Math.max(line, lines.length) && bestFit < 4; distance++)
    for (const at of [line + distance, line - distance])
      if (lines[at] && likeness(at) > bestFit) [best, bestFit] = [at, likeness(at)];
  return best;
}

/** For each section, the place in `choices` of the one that was made about it. */
export function matchChoices(sections: Section[], choices: SectionChoice[]): Map<Section, number> {
  const matched = new Map<Section, number>();
  choices.forEach(({ marks }, place) => {
    const known = new Set(marks.filter(Boolean));
    let best: Section | undefined;
    let most = known.size / 4;
    for (const section of sections) {
      const shared = new Set(section.marks.filter((mark) => known.has(mark))).size;
      if (shared > most && !matched.has(section)) [best, most] = [section, shared];
    }
    if (best) matched.set(best, place);
  });
  return matched;
}
