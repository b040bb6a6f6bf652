import { expect, test } from "vitest";
import { listTable, playWith, ruleNamed, saved, setUp } from "../support/play.js";

const wounds = (...rows) => ({ kept: rows.map((row) => ({ id: `${row}`, kind: "wound", label: "", row })) });
const novice = { level: 1, int: 0, rank: 2 };
const saver = { level: 1, int: 0, rank: 3, save: 14 };
const dodger = { rank: 4, level: 4, evasion: 4 };
const bystander = { bystanders: [{ id: "g", name: "Guard", scores: { evasion: 5, armour: 2, rank: 3 } }] };

test.each(
  [
    ["bind", novice, [12], "The spell is bound"],
    ["bind", novice, [11, 12], "Not bound, no mishap"],
    ["bind", novice, [7, 7, 2, 6], "Breakdown for 12 days"],
    [
      "bind",
      { level: 14, int: 3, rank: 1 },
      [2, 2, 4, 10, 5],
      "Aging",
      /You age 5 years\.[\s\S]*remove curse.*level 2 or higher/,
    ],
    ["bind", saver, [5, 5, 3, 1, 11, 14], "Blast: 5 damage"],
    ["bind", saver, [5, 5, 3, 1, 11, 13], "Blast: 11 damage"],
    ["bind", { ...saver, rank: 1 }, [5, 5, 3, 1, 1, 14], "Blast: 1 damage"],
    ["bind", saver, [5, 5, 3, 6, 9, 13], "Lost for 9 months"],
    ["bind", saver, [5, 5, 3, 6, 9, 14], "Lost for 9 days"],
    ["bind", saver, [5, 5, 3, 4], "Elemental of 6 hit dice"],
    ["bind", saver, [5, 5, 5, 9], "Aches, 12 damage", /restores limbs.*level 6 or higher/, wounds(12, 13)],
    ["bind", { level: 1, rank: 9 }, [5, 5, 5, 20], "Dead, 29 damage", /kills you/, wounds(29, 30)],
    ["bind", novice, [5, 5, 6, 47], "Hand Mouth", /Ruling: a mouth in each palm/],
    ["miscast", dodger, [2, 7, 11], "3 damage, evaded", /Ruling: half rounds down/],
    ["bind", novice, [5, 5, 6, 73, 6], "Extra Arms", /Four extra arms/],
    ["bind", novice, [5, 5, 6, 74, 1], "Extra Arms", /One extra arm\./],
    ["bind", novice, [5, 5, 6, 100], "Bird Feet", /kick for 1d10[\s\S]*−1 or −2/],
    ["miscast", { rank: 4, level: 3, defence: 12 }, [3, 11], "Cursed for 3 days", /a tie hits/],
    ["miscast", { rank: 4, level: 3, defence: 12 }, [3, 12], "Hex resisted"],
    ["miscast", dodger, [3, 10, 2], "Held for 3 rounds, 3 damage"],
    ["miscast", dodger, [3, 11], "Tentacles evaded"],
    [
      "miscast",
      dodger,
      [2, 7, 9, 4, 10],
      "7 damage, stunned for 1 round",
      /Guard: 1 damage, evades/,
      bystander,
    ],
    ["miscast", { rank: 1, level: 4, defence: 10 }, [1, 15], "Resisted: 4 damage", /no injury/],
    ["miscast", { rank: 1, level: 4, defence: 10 }, [1, 14, 9], "9 damage and a permanent injury", /p\. 208/],
    ["critical", { cost: 3 }, [41, 4], "Saves 8: gains 5 points"],
    [
      "critical",
      { cost: 3 },
      [100, 100, 1, 13, 99],
      "3 results: costs 0 points",
      /Saves 1[\s\S]*Saves 2[\s\S]*Every attribute ×4/,
    ],
    ["critical", { cost: 3 }, [100, 41, 1, 37], "2 results: gains 5 points"],
    ["critical", {}, [100, 43, 71], "2 results", /In all, \+60%/],
    ["critical", {}, [13], "Saves 2 points"],
    ["critical", {}, [79, 3], "Area ×3"],
    ["critical", {}, [92, 1], "Duration ×4"],
    ["fumble", { cost: 4 }, [64], "Costs 12 points"],
    ["fumble", { cost: 4, points: 6 }, [57, 3], "Costs 11 points", /5 points short/],
    ["fumble", { cost: 4, points: 9 }, [60], "Costs 9 points", /0 points left/],
    ["fumble", { will: 12 }, [100, 11, 7], "Coma for 7 days"],
    ["fumble", { will: 12 }, [100, 12], "Dead"],
    ["fumble", { will: 12 }, [73, 12, 45], "Unconscious for 45 minutes"],
    ["fumble", { agility: 11 }, [66, 10], "You keep your feet"],
  ].map(([id, values, totals, headline, text = /./, options = {}]) => ({
    id,
    values,
    totals,
    headline,
    text,
    options,
  })),
)("$id with $totals gives $headline", ({ id, values, totals, headline, text, options }) => {
  const played = playWith(ruleNamed(id), values, totals, options);
  expect(played.prompt).toBeUndefined();
  expect(played.headline).toBe(headline);
  expect(played.text).toMatch(text);
});

