import { batch } from "@preact/signals";
import type { VNode } from "preact";
import { deleteCaster, scoreInputs, setCasterText, setScore } from "../../app/casters.ts";
import { gameOf } from "../../app/rules.ts";
import { chooseCaster } from "../../app/setup.ts";
import { recall } from "../../storage/memory.ts";
import { FieldGrid } from "../controls/field-grid.tsx";
import { TextField } from "../controls/fields.tsx";
import { IconButton } from "../controls/icon.tsx";
import { Missing } from "../shell/not-found.tsx";
import { offerUndo } from "../shell/offer-undo.ts";
import { go } from "../shell/router.ts";
import { Screen } from "../shell/screen.tsx";
import { attempt } from "../shell/toast.tsx";
import { KeptLists } from "./kept-lists.tsx";
import { Party } from "./party.tsx";

export function CasterScreen({ id }: { id: string }): VNode {
  const caster = recall("casters", id);
  if (!caster) return <Missing noun="caster" id={id} />;
  const name = caster.name || "Unnamed";
  const game = gameOf(caster);
  const erase = () =>
    batch(() => {
      go("casters", true);
      offerUndo(`Deleted ${name}.`, deleteCaster(caster));
    });
  return (
    <Screen
      title={name}
      up="casters"
      actions={<IconButton icon="bin" label="Delete caster" onClick={erase} />}
      foot={game?.rules.map((rule) => (
        <button
          type="button"
          class="primary"
          key={rule.id}
          onClick={() => {
            chooseCaster(rule, id);
            go(rule.id);
          }}
        >
          {rule.title}
        </button>
      ))}
    >
      <TextField
        label="Name"
        value={caster.name}
        onInput={(text) => attempt(setCasterText(id, "name", text))}
      />
      <FieldGrid
        inputs={scoreInputs(caster)}
        values={caster.scores}
        onChange={(key, value) => attempt(setScore(id, key, value as number | undefined))}
      />
      <div>
        <KeptLists id={id} />
        {game?.party && <Party caster={caster} party={game.party} />}
      </div>
      <label class="field">
        Notes
        <textarea
          rows={3}
          value={caster.notes}
          onInput={(event) => attempt(setCasterText(id, "notes", event.currentTarget.value))}
        />
      </label>
    </Screen>
  );
}
