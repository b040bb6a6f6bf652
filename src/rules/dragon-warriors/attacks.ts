import { printed } from "../../dice/wording.ts";
import type { Check, Roller } from "../../engine/roller.ts";

const SPEED = 14;

/** An attack hits on 2d10 at or under its strength less the target's score. */
function avoids(
  roller: Roller,
  check: Omit<Check, "dice">,
  strength: number,
  score: number | undefined,
): boolean {
  if (score === undefined) return roller.check({ ...check, dice: "2d10" });
  const limit = strength - score;
  let isTie = false;
  const passes = (total: number) => {
    isTie = total === limit;
    return total > limit;
  };
  const needs = `hit on ${printed(limit)} or less (${strength} − ${score})`;
  const avoided = roller.check({ ...check, dice: "2d10", test: { needs, passes } });
  if (isTie && !avoided) roller.note("Ruling: a tie hits.");
  return avoided;
}

export function resists(roller: Roller, level: number, defence: number | undefined, stake: string): boolean {
  const attack = 20 + level;
  const check = {
    name: "Magical attack",
    score: "defence",
    stake: `MAGICAL ATTACK ${attack} against your MAGICAL DEFENCE. ${stake}`,
  };
  return avoids(roller, { ...check, passed: "Resisted", failed: "Hit" }, attack, defence);
}

export function evades(
  roller: Roller,
  name: string,
  evasion: number | undefined,
  stake: string,
  score?: string,
): boolean {
  const check = {
    name,
    score,
    stake: `SPEED ${SPEED} against EVASION. ${stake}`,
    passed: "Evaded",
    failed: "Hit",
  };
  return avoids(roller, check, SPEED, evasion);
}
