// Every table and procedure that a link, a slot or a favourite can name.
import { computed } from "@preact/signals-core";
import type { Game } from "../engine/game.ts";
import type { Rule } from "../engine/rule.ts";
import { isTable, type Library, type Rollable } from "../engine/scene.ts";
import { games } from "../rules/games.ts";
import { memory } from "../storage/memory.ts";
import { openProcedure, openTable } from "../storage/packing.ts";
import { directoryOf } from "../tables/links.ts";
import type { Table } from "../tables/table.ts";
import type { NameOf } from "../tables/text.ts";
import { bundled, catalogue, sendFor } from "./bundled.ts";

/** The games' own tables, by id. */
export const builtIns: ReadonlyMap<string, { game: Game; table: Table; rule?: Rule }> = new Map(
  games.flatMap((game) => game.tables.map((item) => [item.table.id, { ...item, game }])),
);

/** The player's own come first, and hide their namesakes. */
export const library = computed((): Library => {
  const [tables, procedures, shipped] = [memory.tables.value, memory.procedures.value, bundled.value];
  const directory = directoryOf(
    [...tables.values(), ...procedures.values()],
    [...builtIns.values()].map(({ table }) => table),
    catalogue.value?.listings ?? [...shipped.values()],
  );
  function open(id: string): Rollable | undefined {
    const [table, procedure] = [tables.get(id), procedures.get(id)];
    if (table) return openTable(table);
    if (procedure) return openProcedure(procedure);
    // A bundled one that is not here yet is in the next library.
    sendFor(directory.byId(id)?.collection ?? "");
    return builtIns.get(id)?.table ?? shipped.get(id);
  }
  return { ...directory, open };
});

export function findTable(id: string): Table | undefined {
  const found = library.value.open(id);
  return found && isTable(found) ? found : undefined;
}

export const isOwn = (id: string): boolean => memory.tables.value.has(id) || memory.procedures.value.has(id);

export const nameOf: NameOf = (id) => library.value.byId(id)?.name;
