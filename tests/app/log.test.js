import { afterEach, describe, expect, test, vi } from "vitest";
import { openTab } from "../support/app.js";
import { listTable, procedure } from "../support/play.js";

afterEach(() => vi.useRealTimers());

const at = (day, clock) => vi.setSystemTime(new Date(`2025-07-${day}T${clock}`));

async function rollDice(app, notation, ...totals) {
  app.setUp("dice", { roll: notation });
  return app.throwDice("dice", ...totals);
}

async function logOf(app, scope) {
  const log = await app.writeLog(scope);
  return { ...log, text: await log.markdown.text() };
}

const outcomesIn = ({ text }) => text.match(/(?<=^\*\*).*(?=\*\*)/gm);

describe("evenings", () => {
  test("a gap starts a new one and midnight does not, and the log opens on the latest", async () => {
    const app = await openTab();
    const times = ["03 20:00", "04 10:00", "04 21:30", "04 23:50", "05 01:15"];
    for (const [index, time] of times.entries()) {
      at(...time.split(" "));
      await rollDice(app, "1d20", index + 1);
    }
    const latest = await logOf(app, { kind: "evening" });
    expect(outcomesIn(latest)).toEqual(["3", "4", "5"]);
    expect(latest.text).toContain("\n## Friday 4 July 2025, 21:30 to 01:15\n");
    const morning = await logOf(app, latest.earlier);
    const first = await logOf(app, morning.earlier);
    expect([morning, first].map(outcomesIn)).toEqual([["2"], ["1"]]);
    expect(first.earlier).toBeUndefined();
  });

  test("one that is longer than a batch comes out whole and in order, and can be abandoned", async () => {
    const app = await openTab();
    const totals = Array.from({ length: 230 }, (_, index) => index + 1);
    for (const total of totals) await rollDice(app, "1d300", total);
    const log = await logOf(app, { kind: "evening" });
    expect(outcomesIn(log)).toEqual(totals.map(String));
    expect(log.text.match(/^## /gm)).toHaveLength(1);
    expect(await app.writeLog({ kind: "evening" }, () => false)).toBeUndefined();
  }, 30_000);

  test("pinned rolls keep their own evenings, and a pin and a note outlast a correction", async () => {
    const app = await openTab();
    const entries = [];
    for (const clock of ["08:00", "13:00", "18:00"]) {
      at("04", clock);
      entries.push(await rollDice(app, "1d20", 7));
    }
    for (const entry of [entries[0], entries[2]]) app.setPinned(entry, true);
    app.setNote(entries[2], "The door");
    await app.done(app.correct(entries[2], "Dice", 9));
    const log = await logOf(app, { kind: "pinned" });
    expect(log.text.match(/^## .*/gm)).toEqual(["## Friday 4 July 2025, 08:00 to 18:00"]);
    expect(outcomesIn(log)).toEqual(["7", "9"]);
    expect(log.text).toMatch(/\*\*9\*\* \(Pinned, Corrected\)\n[^#]*- Note: The door\n$/);
  });
});

describe("as text", () => {
  test("a player's words are never markup", async () => {
    const app = await openTab();
    app.setNote(await rollDice(app, "1d6", 2), "*a* <b> [c](d) `e`\n# f\n- g\n1. h\n===\n    i");
    const { text } = await logOf(app, { kind: "search", query: "*a*" });
    expect(text).toContain("# Fizzle log: “\\*a\\*”\n");
    expect(text.split("- Note: ")[1].trimEnd().split("  \n  ")).toEqual([
      "\\*a\\* \\<b\\> \\[c\\](d) \\`e\\`",
      "\\# f",
      "\\- g",
      "1\\. h",
      "\\===",
      "i",
    ]);
  });

  test("a roll says why, with its parts", async () => {
    const app = await openTab();
    app.setUp("bind", { level: 9 });
    expect(app.asText(await app.throwDice("bind", 3, 3, 5, 3))).toContain(
      "\nMishap: Wounded, Finger, 4 damage\n",
    );
    app.own(listTable("Stranger", "[[Name]] waits", "Nobody"), listTable("Name", "Odile", "Bram"));
    expect(app.asText(await app.throwDice("table/t0", 1, 2))).toContain("\nBram waits\nName: Bram\n");
  });

  test("an unfinished roll gives its dice so far, and no result", async () => {
    const app = await openTab();
    app.setUp("miscast", { rank: 4, level: 4 });
    const entry = await app.throwDice("miscast", 1);
    expect(entry.result.prompt).toBeDefined();
    for (const text of [app.asText(entry), (await logOf(app, { kind: "evening" })).text]) {
      expect(text).toContain("Unfinished: waiting for an answer (Magical attack)");
      expect(text).not.toMatch(/damage/);
    }
  });
});

test("search finds what a player would type", async () => {
  at("03", "20:00");
  const app = await openTab();
  const rolls = {};
  app.setUp("bind", { level: 3, int: 2 });
  rolls.nineOnDie = await app.throwDice("bind", 9);
  at("04", "20:00");
  app.addCaster(app.findRule("bind").game, "Zoë");
  app.setUp("bind", { level: 9, int: 0 });
  rolls.wound = await app.throwDice("bind", 3, 3, 5, 3);
  app.setUp("bind", { level: 19 });
  rolls.safe = await app.throwDice("bind", 2, 12);
  app.own(listTable("Surge", "Damage ×2", "Range ×20", "Lose a level, and take 9 damage. You have no legs"));
  for (const [index, name] of ["twice", "twenty", "drain"].entries())
    rolls[name] = await app.throwDice("table/t0", index + 1);
  rolls.d20 = await rollDice(app, "1d20", 17);
  app.setNote(rolls.d20, "The ogre’s club");
  app.setPinned(rolls.d20, true);
  const expected = {
    "level 9": "wound",
    "Level 19": "safe",
    "level 1": "",
    "int 2": "nineOnDie",
    "9 damage": "drain",
    9: "nineOnDie wound drain",
    mishap: "wound",
    mishaps: "wound",
    "no mishap": "safe",
    "not bound": "safe",
    bound: "nineOnDie",
    "zoe wound": "wound",
    "Zoë level 9": "wound",
    x2: "twice",
    "×20": "twenty",
    d20: "d20",
    "d20 17": "d20",
    d2: "",
    "ogre's": "d20",
    legs: "drain",
    pinned: "d20",
    yesterday: "nineOnDie",
    "3 July": "nineOnDie",
    "july 3": "nineOnDie",
    thursday: "nineOnDie",
    "today binding": "wound safe",
    "(a+[": "",
  };
  const found = (query) =>
    Object.keys(rolls).filter((name) => app.matcherFor(query)(app.recall("history", rolls[name].id)));
  expect(Object.fromEntries(Object.keys(expected).map((query) => [query, found(query).join(" ")]))).toEqual(
    expected,
  );
});

test("the log gives each part once, under the headline", async () => {
  const app = await openTab();
  const look = "A silver nose, beautifully polished";
  app.own(procedure("Stranger", "Say: Odile", "Look: [[Looks]]"), listTable("Looks", look, "Tall"));
  const text = app.asText(await app.throwDice("procedure/t0", 1));
  expect(text.split("\n")).toEqual(["Stranger", "Odile", `Look: ${look}`, "Looks: d2 (threw 1 by hand)"]);
});
