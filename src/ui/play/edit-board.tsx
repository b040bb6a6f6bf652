import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { deleteFavourite, moveFavourite } from "../../app/favourite-edits.ts";
import { favouritesInOrder } from "../../app/favourites.ts";
import { games } from "../../rules/games.ts";
import { recall } from "../../storage/memory.ts";
import { setSetting, setting } from "../../storage/settings.ts";
import { Switch } from "../controls/fields.tsx";
import { IconButton } from "../controls/icon.tsx";
import { MyDiceSwitch } from "../roll/my-dice-switch.tsx";
import { offerUndo } from "../shell/offer-undo.ts";
import { attempt } from "../shell/toast.tsx";
import { FavouriteForm } from "./favourite-form.tsx";

function FavouriteList({ onEdit }: { onEdit(id: string): void }): VNode {
  const favourites = favouritesInOrder.value;
  return (
    <div class="list">
      {!favourites.length && <p class="hint">Tap the star on any roll to keep it on the board.</p>}
      {favourites.map((favourite, index) => {
        const { id, name } = favourite;
        const move = (by: number) => attempt(moveFavourite(favourite, index + by));
        return (
          <div class="item row tight" key={id}>
            <button type="button" class="entry grow" onClick={() => onEdit(id)}>
              <b>{name} </b>
              <small>Rename or edit</small>
            </button>
            <IconButton icon="up" label={`Move ${name} up`} disabled={!index} onClick={() => move(-1)} />
            <IconButton
              icon="down"
              label={`Move ${name} down`}
              disabled={index === favourites.length - 1}
              onClick={() => move(1)}
            />
            <IconButton
              icon="bin"
              label={`Delete ${name}`}
              onClick={() => offerUndo(`Deleted “${name}”.`, deleteFavourite(favourite))}
            />
          </div>
        );
      })}
    </div>
  );
}

export function EditBoard(): VNode {
  const [editingId, setEditingId] = useState("");
  const editing = recall("favourites", editingId);
  if (editing) {
    return (
      <>
        <FavouriteForm favourite={editing} />
        <button type="button" class="primary" onClick={() => setEditingId("")}>
          Done
        </button>
      </>
    );
  }
  return (
    <>
      <MyDiceSwitch />
      <h3>Favourites</h3>
      <FavouriteList onEdit={setEditingId} />
      <h3>Games to show</h3>
      {games.map(({ id, name }) => (
        <Switch
          key={id}
          label={name}
          isOn={!setting(`hidden:${id}`)}
          onChange={(isOn) => setSetting(`hidden:${id}`, !isOn)}
        />
      ))}
    </>
  );
}
