import type { Roller } from "../../engine/roller.ts";
import type { Input } from "../../engine/rule.ts";
import type { Kept, Values } from "../../engine/scene.ts";

export const FOCUS: Input = {
  kind: "text",
  key: "focus",
  label: "Focus",
  hint: "Names a bonus on the caster",
  tucked: true,
};

const focusIn = ({ focus }: Values): string | undefined => `${focus ?? ""}`.trim().toLowerCase() || undefined;

export function keepBonus(roller: Roller, values: Values, percent: number): void {
  const appliesTo = focusIn(values);
  const spell = appliesTo ? `${values.focus} spell` : "spell of that focus";
  roller.keep({ kind: "bonus", label: `+${percent}% to the next ${spell}`, appliesTo });
}

/** A bonus is left out only when it is known to be for another focus. */
export function bonusesFor(values: Values, kept: Kept[]): Kept[] {
  const focus = focusIn(values);
  return kept.filter(
    ({ kind, appliesTo }) => kind === "bonus" && (!focus || !appliesTo || appliesTo === focus),
  );
}
