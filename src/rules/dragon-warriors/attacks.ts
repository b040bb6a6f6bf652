import { printed } from "../../dice/wording.ts";
import type { Check, Play } from "../../engine/play.ts";

const SPEED = 14;

/** An attack hits on 2d10 at or under its strength less the target's score. */
function avoids(
  play: Play,
  check: Omit<Check, "dice">,
  strength: number,
  score: number | undefined,
): boolean {
  if (score === undefined) return play.check({ ...check, dice: "2d10" });
  const limit = strength - score;
  let isTie = false;
  const passes = (total: number) => {
    isTie = total === limit;
    return total > limit;
  };
  const needs = `hit on ${printed(limit)} or less (${strength} − ${score})`;
  const avoided = play.check({ ...check, dice: "2d10", test: { needs, passes } });
  if (isTie && !avoided) play.note("Ruling: a tie hits.");
  return avoided;
}

export function resists(play: Play, level: number, defence: number | undefined, stake: string): boolean {
  const attack = 20 + level;
  const check = {
    name: "Magical attack",
    stake: `MAGICAL ATTACK ${attack} against your MAGICAL DEFENCE. ${stake}`,
  };
  return avoids(play, { ...check, passed: "Resisted", failed: "Hit" }, attack, defence);
}

export function evades(play: Play, name: string, evasion: number | undefined, stake: string): boolean {
  const check = { name, stake: `SPEED ${SPEED} against EVASION. ${stake}`, passed: "Evaded", failed: "Hit" };
  return avoids(play, check, SPEED, evasion);
}
