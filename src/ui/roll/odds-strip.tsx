import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { currentScene } from "../../app/setup.ts";
import { percent, share } from "../../engine/chance.ts";
import { EFFORT, type Odds, oddsOf } from "../../engine/odds.ts";
import type { Rule } from "../../engine/rule.ts";
import { lazy } from "../shell/lazy.tsx";
import { openSheet } from "../shell/sheet.ts";

const OddsBreakdown = lazy(() => import("./odds-breakdown.tsx"), "OddsBreakdown");

/** More than this do not fit, and are a tap away. */
const MAX_CELLS = 4;

/** A line in place of figures that would say nothing, or would not fit. */
function inBrief({ outcomes, shortfall }: Odds, isListed: boolean): string | undefined {
  if (shortfall && !outcomes.length) return shortfall.chance ? shortfall.reason : "Tap for the odds";
  const [first, second] = outcomes;
  if (!first || first.isPart) return "Tap for the odds of each part";
  if (isListed || !second) return;
  if (outcomes.length > 2 && outcomes.every(({ chance }) => `${chance}` === `${first.chance}`))
    return `${outcomes.length} results, each ${percent(first.chance, 1)}`;
}

export function OddsStrip({ rule }: { rule: Rule }): VNode {
  const scene = currentScene(rule);
  // The first outcome depends on the decks, but never on what a caster keeps.
  const state = JSON.stringify([scene.values, rule.decks?.map((id) => [...scene.drawn(id, "")])]);
  return useMemo(() => {
    const odds = oddsOf(rule, scene, EFFORT.quick);
    const possible = odds.outcomes.filter(({ chance }) => chance[0] > 0n);
    const fits = !!rule.outcomes && odds.outcomes.length <= MAX_CELLS;
    const brief = inBrief({ ...odds, outcomes: possible }, fits);
    const likeliest = possible.toSorted((a, b) => share(b.chance) - share(a.chance)).slice(0, MAX_CELLS - 2);
    const cells = fits ? odds.outcomes : possible.length < MAX_CELLS ? possible : likeliest;
    const more = possible.length - cells.length;
    return (
      <section aria-label="Odds" class="odds">
        <button
          type="button"
          aria-label="All odds"
          aria-describedby="odds"
          onClick={() => openSheet("Odds", () => <OddsBreakdown rule={rule} />)}
        >
          <span id="odds">
            {rule.aim && <strong>{rule.aim(scene.values)} </strong>}
            {brief ? (
              <small>{brief}</small>
            ) : (
              cells.map(({ label, tone, chance }) => (
                <span key={label} class={`cell ${tone}`}>
                  <b>{percent(chance)} </b>
                  <small>
                    {label}
                    {chance[0] === chance[1] && " is certain"}{" "}
                  </small>
                </span>
              ))
            )}
            {!brief && more > 0 && <small class="more">and {more} more</small>}
          </span>
        </button>
        {!brief && (
          <div class="odds-bar">
            {possible.slice(0, 100).map(({ label, tone, chance }) => (
              <i key={label} class={tone} style={{ flexGrow: share(chance) * 100 }} />
            ))}
          </div>
        )}
      </section>
    );
  }, [rule, state]);
}
