import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { rollableIn } from "../../app/rules.ts";
import { currentScene } from "../../app/setup.ts";
import { percent } from "../../engine/chance.ts";
import { type Odds, type Outcome, oddsOf } from "../../engine/odds.ts";
import type { Rule } from "../../engine/rule.ts";
import { LongList } from "../controls/long-list.tsx";

/** With no more than this many outcomes, their own breakdowns start open. */
const FEW = 3;
const MAX_DENOMINATOR = 1_000_000_000n;

function Branch({ outcome, startsOpen }: { outcome: Outcome; startsOpen: boolean }): VNode {
  const { label, chance } = outcome;
  const [top, bottom] = chance;
  const [isOpen, setOpen] = useState(startsOpen);
  const hasBreakdown = useMemo(() => outcome.hasBreakdown(), [outcome]);
  const line = (
    <>
      <span class="grow">{label} </span>
      {bottom > 1n && bottom < MAX_DENOMINATOR && <small>{`${top}/${bottom} `}</small>}
      <b>{percent(chance, 2)}</b>
    </>
  );
  if (!hasBreakdown) return <p>{line}</p>;
  return (
    <details open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{line}</summary>
      {isOpen && <Branches odds={outcome.breakdown()} />}
    </details>
  );
}

export function Branches({ odds: { outcomes, shortfall }, isTop }: { odds: Odds; isTop?: boolean }): VNode {
  const possible = outcomes.filter(({ chance }) => chance[0] > 0n);
  return (
    <div class="branches">
      <LongList items={possible}>
        {(outcome, index) => (
          <Branch key={index} outcome={outcome} startsOpen={!!isTop && possible.length <= FEW} />
        )}
      </LongList>
      {shortfall && (
        <p class="muted">
          <span class="grow">{shortfall.reason} </span>
          {shortfall.chance && <b>{percent(shortfall.chance, 2)}</b>}
        </p>
      )}
    </div>
  );
}

export function OddsBreakdown({ rule }: { rule: Rule }): VNode {
  const odds = useMemo(() => oddsOf(rule, currentScene(rule)), [rule]);
  const isTable = rule.id.startsWith("table/");
  return (
    <>
      <small>
        Exact chances for the next roll, each as a share of all rolls. Tap a + to follow a branch.
      </small>
      <Branches odds={odds} isTop />
      {isTable && !odds.outcomes.length && (
        <a class="button" href={`#/tables/${rollableIn(rule.id)}`}>
          See the chance of each row
        </a>
      )}
    </>
  );
}
