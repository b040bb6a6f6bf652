import { expect, playerOn, test } from "../support/player.js";

const keeps = (player, count) =>
  expect.poll(async () => (await player.stored("casters"))[0]?.kept.length).toBe(count);

test("an evening's play", async ({ launch }) => {
  let phone = await launch();
  await phone.open("bind?level=1&int=0&rank=3&dice=own");
  await phone.addCaster("Maren");

  await test.step("a repeated wound steps down", async () => {
    await phone.throwDice(5, 5, 5, 9);
    await expect(phone.result).toContainText("Hand, 12 damage");
    await phone.roll();
    for (const total of ["5", "5", "5", "9"]) await phone.tap(total);
    await expect(phone.result).toContainText("Nightmares, 12 damage");
  });

  await test.step("a mis-tap is undone", async () => {
    await phone.throwDice(5, 5, 4, 3);
    await keeps(phone, 3);
    await phone.tap("Undo");
    await keeps(phone, 2);
  });

  await test.step("an explosion catches three bystanders", async () => {
    await phone.open("miscast?rank=4&level=4&evasion=4");
    await phone.addCaster("Osric");
    await phone.open("casters");
    await phone.press(phone.page.getByRole("link", { name: /Osric/ }));
    const describe = async (name, scores) => {
      await phone.sheet.getByLabel("Name").fill(name);
      for (const [label, value] of Object.entries(scores)) {
        await phone.sheet.getByLabel(label, { exact: true }).focus();
        await phone.sheet.getByLabel(label, { exact: true }).selectOption(value);
      }
    };
    for (const name of ["Knight", "Mule"]) {
      await phone.tap("Add to Party");
      await describe(name, { Evasion: "5", "Armour Factor": "2", Rank: "3" });
      await phone.closeSheet("Save");
    }
    await phone.tap("Miscast");
    await phone.throwDice(2, 7, 9, 4);
    await phone.tap("Bystanders");
    await phone.page.getByLabel("Knight").check();
    await phone.page.getByLabel("Mule").check();
    await describe("Guard", { "Armour Factor": "4" });
    // Done takes a stranger who was typed but not added.
    await phone.closeSheet("Done");
    await phone.enter(10, 9, 2);
    await phone.tap("Hit");
    await phone.tap("Stunned");
    await expect(phone.result).toContainText(
      /7 damage, stunned.*Knight 1 damage, evades.*Mule 5 damage, not stunned.*Guard 3 damage, stunned/,
    );
  });

  await test.step("a roll survives a kill", async () => {
    await phone.open("bind");
    await phone.throwDice(5, 5, 5);
    await expect.poll(async () => (await phone.stored("history"))[0].result.prompt?.dice).toBe("1d20");
    await phone.kill();
    phone = await launch();
    await phone.open();
    await expect(phone.result).toContainText("Throw d20");
    await phone.enter(9);
    await expect(phone.result).toContainText("Aches, 12 damage");
  });

  await phone.open("history");
  await expect(phone.history).toHaveText([/Aches.*Maren/, /Osric/, /Drunk.*Undone/, /Nightmares/, /Hand/]);
});

test("My dice refuses an impossible total, steps back and rolls the rest", async ({ player }) => {
  await player.open("bind?rank=9&save=10&dice=own");
  await player.throwDice(13);
  await expect(player.alert).toHaveText("Enter a total from 2 to 12.");
  await player.enter(4, 5);
  await player.tap("Back");
  await expect(player.result).toContainText("For: Second throw");
  await player.tap("Roll the rest for me");
  await expect(player.odds).toBeVisible();
  await expect(player.result.locator(".by-hand")).toHaveText(["4"]);
});

test("a die, a check and an input can be corrected, and the caster follows", async ({ player }) => {
  await player.open("bind?rank=3&save=14&dice=own");
  await player.addCaster("Maren");
  await player.throwDice(5, 5, 3, 6, 9, 13);
  await player.tap("Dice and corrections");
  await player.tap("Overrule: Saved");
  await expect(player.sheet).toContainText(/Corrected\s*Lost for 9 days/);
  await player.tap(/Correct Planar Blast/);
  await player.tap("3");
  await player.tap("Raise Spell rank", player.sheet);
  await player.closeSheet();
  await expect(player.result).toContainText("Elemental of 8 hit dice");
  await keeps(player, 0);
  await player.saved("history", 1);
});

test("a bound spell raises the target until it is cast, in every tab", async ({ player, context, site }) => {
  await player.open("bind?level=5&int=2&rank=2&dice=own");
  await player.addCaster("Maren");
  await player.tap("Save favourite");
  await player.throwDice(12);
  await player.saved("history", 1);
  const other = playerOn(await context.newPage(), site);
  await other.open();
  await other.rollFavourite();
  await other.enter(8);
  await expect(other.result).toContainText("needs 11");
  await other.tap("Roll the rest for me");
  await other.tap("Undo");
  await other.open("bind");
  await other.tap(/Bound, not daily/);
  await other.tap(/^Cast/);
  await expect(player.odds).toContainText("Need 10+");
  await player.tap("Undo");
  await expect(player.alert).toContainText("Maren has changed");
});

test("a change of Intelligence offers the modifier, and a deleted caster breaks nothing", async ({
  player,
  page,
}) => {
  await player.open("bind?rank=3&int=1&dice=own");
  await player.addCaster("Maren");
  await player.tap("Save favourite");
  await player.throwDice(2, 2, 4, 2);
  await player.tap("Update the modifier");
  await player.tap("Lower Int modifier", player.sheet);
  await player.closeSheet("Done");
  await expect(page.getByLabel("Int modifier", { exact: true })).toHaveValue("0");
  await player.tap("Undo");
  await expect(page.getByLabel("Int modifier", { exact: true })).toHaveValue("1");
  await player.tap("Put back");
  await expect(page.getByLabel("Int modifier", { exact: true })).toHaveValue("0");
  await player.open("casters");
  await player.press(page.getByRole("link", { name: /Maren/ }));
  await expect(page.getByRole("region", { name: "Curses" })).toContainText(/Befuddled.*level 6/);
  await player.tap("Delete caster");
  await player.open();
  await expect(player.favourites).toContainText(["Caster deleted"]);
  await player.rollFavourite();
  await expect(player.result).toContainText("Throw 2d6");
  await player.tap("Undo", page.locator(".toast"));
  await player.open("history");
  await expect(player.history.last()).toContainText(/Befuddled.*Maren/);
  await player.saved("casters", 1);
});

test("a result stays on its card, with its Undo, through a roll on another screen", async ({ player }) => {
  await player.open("bind?int=-1&rank=3&dice=own");
  await player.addCaster("Maren");
  await player.throwDice(5, 5, 5, 9);
  await player.open("dice?roll=1d6");
  await player.throwDice(4);
  await player.open("bind");
  await expect(player.result).toContainText("Hand, 12 damage");
  await player.tap("Undo");
  await keeps(player, 0);
});

test("a favourite's default name follows its setup", async ({ player }) => {
  await player.open("bind?rank=1");
  await player.tap("Save favourite");
  await player.open();
  await player.tap("Edit the board");
  await player.tap(/Rename or edit/);
  await player.tap("Raise Spell rank");
  await expect(player.sheet.getByLabel("Name", { exact: true })).toHaveValue("Spell binding, rank 2");
});
