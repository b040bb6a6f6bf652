import { type Expression, evaluate, faceAt, type Pool, poolsOf, scoreOf } from "../dice/expression.ts";
import type { Hand } from "./roller.ts";

/** Faces can be compared in one pool of dice that all count once. */
export function comparablePool(expression: Expression): Pool | undefined {
  const [pool, another] = poolsOf(expression);
  return another || pool?.keep || pool?.explodes ? undefined : pool;
}

export function handOf(expression: Expression, pool: Pool, faces: number[]): Hand {
  const sum = faces.reduce((total, face) => total + scoreOf(pool, face), 0);
  const showing = new Map<number, number>();
  for (const face of faces) showing.set(face, (showing.get(face) ?? 0) + 1);
  return { total: evaluate(expression, () => sum), alike: Math.max(...showing.values()) };
}

/** The ways to throw each hand, found by dealing out one face at a time. Undefined past `maxWork` deals. */
export function handsOf(
  expression: Expression,
  pool: Pool,
  maxWork: number,
): [hand: Hand, ways: bigint][] | undefined {
  type Dealt = { used: number; sum: number; alike: number; ways: bigint };
  let dealt: Dealt[] = [{ used: 0, sum: 0, alike: 0, ways: 1n }];
  let work = 0;
  for (let index = 0; index < pool.die.sides; index++) {
    const score = scoreOf(pool, faceAt(pool.die, index));
    const next = new Map<string, Dealt>();
    for (const { used, sum, alike, ways } of dealt) {
      let places = 1n;
      for (let showing = 0; used + showing <= pool.count; showing++) {
        if (++work > maxWork) return;
        const state = { used: used + showing, sum: sum + showing * score, alike: Math.max(alike, showing) };
        const key = `${state.used} ${state.sum} ${state.alike}`;
        next.set(key, { ...state, ways: (next.get(key)?.ways ?? 0n) + ways * places });
        places = (places * BigInt(pool.count - used - showing)) / BigInt(showing + 1);
      }
    }
    dealt = [...next.values()];
  }
  return dealt
    .filter(({ used }) => used === pool.count)
    .map(({ sum, alike, ways }) => [{ total: evaluate(expression, () => sum), alike }, ways]);
}
