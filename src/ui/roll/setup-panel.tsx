import type { VNode } from "preact";
import { hasLaunched, needLibrary } from "../../app/preparing.ts";
import { casterFor, valuesFor } from "../../app/setup.ts";
import { isNumberInput, type Rule } from "../../engine/rule.ts";
import { Field } from "../controls/fields.tsx";
import { lazy } from "../shell/lazy.tsx";
import { openSheet } from "../shell/sheet.ts";
import { changeValue } from "./links.ts";
import { OddsStrip } from "./odds-strip.tsx";

const KeptLists = lazy(() => import("../casters/kept-lists.tsx"), "KeptLists", needLibrary);
const DeckReset = lazy(() => import("./deck-reset.tsx"), "DeckReset");

export function SetupPanel({ rule }: { rule: Rule }): VNode {
  const values = valuesFor(rule);
  const caster = casterFor(rule);
  const reminders = (caster && rule.reminders?.(values, caster.kept)) ?? [];
  const openKept = () => caster && openSheet(caster.name, () => <KeptLists id={caster.id} />);
  return (
    <>
      {reminders.length > 0 && (
        <button type="button" class="reminders" onClick={openKept}>
          {reminders.map(({ label }) => label).join(" · ")}
        </button>
      )}
      {/* Until the last setup has loaded, the odds would be for the wrong one. */}
      {hasLaunched() ? <OddsStrip rule={rule} /> : <div class="odds" />}
      <div class="fields">
        {rule.inputs
          .filter((input) => !input.tucked)
          .map((input) =>
            caster && isNumberInput(input) && input.tallies ? (
              <button type="button" class="counted" key={input.key} onClick={openKept}>
                <b>{values[input.key]} </b>
                <small>
                  {input.label}, {input.hint}
                </small>
              </button>
            ) : (
              <Field
                key={input.key}
                input={input}
                values={values}
                onChange={(key, value) => changeValue(rule, key, value)}
              />
            ),
          )}
        {!!rule.decks?.length && <DeckReset decks={rule.decks} name={rule.title} />}
      </div>
    </>
  );
}
