// A trial roll and the odds, which follow the procedure as it is edited.
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { trialScene, tryOut } from "../../app/procedure-trial.ts";
import { findRule } from "../../app/rules.ts";
import { percent } from "../../engine/chance.ts";
import { describeSetup } from "../../engine/inputs.ts";
import { EFFORT, type Odds, oddsOf } from "../../engine/odds.ts";
import type { Answers } from "../../engine/result.ts";
import { isNumberInput, type Rule } from "../../engine/rule.ts";
import type { Run } from "../../engine/run.ts";
import { type Scene, type Values, withValue } from "../../engine/scene.ts";
import { summaryOf } from "../../engine/summary.ts";
import { Parts } from "../card/parts.tsx";
import { Trail } from "../card/trail.tsx";
import { FieldGrid } from "../controls/field-grid.tsx";
import type { SetValue } from "../controls/fields.tsx";
import { Branches } from "../roll/odds-breakdown.tsx";
import { openSheet } from "../shell/sheet.ts";

/** The odds wait for a pause in the tapping. */
const PAUSE_MS = 200;

interface Setup {
  rule: Rule;
  scene: Scene;
}

export interface Trial {
  setup: ReadonlySignal<Setup | undefined>;
  played: ReadonlySignal<Run | undefined>;
  setValue: SetValue;
  again(): void;
  show(): void;
}

function startTrial(id: string): Trial {
  const values = signal<Values>({});
  const round = signal({ answers: {} as Answers });
  const setup = computed(() => {
    const rule = findRule(`procedure/${id}`);
    return rule && { rule, scene: trialScene(rule, values.value) };
  });
  const played = computed(() => {
    const run = setup.value && tryOut(setup.value.rule, setup.value.scene, round.value.answers);
    round.value.answers = run?.answers ?? {};
    return run;
  });
  const trial: Trial = {
    setup,
    played,
    setValue(key, value) {
      values.value = withValue(values.value, key, value);
    },
    again() {
      round.value = { answers: {} };
    },
    show() {
      trial.again();
      openSheet("Trial roll", () => <TrialSheet trial={trial} />);
    },
  };
  return trial;
}

export const useTrial = (id: string): Trial => useMemo(() => startTrial(id), [id]);

/** Until they are worked out, those of the setup before are given, marked as stale. */
function useOdds(setup: Setup | undefined): { odds?: Odds; isStale: boolean } {
  const [known, setKnown] = useState<{ setup: Setup; odds: Odds }>();
  useEffect(() => {
    const work = () => setup && setKnown({ setup, odds: oddsOf(setup.rule, setup.scene, EFFORT.quick) });
    const timer = setTimeout(work, known ? PAUSE_MS : 0);
    return () => clearTimeout(timer);
  }, [setup]);
  return { odds: known?.odds, isStale: known?.setup !== setup };
}

function oddsInWords({ outcomes, shortfall }: Odds, { rule, scene }: Setup): string {
  const chances = outcomes.map(({ label, chance }) => `${label} ${percent(chance)}`);
  const setup = describeSetup(rule, scene.values);
  return [[...chances, shortfall?.reason].filter(Boolean).join(", "), setup && `(${setup})`].join(" ");
}

export function TrialStrip({ trial }: { trial: Trial }): VNode | undefined {
  const [setup, played] = [trial.setup.value, trial.played.value];
  const { odds, isStale } = useOdds(setup);
  if (!setup || !played) return;
  return (
    <div class="trial-strip">
      {played.fault ? (
        <p role="alert" class="problem">
          {played.fault}
        </p>
      ) : (
        <>
          <section aria-label="Trial">
            <small>Trial </small>
            {summaryOf(played.result, setup.rule.title)}
          </section>
          <section aria-label="Odds" aria-busy={isStale}>
            <small>Odds </small>
            {odds && oddsInWords(odds, setup)}
          </section>
        </>
      )}
    </div>
  );
}

function TrialResult({ played: { result, fault } }: { played: Run }): VNode {
  if (fault) {
    return (
      <p role="alert" class="problem">
        {fault}
      </p>
    );
  }
  return (
    <section aria-label="Result" aria-live="polite" class="panel trial-result">
      <h3>{result.headline} </h3>
      {[...result.lines, ...result.notes].map((line) => (
        <p key={line}>{line} </p>
      ))}
      <Parts parts={result.parts} above={result.headline} />
      <div class="trail">
        <Trail lines={result.trail} />
      </div>
    </section>
  );
}

function TrialSheet({ trial }: { trial: Trial }): VNode | undefined {
  const [setup, played] = [trial.setup.value, trial.played.value];
  const { odds, isStale } = useOdds(setup);
  if (!setup || !played) return;
  const { rule, scene } = setup;
  // In a trial every score is known.
  const inputs = rule.inputs.map((input) =>
    isNumberInput(input) ? { ...input, initial: input.initial ?? input.typical } : input,
  );
  return (
    <div class="trial">
      <TrialResult played={played} />
      <FieldGrid inputs={inputs} values={scene.values} onChange={trial.setValue} />
      <section aria-label="Odds" aria-busy={isStale}>
        {odds && !played.fault && <Branches odds={odds} />}
      </section>
      <small>A trial changes no caster or count, and stays out of History.</small>
      <div class="step-foot">
        <div class="row">
          <a class="button grow" href={`#/${rule.id}`}>
            Use it
          </a>
          <button type="button" class="primary grow" onClick={trial.again}>
            Try again
          </button>
        </div>
      </div>
    </div>
  );
}
