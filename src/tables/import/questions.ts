// Puts close readings to the player, each with what it would give.
import { grouped } from "../../dice/wording.ts";
import { shortDie } from "../review.ts";
import { rangeLabel } from "../span.ts";
import { excerpt } from "./limits.ts";
import { withoutLinks } from "./links.ts";
import type { Candidate, Found, Option } from "./reading.ts";

const COMPARED = 300;

function sampleOf(found: Found[]): string {
  const { table } = found.at(-1) ?? {};
  if (!table) return "No tables";
  const rows = table.rows
    .slice(0, 2)
    .map((row) => `${rangeLabel(row)} ${excerpt(withoutLinks(row.text).replaceAll("\n", " · "), 36)}`);
  const count = found.length > 1 ? `${grouped(found.length)} tables. ` : "";
  return `${count}${shortDie(table.die)}: ${rows.join(", ")}${table.rows.length > 2 ? " …" : ""}`;
}

/** What a reading gives, less the punctuation, which is not worth a question. */
const essenceOf = (found: Found[]): string =>
  found
    .map(({ table }) =>
      table.rows
        .slice(0, COMPARED)
        .map((row) => `${rangeLabel(row)} ${row.text.slice(0, COMPARED).replace(/[^\p{L}\d]+/gu, "")}`),
    )
    .join("\n");

/** One option for each different outcome. Of those with the same outcome the first stands for all. */
export function optionsFor<T extends Candidate>(
  candidates: T[],
  tablesOf: (candidate: T) => Found[],
): Option[] {
  const seen = new Set<string>();
  return candidates.flatMap((candidate) => {
    const found = tablesOf(candidate);
    const essence = essenceOf(found);
    if (seen.has(essence) || !found.some(({ table }) => table.rows.length)) return [];
    seen.add(essence);
    return { id: candidate.id, label: candidate.label, sample: sampleOf(found) };
  });
}
