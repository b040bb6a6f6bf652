import type { VNode } from "preact";
import { library } from "../../app/library.ts";
import { games } from "../../rules/games.ts";
import { recall } from "../../storage/memory.ts";
import { setSetting, setting } from "../../storage/settings.ts";

export function Slots(): VNode {
  const tables = library.value.all().filter(({ id }) => !recall("procedures", id));
  return (
    <>
      <p class="muted">Put any table in one of these places. The card says when it was used.</p>
      {games.flatMap((game) =>
        game.slots?.map(({ id, title, standard }) => {
          const chosen = setting(`slot:${id}`) ?? "";
          return (
            <label class="field" key={id}>
              {title} ({game.name})
              <select
                value={chosen}
                onChange={(event) => setSetting(`slot:${id}`, event.currentTarget.value)}
              >
                <option value="">Standard: {standard}</option>
                {chosen && !tables.some((table) => table.id === chosen) && (
                  <option value={chosen}>A deleted table</option>
                )}
                {tables.map((table) => (
                  <option key={table.id} value={table.id}>
                    {table.name}
                  </option>
                ))}
              </select>
            </label>
          );
        }),
      )}
    </>
  );
}
