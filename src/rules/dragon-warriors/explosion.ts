import type { Roller } from "../../engine/roller.ts";
import type { Creature, Scene } from "../../engine/scene.ts";
import { optional, required } from "../../engine/scene.ts";
import { HALF_RULING, halve } from "../halve.ts";
import { evades } from "./attacks.ts";

function caught(
  roller: Roller,
  { name, scores }: Omit<Creature, "id">,
  blast: number,
  scoreKey?: string,
): { damage: number; evaded: boolean; stunned: boolean } {
  const { evasion, rank, armour = 0 } = scores;
  const after = (damage: number) => Math.max(0, damage - armour);
  const stake = `${name} takes ${after(halve(blast))} damage on evading. A hit does ${after(blast)}, and may stun.`;
  const evaded = evades(roller, `${name} evades`, evasion, stake, scoreKey);
  if (evaded && blast % 2) roller.note(HALF_RULING);
  const stunned =
    !evaded &&
    !roller.check({
      name: `${name} resists stun`,
      dice: "1d8",
      stake: `On a failure, ${name} is stunned for 1 round.`,
      needs: "needs under their Rank",
      passed: "Steady",
      failed: "Stunned",
      test:
        rank === undefined ? undefined : { needs: `needs under ${rank}`, passes: (total) => total < rank },
    });
  return { damage: after(evaded ? halve(blast) : blast), evaded, stunned };
}

export function explosion(roller: Roller, { values }: Scene): void {
  const blast = roller.roll("Explosion", `${required(values, "level")}d2`);
  const evasion = optional(values, "evasion");
  const scores = { rank: required(values, "rank"), ...(evasion !== undefined && { evasion }) };
  roller.say(`An explosion for ${blast} damage`);
  const caster = caught(roller, { name: "Caster", scores }, blast, "evasion");
  roller.outcome(caster.evaded ? "Evaded" : caster.stunned ? "Hit and stunned" : "Hit", "bad");
  roller.say(
    `${caster.damage} damage${caster.stunned ? ", stunned for 1 round" : caster.evaded ? ", evaded" : ", not stunned"}`,
  );
  for (const creature of roller.bystanders()) {
    roller.part({ key: creature.id, label: creature.name }, () => {
      const { damage, evaded, stunned } = caught(roller, creature, blast);
      const armour = creature.scores.armour === undefined ? " before armour" : "";
      const state = evaded ? "evades" : stunned ? "stunned for 1 round" : "not stunned";
      if (evaded && creature.scores.armour) roller.note("Ruling: halve first, then take off armour.");
      return `${damage} damage${armour}, ${state}.`;
    });
  }
  roller.line(`The blast does ${blast} damage within 6 m, to objects too. Your own armour is no help.`);
}
