import { expect, test } from "vitest";
import { summaryOf } from "../../src/engine/summary.ts";
import { diceTray } from "../../src/rules/dice-tray.ts";
import { examples, exampleTables } from "../support/examples.js";
import { listTable, playWith, ruleNamed, saved, setUpFirst } from "../support/play.js";

test.each([
  ["bind", { rank: 3 }, [5, 5, 4, 10, 11], "You age 11 years."],
  ["bind", { rank: 1 }, [5, 5, 4, 10, 1], "You age 1 year."],
  ["critical", {}, [73, 1], "Your spell has twice its usual range."],
  ["fumble", {}, [62], "Costs twice as much"],
])("%s with %j and %j says “%s”", (id, values, totals, words) => {
  expect(playWith(ruleNamed(id), values, totals).text).toContain(words);
});

test("a mutation's die is half of a d100, rounded up", () => {
  const { trail } = playWith(ruleNamed("table/binding-mutations"), {}, [88]);
  expect(trail[0].detail).toBe("half of a d100, rounded up: 44");
});

test.each([
  ["2d6*10", [7], "70", "2d6×10 = 70"],
  ["2d6 / 2", [7], "3", "2d6 ÷ 2, rounded down: 3"],
  ["1d4 - 6", [1], "−5", "1d4 − 6 = −5"],
  ["1d20+5>=6", [1], "Success", "1d20+5≥6: yes"],
])("the sum of %s is shown as a reader would work it out", (roll, totals, headline, detail) => {
  expect(playWith(diceTray, { roll }, totals)).toMatchObject({ headline, trail: [{ detail }] });
});

test("a d1 is never thrown", () => {
  const played = setUpFirst(saved(listTable("T", "[[3d1 + 1]] box(es)")), { mod: 1 }).byHand([]);
  expect(played).toMatchObject({ headline: "4 boxes", trail: [] });
});

test.each([
  ["bind", { rank: 3 }, [5, 5, 5, 9], "Mishap: Wounded, Hand, 12 damage"],
  ["bind", {}, [5, 5, 4, 3], "Mishap: Cursed, Drunk"],
  ["bind", {}, [12], "The spell is bound"],
  ["miscast", { evasion: 4 }, [3, 11], "Spell fails: Tentacles evaded"],
  ["fumble", { agility: 5 }, [66, 9], "Kickback: you fall over"],
])("%s with %j and %j is summed up as “%s”", (id, values, totals, summary) => {
  expect(summaryOf(playWith(ruleNamed(id), values, totals), ruleNamed(id).title)).toBe(summary);
});

test("a procedure is summed up by its headline and parts", () => {
  const played = setUpFirst(saved(examples[3], ...exampleTables)).byHand([1, 1, 14, 2]);
  expect(summaryOf(played, "Wilderness")).toBe("An encounter: Wolf, 140 yards, Wary");
});

test("a focus bonus shows with its own focus, or where none is given", () => {
  const critical = ruleNamed("critical");
  const { kept } = playWith(critical, { focus: "Fire" }, [43]);
  const shown = ["fire ", "Ice", undefined].map((focus) => critical.reminders({ focus }, kept).length);
  expect(shown).toEqual([1, 0, 1]);
});

test("a summary labels a bare number, and has no full stop before a comma", () => {
  const parts = [
    ["Fate", "You fall."],
    ["Damage", "5"],
    ["Draw 1", "7"],
    ["Then", "You rise."],
  ].map(([label, text]) => ({ label, text }));
  expect(summaryOf({ tone: "plain", kicker: "", headline: "It strikes.", parts }, "Omen")).toBe(
    "It strikes: You fall, Damage 5, 7, You rise.",
  );
});
