export type Comparison = ">=" | "<=" | ">" | "<" | "=";
/** A comparison of two totals is worth 1 if it holds, and otherwise 0. */
export type Operator = "+" | "-" | "*" | "/" | Comparison;

/** `digits` is a d66 or d666: one six-sided die for each digit. */
export interface Die {
  kind: "plain" | "fudge" | "digits";
  sides: number;
}

/** Dice of one kind, thrown together. */
export interface Pool {
  kind: "pool";
  text: string;
  count: number;
  die: Die;
  explodes?: boolean;
  keep?: { highest: boolean; count: number };
  success?: { comparison: Comparison; target: number };
}

export type Expression =
  | Pool
  | { kind: "number"; value: number }
  | { kind: "math"; operator: Operator; left: Expression; right: Expression };

/** The value of a die's nth face, counting from 0 at the lowest. */
export function faceAt(die: Die, index: number): number {
  if (die.kind === "plain") return index + 1;
  if (die.kind === "fudge") return index - 1;
  const digits = (index + die.sides).toString(6).slice(1);
  return Number([...digits].map((digit) => Number(digit) + 1).join(""));
}

/** What one face adds to its pool's total. */
export function scoreOf({ success }: Pool, face: number): number {
  return success ? calculate(success.comparison, face, success.target) : face;
}

export const isComparison = (operator: Operator): operator is Comparison => /[<>=]/.test(operator);

export function calculate(operator: Operator, left: number, right: number): number {
  if (operator === "+") return left + right;
  if (operator === "-") return left - right;
  // Adding 0 turns -0 into 0.
  if (operator === "*") return left * right + 0;
  if (operator === "/") return Math.floor(left / right) + 0;
  return Number(operator.includes(left > right ? ">" : left < right ? "<" : "="));
}

export function poolsOf(expression: Expression): Pool[] {
  if (expression.kind === "math") return [...poolsOf(expression.left), ...poolsOf(expression.right)];
  return expression.kind === "pool" ? [expression] : [];
}

/** Asks for each pool's total from left to right. */
export function evaluate(expression: Expression, totalOf: (pool: Pool) => number): number {
  if (expression.kind === "number") return expression.value;
  if (expression.kind === "pool") return totalOf(expression);
  return calculate(
    expression.operator,
    evaluate(expression.left, totalOf),
    evaluate(expression.right, totalOf),
  );
}

/** The lowest and highest total. Exploding dice have no highest, so it is Infinity. */
export function boundsOf(expression: Expression): [number, number] {
  if (expression.kind === "number") return [expression.value, expression.value];
  if (expression.kind === "pool") return poolBounds(expression);
  if (isComparison(expression.operator)) return [0, 1];
  const rights = boundsOf(expression.right);
  const corners = boundsOf(expression.left).flatMap((left) =>
    rights.map((right) => calculate(expression.operator, left, right) || 0),
  );
  return [Math.min(...corners), Math.max(...corners)];
}

function poolBounds(pool: Pool): [number, number] {
  const kept = pool.keep?.count ?? pool.count;
  const lowest = faceAt(pool.die, 0);
  const highest = faceAt(pool.die, pool.die.sides - 1);
  const nearTarget = Math.min(highest, Math.max(lowest, pool.success?.target ?? lowest));
  const scores = [lowest, nearTarget, highest].map((face) => scoreOf(pool, face));
  const endless = pool.explodes && !pool.keep && scoreOf(pool, highest) > 0;
  return [kept * Math.min(...scores), endless ? Infinity : kept * Math.max(...scores)];
}
