import { printed } from "../../dice/wording.ts";
import type { Check, Roller } from "../../engine/roller.ts";

const SPEED = 14;

/** An attack hits on 2d10 at or under its strength less the target's score. */
function avoids(
  roller: Roller,
  check: Omit<Check, "dice">,
  strength: number,
  score: number | undefined,
  scoreName: string,
): boolean {
  if (score === undefined)
    return roller.check({ ...check, dice: "2d10", needs: `hits on ${strength} − ${scoreName} or less` });
  const limit = strength - score;
  let isTie = false;
  const passes = (total: number) => {
    isTie = total === limit;
    return total > limit;
  };
  const needs = `hits on ${printed(limit)} or less (${strength} − ${score})`;
  const avoided = roller.check({ ...check, dice: "2d10", test: { needs, passes } });
  if (isTie && !avoided) roller.note("Ruling: a tie hits.");
  return avoided;
}

export function resists(roller: Roller, level: number, defence: number | undefined, stake: string): boolean {
  const attack = 20 + level;
  const check = {
    name: "Magical attack",
    score: "defence",
    stake: `It is a MAGICAL ATTACK of ${attack}. ${stake}`,
  };
  return avoids(roller, { ...check, passed: "Resisted", failed: "Hit" }, attack, defence, "MAGICAL DEFENCE");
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
    stake: `It comes at SPEED ${SPEED}. ${stake}`,
    passed: "Evaded",
    failed: "Hit",
  };
  return avoids(roller, check, SPEED, evasion, "EVASION");
}
