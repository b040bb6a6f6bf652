import { figures, median } from "./figures.js";
import { installed, newProfile, onHandset } from "./handset.js";

const ROUNDS_PER_RUN = 3;
const UNDO = "Undo";
const MY_DICE = ".foot .switch";
const tab = (path) => `nav [href='#/${path}']`;

/** One round of play from the binding screen and back: a row name, what to tap, and what to wait for. */
const ROUND = [
  ["Roll", ".roll", ".card"],
  ["Roll", ".roll", ".card"],
  ["Undo", UNDO, ".card"],
  ["Stepper, with its odds", "[aria-label='Raise Spell rank']", "#odds"],
  ["Stepper, with its odds", "[aria-label='Lower Spell rank']", "#odds"],
  [undefined, MY_DICE, MY_DICE],
  [undefined, ".roll", ".card"],
  ["My dice, a total on the grid", ".totals button", ".card"],
  [undefined, ".pad .grow", ".card"],
  ["To Play", tab(""), "h1", "Fizzle"],
  ["To a rule set", ".tile[href='#/fumble']", "h1", "Fumble"],
  [undefined, ".roll", ".card"],
  ["My dice, a keypad digit", ".keys button"],
  [undefined, ".pad .grow", ".card"],
  [undefined, MY_DICE, MY_DICE],
  ["To Dice", tab("dice"), "h1", "Dice"],
  ["A die in the tray", ".tray button:nth-child(2)", ".card"],
  ["A die in the tray", ".tray button:nth-child(6)", ".card"],
  ["To Casters", tab("casters"), "h1", "Casters"],
  ["To Tables", tab("tables"), "h1", "Tables"],
  ["To History", tab("history"), ".history li", ""],
  ["To Settings", "[aria-label=Settings]", "h1", "Settings"],
  ["To Play", tab(""), "h1", "Fizzle"],
  ["A favourite", "[aria-label=Favourites] button", ".card"],
  ["To a favourite's screen", "[aria-label=Favourites] .icon-button", ".roll", ""],
];

export async function benchTaps({ fizzle, runs }) {
  const table = figures("Every kind of tap");
  const rolls = [];
  await onHandset(fizzle, newProfile(), {}, async (handset) => {
    await installed(handset);
    await handset.tap("[aria-label='Save favourite']", ".toasts");
    await handset.tap("[aria-label=Dismiss]", ".toasts");
    for (let round = 0; round < runs * ROUNDS_PER_RUN; round++) {
      for (const [row, ...tap] of ROUND) {
        const elapsed = await handset.tap(...tap);
        if (row) table.add(row, "ms", elapsed);
        if (row === "Roll") rolls.push(elapsed);
      }
    }
  });
  table.print(({ ms }) => ({ "÷ Roll": ms / median(rolls) }));
}
