import fc from "fast-check";
import { expect, test } from "vitest";
import { isSound } from "../../src/storage/records.ts";
import { openTab } from "../support/app.js";
import { listTable } from "../support/play.js";

async function withMaren(values = { rank: 3 }) {
  const app = await openTab();
  app.setUp("bind", values);
  const rule = app.findRule("bind");
  const id = app.addCaster("binding", "Maren", { rule, values: app.valuesFor(rule) });
  return { app, id, kept: () => app.caster(id).kept.map(({ label }) => label) };
}

const HAND = [5, 5, 5, 9];
const BEFUDDLED = [2, 2, 4, 2];

test("Undo leaves any game's caster as before the roll, and Put back as after it", async () => {
  const app = await openTab();
  const scores = { save: 12, defence: 5, evasion: 4, will: 9, agility: 9, level: 3 };
  const ruleIds = fc.constantFrom("bind", "miscast", "critical", "fumble");
  const property = fc.asyncProperty(ruleIds, fc.nat(6), async (ruleId, earlier) => {
    const rule = app.findRule(ruleId);
    const id = app.addCaster(rule.game, "Maren", { rule, values: scores });
    const state = () => [app.caster(id).kept, app.caster(id).scores];
    for (let count = 0; count < earlier; count++) await app.roll(ruleId);
    const before = state();
    await app.roll(ruleId);
    const [after, entry] = [state(), app.latest()];
    expect(isSound("history", entry)).toBe(true);
    await app.done(app.undo(entry));
    expect(state()).toEqual(before);
    await app.done(app.putBack(entry));
    expect(state()).toEqual(after);
  });
  await fc.assert(property, { seed: 9, numRuns: 60 });
});

test("after a roll by mistake is undone, the roll before can be corrected and undone", async () => {
  const { app, kept } = await withMaren();
  const first = await app.throwDice("bind", ...HAND);
  await app.done(app.undo(await app.throwDice("bind", 5, 5, 4, 3), "bind"));
  expect(app.entryOn("bind").id).toBe(first.id);
  await app.done(app.correct(first, "Wound", 10));
  expect(kept()).toEqual(["Nightmares"]);
  await app.done(app.undo(app.undoableOn("bind"), "bind"));
  expect(kept()).toEqual([]);
});

test("a roll that a later one has built on is refused, with the reason, and nothing changes", async () => {
  const { app, kept } = await withMaren();
  const first = await app.throwDice("bind", ...HAND);
  await app.throwDice("bind", ...HAND);
  expect(await app.undo(first)).toMatch(/Maren has changed/);
  expect(await app.correct(first, "Wound", 2)).toMatch(/Maren has changed/);
  expect(kept()).toEqual(["Hand", "Nightmares"]);
});

test("a roll uses the Bound that another tab has stored", async () => {
  const { app, id } = await withMaren({ level: 5, int: 2, rank: 2 });
  await app.sync();
  const other = await openTab();
  await app.throwDice("bind", 12);
  await app.sync();
  await other.throwDice("bind", 8);
  await other.sync();
  expect(other.latest().result.trail[0].detail).toBe("8 + 2 = 10, needs 11");
  expect(other.caster(id).kept).toHaveLength(1);
});

test("a correction that ends Befuddled takes back the lowered modifier", async () => {
  const { app, id, kept } = await withMaren({ rank: 3, int: 1 });
  const entry = await app.throwDice("bind", ...BEFUDDLED);
  app.setScoreBecause(entry, entry.kept[0], -1);
  await app.done(app.correct(entry, "Binding", 3));
  expect(app.caster(id).scores.int).toBe(-1);
  await app.done(app.correct(entry, "Curses", 3));
  expect([kept(), app.caster(id).scores.int]).toEqual([["Drunk"], 1]);
});

test("what is typed on a wound outlasts a correction, and Undo with Put back", async () => {
  const { app, id } = await withMaren();
  const entry = await app.throwDice("bind", ...HAND);
  const wound = () => app.caster(id).kept[0];
  app.editKept(id, wound().id, { label: "Left hand", detail: `${wound().detail} From the tower.` });
  const typed = wound();
  await app.done(app.correct(entry, "Binding", 4));
  expect(wound()).toEqual(typed);
  await app.done(app.undo(entry));
  await app.done(app.putBack(entry));
  expect(wound()).toEqual(typed);
  await app.done(app.correct(entry, "Wound", 10));
  expect(wound()).toMatchObject({
    label: "Nightmares",
    detail: expect.stringMatching(/From the tower.*Left hand/),
  });
});

