import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { collectionName } from "../../app/collections.ts";
import { library } from "../../app/library.ts";
import { games } from "../../rules/games.ts";
import { setSetting, setting } from "../../storage/settings.ts";
import { Icon } from "../controls/icon.tsx";
import { TablePicker } from "./table-picker.tsx";

const slots = games.flatMap((game) => game.slots?.map((slot) => ({ ...slot, game })) ?? []);

type Slot = (typeof slots)[number];

function occupantOf({ id, standard }: Slot): string {
  const chosen = setting(`slot:${id}`);
  if (!chosen) return `Standard: ${standard}`;
  const table = library.value.byId(chosen);
  return table ? `${table.name} · ${collectionName(table.collection)}` : "A deleted table";
}

export function Slots(): VNode {
  const [open, setOpen] = useState<Slot>();
  if (open)
    return (
      <TablePicker
        accepts={({ die }) => !!die}
        offers={(query) => (query ? [] : [{ name: `Standard: ${open.standard}`, detail: open.title }])}
        onPick={({ id = "" }) => {
          setSetting(`slot:${open.id}`, id);
          setOpen(undefined);
        }}
        onCancel={() => setOpen(undefined)}
      />
    );
  return (
    <>
      <p class="muted">Put any table in one of these places. The card says when it was used.</p>
      <div>
        {slots.map((slot) => (
          <button type="button" class="item entry leads-on" key={slot.id} onClick={() => setOpen(slot)}>
            <small>
              {slot.title} ({slot.game.name}){" "}
            </small>
            <span>{occupantOf(slot)}</span>
            <Icon name="next" />
          </button>
        ))}
      </div>
    </>
  );
}
