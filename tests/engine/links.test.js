import { expect, test } from "vitest";
import { typedText } from "../../src/tables/text.ts";
import { allParts, listTable, saved, setUpFirst, withoutPart } from "../support/play.js";

const colours = listTable("Colours", "Red", "Green", "Blue");
const gems = listTable("Gems", "Agate", "Jet", "Opal", "Ruby");
const linking = (text, drafts, values) => setUpFirst(saved(listTable("T", text), ...drafts), values);

test("a link survives a rename, and a missing target is named", () => {
  const [hat, target] = saved(listTable("Hat", "A [[colours]] hat"), colours);
  expect(setUpFirst([hat, { ...target, name: "Hues" }]).byHand([2]).headline).toBe("A Green hat");
  expect(typedText(hat.rows[0], () => "Hues")).toBe("A [[Hues]] hat");
  expect(setUpFirst([hat]).byHand([]).notes).toEqual(["The table “colours” is missing."]);
});

test("a link whose target is gone goes by name: its own collection first, and never a guess", () => {
  const [hat] = saved(listTable("Hat", "[[Colours]]"), colours);
  const namesake = (collection) => saved({ ...listTable("Colours", collection), id: collection, collection });
  const among = (...collections) => setUpFirst([hat, ...collections.flatMap(namesake)]).byHand([]);
  expect(among("far").headline).toBe("far");
  expect(among("far").notes.join()).toContain("its namesake in another collection");
  expect(among("far", "own")).toMatchObject({ headline: "own", notes: [] });
  expect(among("far", "further").notes).toEqual([
    "2 tables are called “Colours”. Edit the link to choose one.",
  ]);
});

test.each(["Loot #2", "Loot [rare]", "d20", "2 x Gems", "Gems + 1", "Gems at 2", "(odd) ones", "A > B/C|D"])(
  "a table called %j is rolled by a link",
  (name) => {
    const { byHand } = linking(`Got [[${name}]].`, [listTable(name, "this", "that"), gems]);
    expect(byHand([2]).headline).toBe("Got that.");
  },
);

test("correcting one of two links on the same die changes only that part", () => {
  const first = listTable("First", "[[Second]]", ..."bcdef");
  const { byHand } = linking("[[First]] and [[Second]]", [first, listTable("Second", ..."UVWXYZ")]);
  const played = byHand([1, 2, 5]);
  expect(played.headline).toBe("V and Y");
  const { key } = played.trail[0].throws[0];
  expect(byHand([], { ...played.answers, [key]: { value: 3 } }).headline).toBe("c and Y");

  const plain = byHand([3, 5]);
  expect(byHand([6], { ...plain.answers, [key]: { value: 1 } }).headline).toBe("Z and Y");
});

test.each([
  ["[[Gems + 2]]", {}, [1], "Opal"],
  ["[[gems+9]]", {}, [1], "Ruby"],
  ["[[Gems − 9]]", {}, [4], "Agate"],
  ["[[Gems - (cha)]]", { cha: -2 }, [1], "Opal"],
  ["[[Gems + (cha)]]", { cha: -2 }, [4], "Jet"],
  ["[[Gems + 1d4]]", {}, [1, 2], "Opal"],
  ["[[3 x Gems]]", {}, [1, 2, 1], "Agate × 2, Jet"],
  ["[[1d4 × Gems]]", {}, [2, 4, 3], "Ruby, Opal"],
  ["[[2 x Gems + 1]]", {}, [1, 1], "Jet × 2"],
  ["[[(count) x Gems]]", { count: 0 }, [], "None"],
  ["[[Gems at (level)]]", { level: 2 }, [], "Jet"],
  ["[[Gems at 9]]", {}, [], "Ruby"],
  ["[[(terrain) beasts]]", { terrain: "Swamp" }, [], "Leech"],
  ["[[(level)d6]] of [[(level)]]", { level: 3 }, [11], "11 of 3"],
  ["[[(level)d6 + 1]]", { level: 0 }, [], "1"],
  ["[[1d6 - (level)]]", { level: -3 }, [2], "5"],
  ["[[1d6 * (level)]]", { level: -3 }, [2], "−6"],
])("%s with %j and %j gives %j", (text, values, totals, headline) => {
  const beasts = [listTable("Hills beasts", "Goat"), listTable("Swamp beasts", "Leech")];
  const played = linking(text, [gems, ...beasts], values).byHand(totals);
  expect([played.prompt, played.fault, played.headline]).toEqual([undefined, undefined, headline]);
});

test("a name made from a choice offers the tables that fit", () => {
  const { rule } = linking("[[(terrain) beasts]]", [
    listTable("Hills beasts", "Goat"),
    listTable("Sea beasts", "Eel"),
  ]);
  expect(rule.inputs[0]).toMatchObject({ key: "terrain", options: ["Hills", "Sea"] });
});

test("one of several rolls is rolled again alone", () => {
  const { byHand } = linking("[[3 x Gems]]", [gems]);
  const played = byHand([1, 2, 1]);
  const second = allParts(played).find(({ label }) => label === "Gems 2");
  expect(byHand([4], withoutPart(played.answers, second)).headline).toBe("Agate × 2, Ruby");
});

test("a count of rolls stops at the limit, and says so", () => {
  const { trail, notes } = linking("[[999999 x Gems]]", [gems]).atRandom(1);
  expect([trail.length, notes]).toEqual([100, ["Stopped at the limit of 100 linked rolls."]]);
});
