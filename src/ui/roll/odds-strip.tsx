import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { percent, share } from "../../engine/chance.ts";
import type { Rule } from "../../engine/rule.ts";
import { lazy } from "../shell/lazy.tsx";
import { openSheet } from "../shell/sheet.ts";
import { firstOdds } from "./first-odds.ts";

const OddsBreakdown = lazy(() => import("./odds-breakdown.tsx"), "OddsBreakdown");

const MAX_BARS = 100;

function AllOdds({ rule, children }: { rule: Rule; children: ComponentChildren }): VNode {
  return (
    <button
      type="button"
      aria-label="All odds"
      aria-describedby="odds"
      onClick={() => openSheet("Odds", () => <OddsBreakdown rule={rule} />)}
    >
      <span id="odds">{children}</span>
    </button>
  );
}

/** The line under the title, for odds that deserve no strip. */
export function BriefOdds({ rule, before, brief }: { rule: Rule; before: string; brief: string }): VNode {
  return (
    <section aria-label="Odds" class="brief-odds">
      <AllOdds rule={rule}>
        <small>
          {before && `${before} · `}
          <span>{brief}</span>
        </small>
      </AllOdds>
    </section>
  );
}

export function OddsStrip({ rule }: { rule: Rule }): VNode | null {
  const odds = firstOdds(rule);
  return useMemo(() => {
    const { aim, brief, possible, shown } = odds;
    if (brief) return null;
    return (
      <section aria-label="Odds" class="odds">
        <AllOdds rule={rule}>
          {aim && <strong>{aim} </strong>}
          {shown.map(({ label, tone, chance }) => (
            <span key={label} class={`cell ${tone}`}>
              <b>{percent(chance)} </b>
              <small>
                {label}
                {chance[0] === chance[1] && " is certain"}{" "}
              </small>
            </span>
          ))}
          {possible.length > shown.length && (
            <small class="more">and {possible.length - shown.length} more</small>
          )}
        </AllOdds>
        <div class="odds-bar">
          {possible.slice(0, MAX_BARS).map(({ label, tone, chance }) => (
            <i key={label} class={tone} style={{ flexGrow: share(chance) * 100 }} />
          ))}
        </div>
      </section>
    );
  }, [odds]);
}
