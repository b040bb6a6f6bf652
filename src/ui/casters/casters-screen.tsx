import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { addCaster, castersByName, summaryOf } from "../../app/casters.ts";
import { gameOf } from "../../app/rules.ts";
import { ANY_GAME } from "../../engine/rule.ts";
import { games } from "../../rules/games.ts";
import { TextField } from "../controls/fields.tsx";
import { LongList } from "../controls/long-list.tsx";
import { go } from "../shell/router.ts";
import { Screen } from "../shell/screen.tsx";
import { openSheet } from "../shell/sheet.ts";

function NewCaster(): VNode {
  const [name, setName] = useState("");
  return (
    <>
      <TextField label="Name" value={name} onInput={setName} />
      <p class="muted">Which rules do they cast by?</p>
      {[...games, { id: ANY_GAME, name: "Any other game" }].map((game) => (
        <button type="button" key={game.id} onClick={() => go(`casters/${addCaster(game.id, name)}`)}>
          {game.name}
        </button>
      ))}
    </>
  );
}

export function CastersScreen(): VNode {
  const casters = castersByName();
  return (
    <Screen
      title="Casters"
      foot={
        <button type="button" class="primary" onClick={() => openSheet("New caster", () => <NewCaster />)}>
          New caster
        </button>
      }
    >
      {!casters.length && (
        <p class="hint">
          A caster keeps their scores and remembers what happens to them: spells, wounds, curses, corruption.
          You can always roll without one.
        </p>
      )}
      <LongList items={casters}>
        {(caster) => (
          <a class="item entry" key={caster.id} href={`#/casters/${caster.id}`}>
            <b>{caster.name || "Unnamed"} </b>
            <small>{[gameOf(caster)?.name, summaryOf(caster)].filter(Boolean).join(" · ")}</small>
          </a>
        )}
      </LongList>
    </Screen>
  );
}
