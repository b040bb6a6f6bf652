import { seeded } from "../support/play.js";
import { expect, test } from "../support/player.js";

test("20 kills during play lose no saved roll, and the caster agrees with History", async ({ launch }) => {
  test.setTimeout(600_000);
  const random = seeded(20);
  const saved = new Set();
  let phone = await launch();
  await phone.open("bind?level=10&int=2&rank=2&save=12");
  await phone.addCaster("Maren");
  await expect.poll(() => phone.stored("settings")).toMatchObject([{ value: expect.stringMatching(/./) }]);

  for (let kills = 0; kills < 20; kills++) {
    // A roll counts as saved at the moment that its transaction completes.
    await phone.page.exposeFunction("onSaved", (id) => saved.add(id));
    await phone.page.evaluate(() => {
      const put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = function (record) {
        if (this.name === "history") this.transaction.addEventListener("complete", () => onSaved(record.id));
        return put.call(this, record);
      };
    });
    const before = saved.size;
    const playing = (async () => {
      for (;;)
        await phone
          .button(random() % 4 ? "Roll" : /^(Undo|Put back)$/)
          .first()
          .press("Enter");
    })().catch(() => {});
    await expect.poll(() => saved.size).toBeGreaterThan(before);
    await new Promise((resolve) => setTimeout(resolve, random() % 500));
    await phone.kill();
    await playing;

    phone = await launch();
    await phone.open("bind");
    await expect(phone.page.getByRole("banner")).toContainText("Maren");
    const [history, [caster]] = await phone.stored("history", "casters");
    expect(history.map(({ id }) => id)).toEqual(expect.arrayContaining([...saved]));
    expect(caster.kept).toEqual(history.reverse().flatMap((entry) => (entry.undone ? [] : entry.kept)));
  }
});

test("2,000 random taps over all screens throw nothing", async ({ player, page }) => {
  test.setTimeout(600_000);
  page.on("filechooser", () => {});
  await player.importTable(
    "d4 Hat\n1-3 A [[Colour]] hat for 2d6 gold\n4 Roll twice\n\nd2 Colour\n1 Red\n2 Blue",
  );
  await player.saved("tables", 2);
  const random = seeded(2000);
  const numbers = Array.from({ length: 6000 }, random);
  const screens = await page.evaluate(async (numbers) => {
    const pick = (list) => list[numbers.pop() % list.length];
    const texts = ["", "Owl", "3", "2d6", "1-2 Ash\n3 Elm", "[[", "-1", "999999999999", "<b>"];
    const seen = new Set();
    for (let taps = 0; taps < 2000; taps++) {
      // The tabs would otherwise take most taps, and keep the walk near the surface.
      const scope =
        document.querySelector("dialog") ?? ((taps % 25 && document.querySelector("main")) || document.body);
      const control = pick([
        ...scope.querySelectorAll(
          "a[href^='#'], button:enabled, summary, select, textarea, input:not([type=file])",
        ),
      ]);
      if (control?.matches("select, textarea, input:not([type=checkbox])")) {
        control.focus();
        await Promise.resolve();
        control.value = control.options ? pick(control.options).value : pick(texts);
        for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
      } else {
        (control ?? pick(document.querySelectorAll("nav a"))).click();
      }
      if (taps % 50 === 0)
        location.hash = pick([
          "",
          "bind",
          "miscast",
          "critical",
          "fumble",
          "dice",
          "casters",
          "tables",
          "tables/import",
          "history",
          "settings",
        ]);
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      const title = document.querySelector("h1")?.textContent;
      if (title === "Something broke") throw new Error(document.body.innerText);
      seen.add(title);
    }
    return [...seen];
  }, numbers);
  expect(screens).toEqual(
    expect.arrayContaining([
      "Fizzle",
      "Spell binding",
      "Miscast",
      "Dice",
      "Casters",
      "Tables",
      "Import",
      "History",
      "Settings",
    ]),
  );
});
