import { printed } from "../dice/wording.ts";

/** The totals that a row covers. */
export interface Span {
  min: number;
  max: number;
  /** It also takes every total above or below: "13+", "3 or less". */
  open?: "above" | "below";
}

export const startOf = ({ open, min }: Span): number => (open === "below" ? -Infinity : min);
export const endOf = ({ open, max }: Span): number => (open === "above" ? Infinity : max);

export function rangeLabel({ min, max, open }: Span): string {
  if (open === "above") return `${printed(min)}+`;
  if (open === "below") return `${printed(max)} or less`;
  return min === max ? printed(min) : `${printed(min)}${min < 0 ? " to " : "–"}${printed(max)}`;
}
