import type { VNode } from "preact";
import { builtIns } from "../../app/library.ts";
import { originalRuleOf } from "../../app/rules.ts";
import type { Table } from "../../tables/table.ts";

const CANNOT_CARRY = "the game's saves and checks, its further rolls, and what it leaves on a caster";

/** Says how a house version of a game's table plays. */
export function HouseNote({ table }: { table: Table }): VNode | null {
  const original = builtIns.get(table.copyOf ?? "");
  if (!original?.rule) return null;
  return (
    <p class="hint">
      {originalRuleOf(table)
        ? `It plays exactly as “${original.table.name}” until you change its dice or rows. Then it loses ${CANNOT_CARRY}.`
        : `It has been changed from “${original.table.name}”, so it rolls as written here, without ${CANNOT_CARRY}. A procedure can add those.`}
    </p>
  );
}
