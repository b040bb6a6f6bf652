import { examples, exampleTables } from "../support/examples.js";
import { expect, test } from "../support/player.js";

const DOUBLE_TAP_MS = 300;

const tableText = ({ name, rows }) =>
  `## ${name}\n\n| d${rows.length} | Result |\n|---|---|\n${rows.map(({ min, text }) => `| ${min} | ${text} |\n`).join("")}`;

/** A player in the editor, whose taps are counted. Letters typed are not. */
function editing({ page, sheet }) {
  const top = async () => ((await sheet.count()) ? sheet : page);
  const editor = {
    taps: 0,
    steps: page.getByRole("list", { name: "Steps" }).getByRole("listitem"),
    async tap(...names) {
      for (const name of names) {
        await page.waitForTimeout(DOUBLE_TAP_MS);
        const [within, options] = [await top(), { name, exact: typeof name === "string" }];
        await within.getByRole("button", options).or(within.getByRole("link", options)).first().click();
        editor.taps++;
      }
    },
    async type(label, text) {
      const box = (await top()).getByRole("textbox", { name: label });
      editor.taps += Number(await box.evaluate((element) => element !== document.activeElement));
      await box.fill(text);
    },
    async choose(label, value) {
      const list = (await top()).getByRole("combobox", { name: label, exact: true });
      await list.focus();
      await list.selectOption(`${value}`);
      editor.taps += 2;
    },
    async text() {
      await editor.tap("As text");
      const text = await page.getByRole("textbox", { name: "Procedure text" }).inputValue();
      await editor.tap("Cancel");
      return text;
    },
  };
  return editor;
}

async function start(player, template) {
  await player.importTable(exampleTables.map(tableText).join("\n"));
  await player.saved("tables", exampleTables.length);
  await player.open("procedures/new");
  const editor = editing(player);
  await editor.tap(template);
  return editor;
}

/** Pastes one of the examples into a blank procedure. */
async function paste(player, { name, text }) {
  const editor = await start(player, /^Blank/);
  await editor.tap("As text");
  await editor.type("Procedure text", `## Procedure: ${name}\n${text}`);
  await editor.tap("Save");
  return editor;
}

/** For each example: its template, the most taps it may take, and the taps. */
const BUILDS = [
  [
    /^A check/,
    9,
    ({ tap }) =>
      tap(/^Mishap/, /^Swap/, /^Mishaps Your/, "Done", /^Keep/, /^Swap/, /^Corruptions Your/, "Done"),
  ],
  [/^A rising/, 5, ({ tap }) => tap(/^Effect/, /^Swap/, /^Surges Your/, "Done")],
  [/^Matching/, 5, ({ tap }) => tap(/^Effect/, /^Swap/, /^Backlash Your/, "Done")],
  [
    /^Blank/,
    31,
    async ({ tap, type, choose }) => {
      await type("Name", "Wilderness");
      await tap("Add step", /^Ask a choice/, "Add next", /^Ask a number/);
      await type("Name", "cha");
      await choose("From", -3);
      await choose("To", 3);
      await tap("Add next", /^If/, "Add next", /^Say/);
      await type("Text", "An encounter");
      await tap("Add next", /^Roll a table/, /^\(terrain\) beasts/);
      await type("Label", "Creature");
      await tap("Add next", /^Line/);
      await type("Label", "Distance");
      await type("Text", "[[4d6 * 10]] yards");
      await tap("Add next", /^Roll a table/, /^Reaction Your/, "+ cha");
      await type("Label", "Mood");
      await tap("Add next", /^Otherwise When/, /^Say/);
      await type("Text", "Nothing stirs");
      await tap("Done");
    },
  ],
  [
    /^Blank/,
    24,
    async ({ tap, type, choose }) => {
      await type("Name", "Hoard");
      await tap("Add step", /^If/, "%");
      await choose("Chance in 100", 30);
      await tap("Add next", /^Line/);
      await type("Label", "Gold");
      await tap("Add dice", "×", "1", "0", "0");
      await type("Text", "[[1d6 * 100]] gp");
      await tap("Add next", /^If/);
      await choose("Chance in 100", 25);
      await tap("Add next", /^Roll a table/, /^Gems Your/, "1d4 times", "Done");
    },
  ],
];

for (const [place, [template, mostTaps, build]] of BUILDS.entries()) {
  const { name, text } = examples[place];
  test(`${name} is built in at most ${mostTaps} taps`, async ({ player }) => {
    const editor = await start(player, template);
    await build(editor);
    expect(editor.taps).toBeLessThanOrEqual(mostTaps);
    await expect(player.page.locator(".problem")).toHaveCount(0);
    expect(await editor.text()).toBe(`## Procedure: ${name}\n${text}\n`);
  });
}

test("the odds and the trial follow an edit, and Undo takes it back", async ({ player }) => {
  const { tap } = await paste(player, examples[4]);
  await expect(player.odds).toContainText("Gold 30%");
  await tap(/^If 30%/, "Compare", "1", "Done");
  await expect(player.odds).toContainText("Gold 100%");
  await expect(player.page.getByRole("region", { name: "Trial" })).toContainText("00 gp");
  await tap("Undo");
  await expect(player.odds).toContainText("Gold 30%");
  await tap("Try it", "Try again");
  expect(await player.stored("history")).toEqual([]);
});

