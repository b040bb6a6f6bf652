import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { addCaster, castersFor, summaryOf } from "../../app/casters.ts";
import { casterFor, chooseCaster, valuesFor } from "../../app/setup.ts";
import type { Rule } from "../../engine/rule.ts";
import { TextField } from "../controls/fields.tsx";
import { Icon, IconButton } from "../controls/icon.tsx";
import { LongList } from "../controls/long-list.tsx";
import { go } from "../shell/router.ts";
import { closeSheet } from "../shell/sheet.ts";

export function CasterPicker({ rule, game }: { rule: Rule; game: string }): VNode {
  const [name, setName] = useState("");
  const current = casterFor(rule);
  const choose = (id?: string) => {
    chooseCaster(rule, id);
    closeSheet();
  };
  return (
    <>
      <LongList items={[undefined, ...castersFor(game)]}>
        {(caster) => (
          <div class="item row" key={caster?.id}>
            <button
              type="button"
              class="entry grow"
              aria-pressed={caster === current}
              onClick={() => choose(caster?.id)}
            >
              <b>
                {caster === current && <Icon name="check" />}
                {caster?.name ?? "No caster"}{" "}
              </b>
              <small>{caster ? summaryOf(caster) : "Nothing stays on a character"}</small>
            </button>
            {caster && (
              <IconButton
                icon="next"
                label={`Open ${caster.name}`}
                onClick={() => go(`casters/${caster.id}`)}
              />
            )}
          </div>
        )}
      </LongList>
      <form
        class="row end"
        onSubmit={(event) => {
          event.preventDefault();
          choose(addCaster(game, name, { rule, values: valuesFor(rule) }));
        }}
      >
        <TextField label="New caster" hint="Name" value={name} onInput={setName} />
        <button type="submit">Add</button>
      </form>
    </>
  );
}
