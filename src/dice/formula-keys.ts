// What a key of the formula pad adds to the notation so far.
const OPERATORS: Record<string, string> = { "+": " + ", "−": " - ", "×": " * " };

/** Whether the key cannot be part of the last term. A number or a name before dice is their count. */
function startsTerm(formula: string, key: string): boolean {
  if (key.startsWith("d")) return /d(?:\d+|\([^()]*\))$/.test(formula);
  return (key.startsWith("(") ? /[\d)]$/ : /\)$/).test(formula);
}

/** A key that starts a new term is added to the rest, so that two in a row make a sum and not a mistake. */
export function withKey(formula: string, key: string, replaces = false): string {
  if (OPERATORS[key]) return `${formula.trimEnd()}${OPERATORS[key]}`.trimStart();
  const kept = replaces ? "" : formula + (startsTerm(formula, key) ? " + " : "");
  return kept + (key.startsWith("d") && !/[\d)]$/.test(kept) ? `1${key}` : key);
}
