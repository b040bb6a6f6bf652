import { gameTable } from "../../engine/game.ts";
import type { Table } from "../../tables/table.ts";

export const DEAD_ROW = 31;

export const wounds: Table = gameTable(
  { collection: "binding", id: "binding-wounds", name: "Wounds", die: "1d20 + (rank)" },
  [
    [2, "Scar", "People may notice it, but it has no effect in play."],
    [3, "Scar (Notable)", "Passing as someone else is harder for you, and so is passing as you."],
    [4, "Finger", "You lose a finger. People notice, and now and then it matters."],
    [5, "Scar (Awful)", "Gentlefolk react to you at −1. Rough company may give you +1."],
    [6, "Genitals", "You are infertile."],
    [7, "Lower Back", "You can carry half as much."],
    [8, "Hips", "Your movement rate drops by 30'."],
    [9, "Eye", "Your missile attacks are at −2."],
    [10, "Scar (Horrific)", "Every reaction roll is at −2 for you, but your Intimidation is at +1."],
    [11, "Liver", "You need double the usual water."],
    [12, "Hand", "You lose a hand. With a hook, you can attack with a two-handed weapon at −1."],
    [13, "Nightmares", "You take −1 Wisdom."],
    [14, "Aches", "You take −1 Dexterity."],
    [15, "Knee", "You can carry half as much, and your movement rate drops by 30'."],
    [16, "Lamed", "You move at half your rate."],
    [17, "Lamed (Severe)", "You move at half your rate, and your AC is 1 worse."],
    [18, "Ear", "Your surprise rolls are at −1."],
    [19, "Foot", "You need a peg or a crutch. You move at half your rate, and your AC is 1 worse."],
    [20, "Arm", "You lose a whole arm."],
    [
      21,
      "Heart and Lungs",
      "Every 3 turns of effort cost you 1 turn of rest. Your wilderness move is halved.",
    ],
    [
      22,
      "Heart and Lungs (Severe)",
      "You take −1 Constitution. Every 3 turns of effort cost you 1 turn of rest. Your wilderness move is halved.",
    ],
    [23, "Brain", "You take −1 Intelligence."],
    [24, "Tongue", "You are mute: no speech and no spellcasting."],
    [25, "Blind", "Both your eyes are gone."],
    [26, "Both Legs", "You move at a quarter of your rate, and your AC is 2 worse."],
    [27, "Both Arms", "Both your arms are gone."],
    [28, "Spine (Hips)", "You move at a quarter of your rate, your AC is 2 worse, and you are infertile."],
    [29, "Spine (Neck)", "You are paralysed."],
    [
      30,
      "Limbs",
      "Both arms and both legs shatter. You move at a quarter of your rate, and your AC is 2 worse.",
    ],
    [DEAD_ROW, "Dead", "The wound kills you."],
  ],
  { first: 2, open: ["above"] },
);
