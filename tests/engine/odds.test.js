import { expect, test } from "vitest";
import { percent, share } from "../../src/engine/chance.ts";
import { EFFORT } from "../../src/engine/odds.ts";
import { run } from "../../src/engine/run.ts";
import { targetOf } from "../../src/rules/binding/bind.ts";
import { criticals, fumbles } from "../../src/rules/eternal-soldier/tables.ts";
import { fraction, fractions, ruleNamed, seeded, setUp } from "../support/play.js";

const odds = (id, values, options) => setUp(ruleNamed(id), values, options).odds(EFFORT.quick);

test.each([
  [1, 0, 2, 0, 12, ["1/36", "35/1296", "1225/1296"]],
  [1, 0, 3, 0, 13, ["0", "0", "1"]],
  [1, 1, 1, 0, 11, ["1/6", "5/36", "25/36"]],
  [0, -3, 1, 0, 11, ["0", "0", "1"]],
  [3, 2, 1, 0, 10, ["5/12", "35/144", "49/144"]],
  [5, 2, 2, 0, 10, ["5/12", "35/144", "49/144"]],
  [5, 2, 2, 1, 11, ["5/18", "65/324", "169/324"]],
  [5, 2, 2, 2, 12, ["1/6", "5/36", "25/36"]],
  [7, -1, 1, 0, 8, ["5/18", "65/324", "169/324"]],
  [9, 3, 5, 1, 12, ["5/18", "65/324", "169/324"]],
  [14, 3, 1, 0, 4, ["35/36", "35/1296", "1/1296"]],
  [14, 3, 9, 0, 12, ["5/18", "65/324", "169/324"]],
])("binding at level %i, Int %i, rank %i, %i bound", (level, int, rank, bound, target, expected) => {
  const values = { level, int, rank, bound };
  expect(targetOf(values)).toBe(target);
  expect(odds("bind", values).outcomes.map(fraction)).toEqual(expected);
});

test.each([
  [1, 1, ["0", "1/10", "2/5", "1/5", "1/10", "1/10", "1/10"]],
  [4, 4, ["0", "1/10", "2/5", "1/5", "1/10", "1/10", "1/10"]],
  [4, 1, ["1/10", "3/10", "2/5", "1/5", "0", "0", "0"]],
  [8, 3, ["3/10", "3/10", "2/5", "0", "0", "0", "0"]],
  [12, 1, ["9/10", "1/10", "0", "0", "0", "0", "0"]],
  [13, 1, ["1", "0", "0", "0", "0", "0", "0"]],
  [1, 4, ["0", "0", "1/5", "1/5", "1/10", "1/10", "2/5"]],
  [1, 10, ["0", "0", "0", "0", "0", "0", "1"]],
])("miscast at Rank %i, level %i", (rank, level, expected) => {
  expect(odds("miscast", { rank, level, evasion: 4, defence: 5 }).outcomes.map(fraction)).toEqual(expected);
});

test.each([
  [
    "critical",
    criticals,
    [12, 22, 30, 36, 40, 42, 52, 60, 66, 70, 72, 78, 81, 83, 88, 91, 93, 96, 98, 99, 100],
  ],
  [
    "fumble",
    fumbles,
    [10, 16, 21, 25, 28, 38, 46, 52, 56, 59, 61, 63, 65, 72, 79, 84, 89, 93, 95, 96, 99, 100],
  ],
])("each %s row has the chance of its published range", (id, table, ends) => {
  expect(table.rows.map((row) => row.max)).toEqual(ends);
  expect(odds(id, {}).outcomes.map(({ chance }) => percent(chance))).toEqual(
    ends.map((end, index) => `${end - (ends[index - 1] ?? 0)}%`),
  );
});

test("the Dead row is possible only for a caster with the wounds before it", () => {
  const kept = [28, 29, 30].map((row) => ({ id: "", kind: "wound", label: "", row }));
  expect(fractions(odds("bind", { rank: 9 }), "Mishap", "Wounded").Dead).toBeUndefined();
  expect(fractions(odds("bind", { rank: 9 }, { kept }), "Mishap", "Wounded").Dead).toBe("1/60");
});

test("the odds agree with 60,000 seeded rolls", () => {
  const { rule, scene, odds } = setUp(ruleNamed("bind"), { level: 5, int: 2, rank: 2, save: 14 });
  const random = seeded(1);
  const rolls = 60_000;
  const counts = {};
  for (let i = 0; i < rolls; i++) {
    for (const { verdict } of run(rule, scene, { random }).result.trail.slice(0, 3))
      counts[verdict] = (counts[verdict] ?? 0) + 1;
  }
  const [bound, nothing, mishap] = odds().outcomes;
  for (const { label, chance } of [bound, { ...nothing, label: "Safe" }, ...mishap.breakdown().outcomes]) {
    const p = share(chance);
    expect(Math.abs(counts[label] - rolls * p)).toBeLessThan(4 * Math.sqrt(rolls * p * (1 - p)));
  }
});

test.each([
  [0n, 1n, "0%"],
  [1n, 1n, "100%"],
  [1n, 1296n, "0.08%"],
  [1295n, 1296n, "99.92%"],
  [1n, 10n ** 9n, "<0.01%"],
  [10n ** 20n - 1n, 10n ** 20n, ">99.99%"],
  [5n, 18n, "28%"],
])("%s in %s reads %s", (top, bottom, text) => {
  expect(percent([top, bottom])).toBe(text);
});
