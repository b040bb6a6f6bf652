import { plural, times } from "../../dice/wording.ts";
import { gameTable } from "../../engine/game.ts";
import type { Row, Table } from "../../tables/table.ts";

export type Critical =
  | { kind: "save" | "bonus" | "random" | "chosen" | "all"; amount: number }
  | { kind: "free" | "windfall" | "twice" };

export type Fumble =
  | { kind: "extra" | "multiply"; amount: number }
  | { kind: "slow"; rate: string }
  | { kind: "text" | "surge" | "drain" | "kickback" | "rush" | "never" | "boil" };

type Line<Effect> = [max: number, name: string, description: string, effect: Effect];

const save = (max: number, amount: number): Line<Critical> => [
  max,
  `Saves ${amount}`,
  `The spell costs you ${plural(amount, "point")} less.`,
  { kind: "save", amount },
];
const bonus = (max: number, amount: number): Line<Critical> => [
  max,
  `+${amount}% focus`,
  `Your next spell with this focus gets +${amount}%.`,
  { kind: "bonus", amount },
];
const random = (max: number, amount: number): Line<Critical> => [
  max,
  `Random attribute ×${amount}`,
  `One attribute, rolled at random, has ${times(amount)} its effect: [[Spell attributes]].`,
  { kind: "random", amount },
];
const chosen = (max: number, amount: number): Line<Critical> => [
  max,
  `Chosen attribute ×${amount}`,
  `An attribute that you pick has ${times(amount)} its effect.`,
  { kind: "chosen", amount },
];
const all = (max: number, amount: number): Line<Critical> => [
  max,
  `Every attribute ×${amount}`,
  `All of the spell's attributes have ${times(amount)} their effect.`,
  { kind: "all", amount },
];

const CRITICALS: Line<Critical>[] = [
  save(12, 1),
  save(22, 2),
  save(30, 3),
  save(36, 4),
  [40, "Free spell", "The spell costs you no spell points.", { kind: "free" }],
  [
    42,
    "Windfall",
    "The spell costs you [[4 + 1d6]] points less. If it cost less than that, you gain the difference.",
    { kind: "windfall" },
  ],
  bonus(52, 10),
  bonus(60, 20),
  bonus(66, 30),
  bonus(70, 40),
  bonus(72, 50),
  random(78, 2),
  random(81, 3),
  random(83, 4),
  chosen(88, 2),
  chosen(91, 3),
  chosen(93, 4),
  all(96, 2),
  all(98, 3),
  all(99, 4),
  [100, "Roll twice more", "", { kind: "twice" }],
];

const stutter = (max: number, amount: number): Line<Fumble> => [
  max,
  `Stutter for ${plural(amount, "segment")}`,
  "You cannot act again until the stutter passes.",
  { kind: "text" },
];
const extra = (max: number, amount: number): Line<Fumble> => [
  max,
  `Costs ${amount} more`,
  `You spend ${plural(amount, "extra spell point")}.`,
  { kind: "extra", amount },
];
const slow = (max: number, rate: string): Line<Fumble> => [
  max,
  `Slow return: 1 point ${rate}`,
  `The points that you spent on this spell come back slowly, one ${rate}.`,
  { kind: "slow", rate },
];

const FUMBLES: Line<Fumble>[] = [
  stutter(10, 1),
  stutter(16, 2),
  stutter(21, 3),
  stutter(25, 4),
  stutter(28, 5),
  extra(38, 1),
  extra(46, 2),
  extra(52, 3),
  extra(56, 4),
  [59, "Surge", "You spend [[4 + 1d6]] extra spell points.", { kind: "surge" }],
  [61, "Drained", "The spell takes every spell point that you have.", { kind: "drain" }],
  [63, "Double cost", "You spend twice the usual spell points.", { kind: "multiply", amount: 2 }],
  [65, "Triple cost", "You spend 3 times the usual spell points.", { kind: "multiply", amount: 3 }],
  [72, "Kickback", "Make an Agility roll, or you fall over.", { kind: "kickback" }],
  [79, "Head rush", "Make a Will roll, or you are unconscious for 1d100 minutes.", { kind: "rush" }],
  slow(84, "every 2 hours"),
  slow(89, "a day"),
  slow(93, "a week"),
  slow(95, "a month"),
  [
    96,
    "No return",
    "The points that you spent on this spell never come back. Find an expert to help you.",
    { kind: "never" },
  ],
  [99, "Reversed", "Your spell does the opposite of what it should.", { kind: "text" }],
  [
    100,
    "Boiled brains",
    "Make a Will roll. Fail and you die. Succeed and you lie in a coma for 1d10 days.",
    { kind: "boil" },
  ],
];

const collection = "eternal-soldier";

export const criticals: Table = gameTable(
  { collection, id: "criticals", name: "Criticals", die: "1d100" },
  CRITICALS,
);
export const fumbles: Table = gameTable(
  { collection, id: "fumbles", name: "Fumbles", die: "1d100" },
  FUMBLES,
);

export const attributes: Table = gameTable(
  { collection, id: "spell-attributes", name: "Spell attributes", die: "1d4" },
  [
    [1, "Range"],
    [2, "Duration"],
    [3, "Area"],
    [4, "Effect"],
  ],
);

const effectIn = <Effect>(lines: Line<Effect>[], row: Row): Effect =>
  lines.find(([max]) => max === row.max)?.[3] as Effect;

export const criticalIn = (row: Row): Critical => effectIn(CRITICALS, row);
export const fumbleIn = (row: Row): Fumble => effectIn(FUMBLES, row);
