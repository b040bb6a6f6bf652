import { NotationError } from "../dice/notation.ts";

/** Thrown to stop a run early. Not an Error, because a stack trace would slow the odds. */
const HALT = Symbol();

export function halt(): never {
  throw HALT;
}

/** A player's table or procedure asks for something that cannot be done. The message says what. */
export class Unrollable extends Error {}

/** Runs a rule until it ends or is halted. Gives the reason if it cannot be rolled. */
export function untilHalt(action: () => void): string | undefined {
  try {
    action();
  } catch (error) {
    if (error instanceof Unrollable || error instanceof NotationError) return error.message;
    if (error !== HALT) throw error;
  }
}
