import { plural } from "../../dice/wording.ts";
import type { Roller } from "../../engine/roller.ts";
import type { Input } from "../../engine/rule.ts";
import type { Values } from "../../engine/scene.ts";
import { optional } from "../../engine/scene.ts";

export const COST_INPUTS: Input[] = [
  { key: "cost", label: "Spell cost", min: 0, max: 99, typical: 1 },
  { key: "points", label: "Points left", min: 0, max: 999, typical: 10, countedBy: "critical" },
];

export const costInWords = (cost: number): string =>
  cost < 0 ? `Gains ${plural(-cost, "point")}` : `Costs ${plural(cost, "point")}`;

/** Says what paying leaves the caster with, or how far short they are. */
export function pay(roller: Roller, values: Values, cost: number | undefined): void {
  const points = optional(values, "points");
  if (points === undefined || cost === undefined) return;
  const left = points - cost;
  roller.progress.sets.points = Math.max(0, left);
  roller.line(
    left < 0
      ? `You had ${plural(points, "point")}, so you are ${plural(-left, "point")} short.`
      : `You have ${plural(left, "point")} left.`,
  );
}
