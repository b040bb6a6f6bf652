import { quoted } from "./limits.ts";

/** Names what another program would have acted on, and Fizzle does not. */
export const uncarried = (pieces: string[]): string[] =>
  pieces.length
    ? [
        `Fizzle cannot carry over ${quoted(pieces, 5)}. Check the rows that use ${new Set(pieces).size > 1 ? "them" : "it"}.`,
      ]
    : [];
