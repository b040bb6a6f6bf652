import type { Game } from "../engine/game.ts";
import { binding } from "./binding/index.ts";
import { dragonWarriors } from "./dragon-warriors/index.ts";
import { eternalSoldier } from "./eternal-soldier/index.ts";

/** Every screen, link and caster sheet is built from this list. */
export const games: Game[] = [binding, dragonWarriors, eternalSoldier];
