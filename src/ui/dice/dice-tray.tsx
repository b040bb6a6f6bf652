import { batch, signal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { valuesFor } from "../../app/setup.ts";
import { NotationError, tryDice } from "../../dice/notation.ts";
import { addDie, addModifier } from "../../dice/pool-builder.ts";
import { diceTray } from "../../rules/dice-tray.ts";
import { Switch } from "../controls/fields.tsx";
import { IconButton } from "../controls/icon.tsx";
import { changeValue, rollOnScreen } from "../roll/links.ts";
import { DiceOdds } from "./dice-odds.tsx";

const SIDES = [4, 6, 8, 10, 12, 20, 100];
const isPooling = signal(false);

const setNotation = (notation: string): void => changeValue(diceTray, "roll", notation);

export function DiceTray(): VNode {
  const notation = `${valuesFor(diceTray).roll}`;
  const dice = useMemo(() => tryDice(notation), [notation]);

  function tap(sides: number): void {
    batch(() => {
      setNotation(isPooling.value ? addDie(notation, sides) : `1d${sides}`);
      if (!isPooling.value) rollOnScreen(diceTray.id);
    });
  }

  function setPooling(isOn: boolean): void {
    isPooling.value = isOn;
    // A lone die is what the last quick tap left, not the start of a pool.
    if (isOn && /^1d\d+$/.test(notation)) setNotation("");
  }

  return (
    <>
      {!(dice instanceof NotationError) ? (
        <DiceOdds key={notation} dice={dice} />
      ) : notation.trim() ? (
        <p role="alert" class="tray-message problem">
          <code>
            {notation.slice(Math.max(0, dice.position - 20), dice.position)}
            <mark>{notation[dice.position] ?? " "}</mark>
            {notation.slice(dice.position + 1, dice.position + 10)}
          </code>
          {dice.message} (character {dice.position + 1}).
        </p>
      ) : (
        <p class="tray-message muted">
          {isPooling.value ? "Tap dice to add them" : "Tap a die"}, or type something like 4d6kh3, 3d6!,
          5d10&gt;=8 or 4dF.
        </p>
      )}
      <form
        class="row notation"
        onSubmit={(event) => {
          event.preventDefault();
          rollOnScreen(diceTray.id);
        }}
      >
        <input
          aria-label="Dice notation"
          placeholder="2d6 + 1"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          enterKeyHint="go"
          value={notation}
          onInput={(event) => setNotation(event.currentTarget.value)}
        />
        <IconButton icon="close" label="Clear" onClick={() => setNotation("")} />
        <button type="button" data-repeats onClick={() => setNotation(addModifier(notation, -1))}>
          −1
        </button>
        <button type="button" data-repeats onClick={() => setNotation(addModifier(notation, 1))}>
          +1
        </button>
      </form>
      <div class="keys tray">
        {SIDES.map((sides) => (
          <button
            type="button"
            key={sides}
            data-repeats={isPooling.value || undefined}
            onClick={() => tap(sides)}
          >
            d{sides}
          </button>
        ))}
        <Switch label="Pool" isOn={isPooling.value} onChange={setPooling} />
      </div>
    </>
  );
}
