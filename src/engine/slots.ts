import type { Table } from "../tables/table.ts";
import type { Roller } from "./roller.ts";
import { isTable, type Scene } from "./scene.ts";

/** The table that the player put in a slot, if any. The card says whose table it is. */
export function slottedTable(roller: Roller, scene: Scene, slot: string): Table | undefined {
  const id = scene.slots[slot];
  const table = id ? scene.library.open(id) : undefined;
  if (table && isTable(table)) {
    roller.note(`From your choice of table, “${table.name}”.`);
    return table;
  }
  if (id) roller.note("The table that you chose for this has been deleted.");
}