test("Back after a correction takes back one throw, and no die that is out of sight", async () => {
  const { app } = await withMaren();
  const entry = await app.throwDice("bind", ...HAND);
  await app.done(app.correct(entry, "Mishap", 4));
  expect(app.latest().result.prompt.name).toBe("Curses");
  await app.done(app.stepBack(app.latest()));
  expect(app.latest().result.prompt.name).toBe("Mishap");
  expect((await app.enter(5)).result.headline).toMatch(/Hand.*12 damage/);
});

test("each bystander has their own dice and present scores, and can be taken out in My dice", async () => {
  const app = await openTab();
  app.setUp("miscast", { rank: 4, level: 4, evasion: 4 });
  const id = app.addCaster("dragon-warriors", "Osric", {
    rule: app.findRule("miscast"),
    values: { rank: 4, evasion: 4 },
  });
  const scores = { evasion: 5, armour: 2, rank: 3 };
  const [first, second, knight] = ["a", "b", "k"].map((id) => ({ id, name: "Stranger", scores }));
  app.addMember(id, knight);
  const toggle = (creature) => app.done(app.toggleBystander(app.latest(), creature));
  await app.throwDice("miscast", 2, 7, 9, 4);
  await toggle(first);
  await app.enter(10);
  await toggle(first);
  await toggle(second);
  expect(app.latest().result.prompt.name).toBe("Stranger evades");
  await toggle(second);
  expect(app.latest().result.prompt).toBeUndefined();
  await toggle(knight);
  app.editMember(id, { ...knight, scores: { ...scores, armour: 0 } });
  expect((await app.enter(10)).result.parts).toMatchObject([{ text: "3 damage, evades." }]);
});

test("a score given at the question rolls the check, and is known next time", async () => {
  const { app, id } = await withMaren();
  const entry = await app.throwDice("bind", 5, 5, 3, 6, 9);
  expect(entry.result.prompt).toMatchObject({ kind: "question", dice: "1d20" });
  app.setScore(id, "save", 12);
  expect(app.scoreAskedBy(entry).known).toBe(12);
  await app.done(app.rollWithScore(entry, app.scoreAskedBy(entry), 14));
  expect((await app.enter(13)).result.headline).toBe("Lost for 9 months");
  expect(app.caster(id).scores.save).toBe(14);
});

test("Bound and the spell's name follow a roll without a caster, and its Undo", async () => {
  const app = await openTab();
  app.setUp("bind", { spell: "Web" });
  const values = () => app.valuesFor(app.findRule("bind"));
  const entry = await app.throwDice("bind", 12);
  expect([values().bound, values().spell]).toEqual([1, undefined]);
  await app.done(app.undo(entry));
  expect(values()).toMatchObject({ bound: 0, spell: "Web" });
});

test("a gap in the player's mutation table leaves nothing on the caster", async () => {
  const { app, kept } = await withMaren();
  app.own({ ...listTable("Warps", "Horns"), die: "1d6" });
  app.setSetting("slot:mutation", "t0");
  expect((await app.throwDice("bind", 5, 5, 6, 6)).result.headline).toBe("No row for 6");
  expect(kept()).toEqual([]);
});

test("a wound added by hand is like a rolled one, and a healed one stays healed", async () => {
  const { app, id, kept } = await withMaren();
  const kind = app.keptKinds(app.caster(id)).find(({ kind }) => kind === "wound");
  app.addKept(id, kind, { id: "h", kind: "wound", label: "hand" });
  await app.throwDice("bind", ...HAND);
  expect(kept()).toEqual(["Hand", "Nightmares"]);
  app.removeKept(app.caster(id), app.caster(id).kept[0]);
  expect(app.editKept(id, "h", { detail: "Left" })).toBe("That has been removed.");
  expect(kept()).toEqual(["Nightmares"]);
  for (const { table } of app.builtIns.values())
    for (const row of table.rows) expect(JSON.stringify(app.keptFromRow(table, row))).not.toContain("[[");
});

test("a deleted caster comes back to their favourites and their rolls", async () => {
  const { app, id, kept } = await withMaren();
  const favourite = app.saveFavourite(app.setupOnScreen(app.findRule("bind")));
  const entry = await app.throwDice("bind", ...HAND);
  const deletion = app.deleteCaster(app.caster(id));
  expect(await app.undo(entry)).toMatch(/Maren has been deleted/);
  await app.done(app.bringBack(deletion.id));
  expect([app.latest().undone, kept()]).toEqual([undefined, ["Hand"]]);
  await app.done(app.rollFavourite(favourite));
  expect((await app.enter(...HAND)).caster.name).toBe("Maren");
  expect(kept()).toEqual(["Hand", "Nightmares"]);
});