test("an unknown score offers both outcomes, and keeps nothing until it is answered", () => {
  const played = playWith(ruleNamed("bind"), novice, [5, 5, 3, 6, 9]);
  expect(played.prompt.options.map(({ label }) => label)).toEqual(["Saved", "Failed"]);
  expect(played.prompt.stake).toMatch(/9 days.*9 months/);
  expect(played.prompt).toMatchObject({
    dice: "1d20",
    needs: expect.stringMatching(/save target/),
    score: "save",
  });
  expect(played.kept).toEqual([]);
});

test("a repeated curse stands and is marked", () => {
  const kept = [{ id: "a", kind: "curse", label: "Drunk" }];
  const played = playWith(ruleNamed("bind"), novice, [5, 5, 4, 3], { kept });
  expect(played.text).toMatch(/A repeat/);
  expect(played.kept).toMatchObject([{ kind: "curse", label: "Drunk", level: 4 }]);
});

test.each([
  ["curse", "bind", novice, [5, 5, 4, 2]],
  ["mutation", "bind", novice, [5, 5, 6, 2]],
  ["injury", "miscast", { defence: 0 }, [1, 5, 3, 2]],
  ["attribute", "critical", {}, [73, 2]],
])("a player's table stands in the %s slot", (slot, id, values, totals) => {
  const options = { own: saved(listTable("House", "Warts", "Hiccups")), slots: { [slot]: "t0" } };
  expect(playWith(ruleNamed(id), values, totals, options).text).toMatch(/Hiccups[\s\S]*“House”/);
});

test.each([
  [[1, 2], { label: "3 warts", source: "t0/r0" }, true],
  [[2], { label: "Speed −1", source: "t0/r2" }, false],
])("on a player's curse table, %j after %j is a repeat: %s", (totals, earlier, isRepeat) => {
  const options = {
    own: saved(listTable("House", "[[1d4]] warts", "Speed −2", "Speed −1")),
    slots: { curse: "t0" },
    kept: [{ id: "a", kind: "curse", ...earlier }],
  };
  expect(/A repeat/.test(playWith(ruleNamed("bind"), novice, [5, 5, 4, ...totals], options).text)).toBe(
    isRepeat,
  );
});

test("a gap in a player's mutation table keeps nothing", () => {
  const options = { own: saved({ ...listTable("House", "Warts"), die: "1d6" }), slots: { mutation: "t0" } };
  const played = playWith(ruleNamed("bind"), novice, [5, 5, 6, 6], options);
  expect(played).toMatchObject({ headline: "No row for 6", lines: [], kept: [] });
});

test("each bystander has their own dice, whatever their name or place", () => {
  const guard = (id) => ({ id, name: "Guard", scores: { evasion: 5, rank: 3 } });
  const explode = (...ids) => setUp(ruleNamed("miscast"), dodger, { bystanders: ids.map(guard) });
  const first = explode("a", "b").byHand([2, 7, 11, 10, 9, 8]);
  expect(first.parts.map(({ text }) => text)).toEqual([
    "3 damage before armour, evades.",
    "7 damage before armour, stunned for 1 round.",
  ]);
  const changed = explode("b", "c").byHand([], first.answers);
  expect(changed.parts[0].text).toBe(first.parts[1].text);
  expect(changed.prompt).toMatchObject({ name: "Guard evades", dice: "2d10" });
});