test("steps are moved, indented and deleted, and a renamed input is followed", async ({ player }) => {
  const editor = await paste(player, {
    name: "P",
    text: "Ask n: 1 to 4\nIf (n) > 2:\n  Say: A\nLoot: [[(n)d6]]",
  });
  await editor.tap("Move step 4", "Indent", "Up", "Finish", /^Say/, "Delete", /^Ask/);
  await editor.type("Name", "size");
  await editor.tap("Done");
  expect(await editor.text()).toContain("- Ask size: 1 to 4\n- If (size) > 2:\n  - Loot: [[(size)d6]]\n");
});

test("a half-written step and unsaved text outlast a reload", async ({ player }) => {
  const { page } = player;
  const editor = await start(player, /^Blank/);
  await editor.tap("Add step", /^Roll dice/, "3", "d");
  await expect.poll(async () => (await player.stored("procedures"))[0]?.steps).toContain("total: 3d");
  await page.reload();
  await expect(editor.steps).toContainText("“3d”");
  await editor.tap("As text");
  await editor.type("Procedure text", "* say: Hello\n\nwhat now");
  await expect.poll(async () => JSON.stringify(await player.stored("drafts"))).toContain("what now");
  await page.reload();
  await expect(page.getByRole("textbox", { name: "Procedure text" })).toHaveValue("* say: Hello\n\nwhat now");
  await expect(player.alert).toContainText("Line 3: A step has a label and a colon");
});

test("a count rises from roll to roll, outlasts a reload, and goes back with Undo", async ({ player }) => {
  const { tap } = await paste(player, examples[1]);
  await tap("Done");
  await player.flip("My dice");
  for (const total of [9, 5]) await player.throwDice(total);
  await player.saved("history", 2);
  await expect.poll(async () => JSON.stringify(await player.stored("setups"))).toContain('"risk":3');
  await player.page.reload();
  await expect(player.odds).toContainText("15%");
  await player.throwDice(3, 2);
  await expect(player.result).toContainText(/Surge.*Fog/);
  await expect(player.odds).toContainText(/(?<!1)5%\s+Surge/);
  await tap("Undo");
  await expect(player.odds).toContainText("15%");
});

test("a link sets the inputs, and one line is rolled again alone", async ({ player }) => {
  const { tap } = await paste(player, examples[3]);
  await player.open("roll?name=wilderness&terrain=swamp&cha=-1&dice=own");
  await player.throwDice(1, 1, 14, 3);
  await expect(player.result).toContainText(/Leech.*140 yards.*Wary/);
  await tap("Reroll Creature");
  await player.enter(2);
  await expect(player.result).toContainText(/Rerolled.*Heron.*140 yards.*Wary/);
  await player.saved("history", 1);
});

test("a caster holds the score and what is kept, through a reroll, a correction and the board", async ({
  player,
}) => {
  const { tap, choose } = await paste(player, examples[0]);
  const kept = async () =>
    (await player.stored("casters"))[0]?.kept.map(({ heading, label }) => `${heading}: ${label}`);
  await tap("Done");
  await player.addCaster("Maren");
  await choose("Save", 14);
  await expect(player.odds).toContainText(/35%\s+You shake it off/);
  await player.flip("My dice");
  await tap("Save favourite", "Play");
  await player.rollFavourite();
  await player.enter(1, 13, 1);
  await expect.poll(kept).toEqual(["Corruption: Horns"]);
  await tap("Reroll Corruption");
  await player.enter(2);
  await expect.poll(kept).toEqual(["Corruption: Scales"]);
  await tap("Dice and corrections", "Overrule: Passed");
  await expect.poll(kept).toEqual([]);
});

test("a bundled procedure is copied to be edited, and a deleted one comes back", async ({ player }) => {
  const editor = editing(player);
  await player.open("roll?name=Stranger");
  await editor.tap("Edit", "Copy to edit", /^Look/, "Delete", "Done", "Roll");
  await expect(player.result).toContainText(/Stranger \(house\).*Trade.*Manner/);
  await expect(player.button("Reroll Look")).toHaveCount(0);
  await editor.tap("Edit", "Delete");
  await player.saved("procedures", 0);
  await editor.tap("Undo");
  await player.saved("procedures", 1);
});

test("a template rolls before it is edited", async ({ player }) => {
  await player.open("procedures/new");
  await editing(player).tap(/^A generator/, "Try it", "Use it", "Roll");
  await expect(player.result).toContainText(/Trade.*Purse \d+ silver/);
  await expect(player.result).not.toContainText(/missing|damaged/);
});

test("on a crowded card, a part that reads the same as the headline keeps its line", async ({ player }) => {
  const owl = "An owl in an iron collar watches from the rafters, and counts everyone who comes in.";
  const lines = ["Sight", "Tenant", "Omen", "Mark", "Guard"].map((label) => `- ${label}: ${owl}`);
  await player.importTable(`## Procedure: Tower\n${lines.join("\n")}\n- Door: Barred`);
  await player.saved("procedures", 1);
  await player.open("roll?name=Tower");
  await player.roll();
  await expect(player.result.locator(".tight .part small")).toHaveText([
    "Tenant",
    "Omen",
    "Mark",
    "Guard",
    "Door",
  ]);
});
