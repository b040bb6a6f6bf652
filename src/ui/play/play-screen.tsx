import type { VNode } from "preact";
import { describeSetup } from "../../engine/inputs.ts";
import { games } from "../../rules/games.ts";
import { latestEntry, recall } from "../../storage/memory.ts";
import type { Favourite } from "../../storage/records.ts";
import { loaded } from "../../storage/sync.ts";
import { findRule } from "../catalogue.ts";
import { Icon, IconButton } from "../controls/icon.tsx";
import { favouritesInOrder } from "../favourites/favourites.ts";
import { OfflineStatus } from "../offline/status.tsx";
import { headlineOf } from "../roll/result-card.tsx";
import { rollSetup, showEntry } from "../roll/rolling.ts";
import { withCaster } from "../roll/setup.ts";
import { laterParts } from "../shell/later.tsx";
import { Screen } from "../shell/screen.tsx";
import { openSheet } from "../shell/sheet.ts";

function describe({ rule: id, name, values, caster: casterId }: Favourite): string {
  // Opening every favourite table to describe it would slow the launch.
  if (recall("tables", id.slice("table/".length)))
    return Number(values.draws) > 1 ? `${values.draws} draws` : "Your table";
  const rule = findRule(id);
  if (!rule) return loaded.value === "all" && laterParts() ? "Its table was deleted" : "Your table";
  const caster = recall("casters", casterId ?? "");
  const setup = caster?.name ?? describeSetup(rule, withCaster(rule, values, caster));
  return setup && setup !== name ? setup : (rule.blurb ?? rule.title);
}

function Favourites(): VNode {
  const favourites = favouritesInOrder();
  return (
    <>
      <div class="row heading">
        <h2>Favourites</h2>
        {favourites.length > 0 && (
          <IconButton
            icon="edit"
            label="Edit favourites"
            onClick={() => openSheet("Edit favourites", ({ FavouriteList }) => <FavouriteList />)}
          />
        )}
      </div>
      <ul class="tiles" aria-label="Favourites">
        {favourites.map((favourite) => (
          <li key={favourite.id}>
            <button
              type="button"
              class="tile favourite"
              data-rolls
              onClick={() => rollSetup(favourite.rule, favourite.values, favourite.caster)}
            >
              <b>{favourite.name} </b>
              <small>{describe(favourite)}</small>
            </button>
          </li>
        ))}
      </ul>
      {!favourites.length && (
        <p class="hint">Tap the star on any roll to keep it here, one tap from launch.</p>
      )}
    </>
  );
}

function LastRoll(): VNode | null {
  const entry = latestEntry();
  if (!entry) return null;
  return (
    <button
      type="button"
      class={`tile last ${entry.result.tone} ${entry.undone ? "undone" : ""}`}
      onClick={() => showEntry(entry)}
    >
      <small>Latest: {entry.title} </small>
      <b>{headlineOf(entry)}</b>
    </button>
  );
}

function Notices(): VNode | null {
  const later = laterParts();
  return later ? (
    <>
      <later.UpdateNotice />
      <later.BackupNudge />
    </>
  ) : null;
}

export function PlayScreen(): VNode {
  return (
    <Screen title="Fizzle">
      <Favourites />
      <div class="row heading">
        <h2>Rule sets</h2>
      </div>
      <div class="tiles">
        {games
          .flatMap((game) => game.rules)
          .map((rule) => (
            <a class="tile" key={rule.id} href={`#/${rule.id}`}>
              <Icon path={rule.emblem} />
              <b>{rule.title} </b>
              <small>{rule.blurb}</small>
            </a>
          ))}
      </div>
      <LastRoll />
      <Notices />
      <OfflineStatus />
    </Screen>
  );
}
