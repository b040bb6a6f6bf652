import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { builtIns, isOwn, library } from "../../app/library.ts";
import { hasLaunched, meet, needAll, needLibrary, needRule, needStores } from "../../app/preparing.ts";
import { findRule, rollableIn } from "../../app/rules.ts";
import { casterFor, valuesFor } from "../../app/setup.ts";
import { describeSetup } from "../../engine/inputs.ts";
import type { Rule } from "../../engine/rule.ts";
import { diceTray } from "../../rules/dice-tray.ts";
import { PadOr } from "../card/pad-or.tsx";
import { ResultCard } from "../card/result-card.tsx";
import { UndoButton } from "../card/undo-button.tsx";
import { Icon } from "../controls/icon.tsx";
import { lazy } from "../shell/lazy.tsx";
import { Missing } from "../shell/not-found.tsx";
import { Screen } from "../shell/screen.tsx";
import { openSheet } from "../shell/sheet.ts";
import { firstOdds } from "./first-odds.ts";
import { followLinks, linkProblems, rollOnScreen } from "./links.ts";
import { MyDiceSwitch } from "./my-dice-switch.tsx";
import { BriefOdds } from "./odds-strip.tsx";
import { SetupPanel } from "./setup-panel.tsx";
import { Star } from "./star.tsx";
import "./odds.css";

const DiceTray = lazy(() => import("../dice/dice-tray.tsx"), "DiceTray");
const Options = lazy(() => import("./options.tsx"), "Options", needAll(needStores("casters"), needLibrary));

followLinks();

// Each piece reads its own signals, so that a roll redraws only the card.

/** What the Options sheet holds, in a line. */
function Summary({ rule }: { rule: Rule }): VNode {
  const tucked = describeSetup({ inputs: rule.inputs.filter(({ tucked }) => tucked) }, valuesFor(rule));
  const caster = rule.game && (casterFor(rule)?.name ?? "No caster");
  const summary = [caster, tucked].filter(Boolean).join(" · ");
  const brief = rule !== diceTray && hasLaunched() && firstOdds(rule).brief;
  return brief ? <BriefOdds rule={rule} before={summary} brief={brief} /> : <small>{summary}</small>;
}

function Invitation({ rule }: { rule: Rule }): VNode {
  return linkProblems.value.length ? (
    <p role="alert" class="problem">
      This link is partly wrong: {linkProblems.value.join("; ")}. Check the setup below before you roll.
    </p>
  ) : (
    <div class="invitation">
      <p class="kicker">{rule.blurb ?? rule.title} </p>
      <h2>Ready when you are</h2>
    </div>
  );
}

function Actions({ rule }: { rule: Rule }): VNode {
  const isOwnTable = rule.id.startsWith("table/") && isOwn(rollableIn(rule.id) ?? "");
  const hasOptions = rule.game || isOwnTable || rule.inputs.some(({ tucked }) => tucked);
  return (
    <>
      {hasOptions && (
        <button
          type="button"
          class="stacked"
          onClick={() => openSheet("Options", () => <Options id={rule.id} />)}
        >
          <Icon name={rule.game ? "caster" : "edit"} />
          Options
        </button>
      )}
      <MyDiceSwitch />
      <button type="button" class="primary roll" onClick={() => rollOnScreen(rule.id)}>
        Roll
      </button>
      <UndoButton place={rule.id} />
    </>
  );
}

export function RollScreen({ id }: { id: string }): VNode | null {
  const rollable = rollableIn(id);
  const isWaiting = useComputed(() => !!needRule(id)()).value;
  const rule = useComputed(() => findRule(id)).value;
  useLayoutEffect(() => {
    if (isWaiting) meet(needRule(id));
  }, [isWaiting]);
  // A built-in rule is drawn before storage answers.
  if (isWaiting && rollable && !builtIns.has(rollable)) return null;
  if (!rule) return <Missing noun={id.replace(/\/.*/, "")} id={rollable ?? ""} />;
  return (
    <Screen
      title={rule.title}
      subtitle={<Summary rule={rule} />}
      layout="stage"
      up={
        rollable &&
        (id.startsWith("table/")
          ? `tables/${rollable}`
          : `collections/${library.peek().byId(rollable)?.collection}`)
      }
      actions={
        <>
          {id.startsWith("procedure/") && (
            <a class="icon-button" href={`#/procedures/edit?id=${rollable}`} aria-label="Edit">
              <Icon name="edit" />
            </a>
          )}
          <Star rule={rule} />
        </>
      }
      controls={<PadOr place={id}>{rule === diceTray ? <DiceTray /> : <SetupPanel rule={rule} />}</PadOr>}
      foot={<Actions rule={rule} />}
    >
      <ResultCard place={id}>
        <Invitation rule={rule} />
      </ResultCard>
    </Screen>
  );
}
