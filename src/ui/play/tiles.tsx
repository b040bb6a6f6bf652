import { batch, untracked, useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { BOARD, entryOn } from "../../app/card.ts";
import { defaultName, favouritesInOrder } from "../../app/favourites.ts";
import { needRule, whenReady } from "../../app/preparing.ts";
import { isDeleted, recentSetups } from "../../app/recent.ts";
import { rollSaved, type SavedSetup, setupSavedAs } from "../../app/rolling.ts";
import { findRule } from "../../app/rules.ts";
import { RULE_GONE } from "../../app/settle.ts";
import { adoptSetup, isCount, isHeld, withPresent } from "../../app/setup.ts";
import { describeSetup } from "../../engine/inputs.ts";
import { games } from "../../rules/games.ts";
import { isLoaded } from "../../storage/loading.ts";
import { recall } from "../../storage/memory.ts";
import { setting } from "../../storage/settings.ts";
import { feelRoll } from "../card/feel-roll.ts";
import { Icon, IconButton } from "../controls/icon.tsx";
import { OfflineStatus } from "../offline/status.tsx";
import { go } from "../shell/router.ts";
import { warn } from "../shell/toast.tsx";

const IN_VIEW = 6;
const MIN_RECENT = 2;

function describe({ rule: id, values, caster: casterId }: SavedSetup, name: string): string {
  const rule = findRule(id);
  if (!rule) return isDeleted(id) ? "Deleted" : "";
  const caster = recall("casters", casterId ?? "");
  const present = withPresent(recall, rule, values, caster?.id);
  const named =
    name === defaultName(rule, present) ? rule.inputs.find((input) => !isHeld(input, true)) : undefined;
  // A tile has room for few words, and a count is what changes from tap to tap.
  const shown = rule.inputs
    .filter((input) => !input.tucked && input.kind !== "dice" && input !== named)
    .sort((a, b) => Number(isCount(b)) - Number(isCount(a)));
  const detail = rule.aim?.(present) ?? describeSetup({ inputs: shown }, present);
  const who = caster?.name ?? (casterId && isLoaded("casters", casterId) ? "Caster deleted" : "");
  return (
    [who, detail].filter(Boolean).join(" · ") ||
    (name.startsWith(rule.title) ? (rule.blurb ?? "") : rule.title)
  );
}

function open({ rule: id, values, caster }: SavedSetup): void {
  whenReady(needRule(id, caster), () => {
    const rule = findRule(id);
    if (!rule) return warn(RULE_GONE);
    batch(() => {
      adoptSetup(rule, values, caster);
      go(id);
    });
  });
}

function SetupTile({ setup, name }: { setup: SavedSetup; name: string }): VNode {
  const id = setup.favourite?.id;
  const isOnCard = useComputed(() => !!id && entryOn(BOARD)?.favourite?.id === id).value;
  return (
    <li class={`tile ${isOnCard ? "current" : ""}`}>
      <button type="button" onClick={() => feelRoll(rollSaved(setup))}>
        <b>{name} </b>
        <small>{[!id && "Recent", describe(setup, name)].filter(Boolean).join(" · ")}</small>
      </button>
      <IconButton icon="next" label={`Open ${name}`} onClick={() => open(setup)} />
    </li>
  );
}

/** The empty card says this itself. */
function StatusBelow(): VNode | false {
  return useComputed(() => !!entryOn(BOARD)).value && <OfflineStatus />;
}

/** Favourites first, so that they never move. Then what was rolled lately, and the games. */
export function Tiles(): VNode {
  const favourites = favouritesInOrder.value;
  // Fixed for this visit, or each tap would reorder them.
  const [recent] = useState(() => untracked(recentSetups));
  const isAnyStranded = favourites.some(({ rule }) => isDeleted(rule));
  useEffect(() => {
    if (isAnyStranded)
      import("../../app/stranded-favourites.ts").then(
        ({ rescueFavourites }) => rescueFavourites(),
        () => {},
      );
  }, [isAnyStranded]);
  const rules = games.filter(({ id }) => !setting(`hidden:${id}`)).flatMap((game) => game.rules);
  const room = Math.max(MIN_RECENT, IN_VIEW - favourites.length - rules.length);
  return (
    <div class="tiles">
      <ul aria-label="Favourites">
        {favourites.map((favourite) => (
          <SetupTile key={favourite.id} name={favourite.name} setup={setupSavedAs(favourite)} />
        ))}
      </ul>
      <ul aria-label="Recent">
        {recent
          .filter(({ rule }) => !isDeleted(rule))
          .slice(0, room)
          .map((setup, index) => {
            const rule = findRule(setup.rule);
            return (
              <SetupTile
                key={index}
                setup={setup}
                name={rule ? defaultName(rule, setup.values) : setup.title}
              />
            );
          })}
      </ul>
      {rules.map((rule) => (
        <a class="tile game" key={rule.id} href={`#/${rule.id}`}>
          <Icon path={rule.emblem} />
          <span>
            <b>{rule.title} </b>
            <small>{rule.blurb}</small>
          </span>
        </a>
      ))}
      <a class="tile game" href="#/tables">
        <Icon name="table" />
        <span>
          <b>Any table </b>
          <small>For any game</small>
        </span>
      </a>
      <StatusBelow />
    </div>
  );
}
