// Every table and procedure that a link, a slot or a favourite can name.
import { computed, signal } from "@preact/signals-core";
import type { Game } from "../engine/game.ts";
import type { Rule } from "../engine/rule.ts";
import { isTable, type Library, type Rollable } from "../engine/scene.ts";
import { games } from "../rules/games.ts";
import { memory } from "../storage/memory.ts";
import { openProcedure, openTable } from "../storage/packing.ts";
import { directoryOf } from "../tables/links.ts";
import type { Table } from "../tables/table.ts";
import type { NameOf } from "../tables/text.ts";

/** The games' own tables, by id. */
export const builtIns: ReadonlyMap<string, { game: Game; table: Table; rule?: Rule }> = new Map(
  games.flatMap((game) => game.tables.map((item) => [item.table.id, { ...item, game }])),
);

/** The bundled tables and procedures that have been loaded, by id. */
export const bundled = signal<ReadonlyMap<string, Rollable>>(new Map());

/** The player's own come first, and hide their namesakes. */
export const library = computed((): Library => {
  const [tables, procedures, shipped] = [memory.tables.value, memory.procedures.value, bundled.value];
  const directory = directoryOf(
    [...tables.values(), ...procedures.values()],
    [...builtIns.values()].map(({ table }) => table),
    [...shipped.values()],
  );
  function open(id: string): Rollable | undefined {
    const [table, procedure] = [tables.get(id), procedures.get(id)];
    if (table) return openTable(table);
    return procedure ? openProcedure(procedure) : (builtIns.get(id)?.table ?? shipped.get(id));
  }
  return { ...directory, open };
});

export function findTable(id: string): Table | undefined {
  const found = library.value.open(id);
  return found && isTable(found) ? found : undefined;
}

export const isOwn = (id: string): boolean => memory.tables.value.has(id) || memory.procedures.value.has(id);

export const nameOf: NameOf = (id) => library.value.byId(id)?.name;
