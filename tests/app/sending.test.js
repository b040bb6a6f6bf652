import fc from "fast-check";
import { expect, test } from "vitest";
import { withDefaults } from "../../src/engine/inputs.ts";
import { run } from "../../src/engine/run.ts";
import { plan, setShelf } from "../../src/jobs/preview.ts";
import { exportFiles } from "../../src/tables/export.ts";
import { NO_CHOICES } from "../../src/tables/import/choices.ts";
import { openTab } from "../support/app.js";
import { allParts, builtInTables, listTable, procedure, seeded } from "../support/play.js";

const NAMES = [
  "Gems",
  "gems",
  "Loot",
  "Loot + 1",
  "Forest beasts",
  "Swamp beasts",
  "Curses",
  "A | *b*",
  "Gems #1",
  "1d6",
  "2 x Gems",
  "Loot (rare)",
];
const COLLECTIONS = ["own", "a", "b"];

/** Empties the device, and gives it these tables and procedures. */
function stock(app, rollables = []) {
  for (const store of ["tables", "procedures", "collections"])
    for (const { id } of app.recallAll(store)) app.commit(app.remove(store, id));
  for (const id of ["a", "b"]) if (rollables.length) app.saveCollection(id, { name: `Book ${id}` });
  for (const item of rollables)
    app.commit(
      item.rows ? app.put("tables", app.packTable(item)) : app.put("procedures", app.packProcedure(item)),
    );
}

async function send(app, ...ids) {
  await app.meet(app.needRollables(ids));
  return exportFiles(app.bundlesFor(ids), "md")[0].text;
}

/** Gives the ids of what arrived. */
function receive(app, text) {
  setShelf(app.shelf.value);
  const planned = plan([{ text, fileName: "Sent.txt", choices: NO_CHOICES }]);
  expect(app.saveImport(planned)).toBeUndefined();
  return planned.ids;
}

/** All that the card shows for some fixed dice, and the settings that they were rolled with. */
async function rollsOf(app, id) {
  await app.meet(app.needRollables([id]));
  const rule = app.ruleFor(app.library.value.open(id));
  return Array.from({ length: 12 }, (_, seed) => {
    const picks = rule.inputs.flatMap(({ key, options }) =>
      options ? [[key, options[seed % options.length]]] : [],
    );
    const values = withDefaults(rule, Object.fromEntries(picks));
    const scene = { values, kept: [], slots: {}, library: app.library.value, drawn: () => new Set() };
    const { result } = run(rule, scene, { answers: {}, random: seeded(seed) });
    const parts = allParts(result).map(({ label, text }) => `${label}: ${text}`);
    return [values, rule.decks?.length, result.headline, result.lines, parts, result.notes];
  });
}

const link = fc.record({
  to: fc.nat(20),
  form: fc.constantFrom({}, {}, { times: "2" }, { modifier: "+ 1" }, { at: "2" }),
});
const shape = fc.record({
  name: fc.constantFrom(...NAMES),
  collection: fc.constantFrom(...COLLECTIONS),
  kind: fc.constantFrom("table", "table", "deck", "procedure"),
  links: fc.array(link, { minLength: 2, maxLength: 3 }),
});

/** Each links to later ones, or to a bundled or a built-in table. Every text says whose it is. */
function rollablesFrom(shapes, owner) {
  const listings = shapes.map(({ name, collection }, place) => ({
    id: `${owner}${place}`,
    name,
    collection,
  }));
  const outside = [
    { id: "bundled.starter.gems", name: "Gems" },
    builtInTables.find(({ name }) => name === "Curses"),
  ];
  return shapes.map(({ kind, links }, place) => {
    const texts = links.map(({ to, form }, at) => {
      const target = [...listings.slice(place + 1), ...outside][to % (shapes.length - place + 3)];
      const text = `${owner} ${place}.${at} `;
      const pieces = [
        text,
        target
          ? { kind: "link", name: target.name, target: target.id, ...form }
          : { kind: "dice", formula: "1d6" },
      ];
      return { text, pieces };
    });
    if (kind === "procedure") {
      const steps = texts.map((words, at) => ({
        id: `s${at}`,
        depth: 0,
        kind: "part",
        label: `Line ${at}`,
        words,
      }));
      return { ...listings[place], steps };
    }
    const rows = texts.map((text, at) => ({ id: `r${at}`, min: at + 1, max: at + 1, ...text }));
    return { ...listings[place], die: `1d${rows.length}`, noRepeats: kind === "deck" || undefined, rows };
  });
}

const named = (name, form = {}, kind = "table") => ({
  name,
  kind,
  collection: "own",
  links: [
    { to: 0, form },
    { to: 1, form: {} },
  ],
});

/** Names that can be read as something else, at home or on the other device. */
const TANGLES = [
  [[named("Chest"), named("Loot")], [named("Loot", {}, "procedure")]],
  [[named("Chest", { modifier: "+ 1" }), named("Loot")], [named("Loot + 1")]],
  [[named("Chest", { times: "2" }), named("Gems"), named("2 x Gems")], [named("Gems")]],
];

test("what is sent rolls as it did at home, on an empty device and on a crowded one, and harms nothing there", async () => {
  const app = await openTab();
  const shapes = fc.array(shape, { minLength: 1, maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(shapes, fc.array(shape, { minLength: 6, maxLength: 12 }), async (ours, theirs) => {
      stock(app, rollablesFrom(ours, "home"));
      const [text, atHome] = [await send(app, "home0"), await rollsOf(app, "home0")];
      for (const present of [[], rollablesFrom(theirs, "away")]) {
        stock(app, present);
        const before = present.length && (await rollsOf(app, "away0"));
        const ids = receive(app, text);
        const arrived = ids.find((id) => JSON.stringify(app.library.value.open(id)).includes("home 0.0"));
        expect(await rollsOf(app, arrived)).toEqual(atHome);
        expect(present.length && (await rollsOf(app, "away0"))).toEqual(before);
      }
      await app.sync();
    }),
    { seed: 14, numRuns: 40, examples: TANGLES },
  );
});

test("a link with a choice in its name takes its tables along, from any collection, with their credit", async () => {
  const app = await openTab();
  app.saveCollection("a", { name: "Bestiary", credit: "Mira", licence: "CC0" });
  const beasts = (collection, ...places) =>
    places.map((place) => ({ ...listTable(`${place} beasts`, `${collection} ${place}`), collection }));
  const hunt = (name, options) => procedure(name, `- Ask terrain: ${options}`, "- Say: [[(terrain) beasts]]");
  app.own(
    hunt("Hunt", "Forest, Swamp"),
    hunt("Trawl", "Sea, Swamp"),
    ...beasts("a", "Forest", "Swamp", "Sea"),
  );
  const [text, ...atHome] = [await send(app, "t0", "t1"), await rollsOf(app, "t0"), await rollsOf(app, "t1")];
  expect(text).toContain("Credit: From Bestiary, Mira, CC0");
  stock(app);
  app.own(...beasts("b", "Forest", "Swamp", "Sea"));
  const ids = receive(app, text);
  const idOf = (name) => ids.find((id) => app.nameOf(id) === name);
  expect([await rollsOf(app, idOf("Hunt")), await rollsOf(app, idOf("Trawl"))]).toEqual(atHome);
});

test("every bundled and built-in table arrives as it rolls, and a second Send changes nothing", async () => {
  const app = await openTab();
  for (const { id, name, items } of [...app.collections.value.values()].filter(({ isOwn }) => !isOwn)) {
    stock(app);
    const text = await send(app, ...items.map(({ id }) => id));
    const ids = receive(app, text);
    const copies = ids
      .map(app.library.value.byId)
      .filter(({ collection }) => app.collectionName(collection) === `${name} (copy)`);
    for (const item of items) {
      const copy = copies.find((one) => one.name === item.name);
      expect(await rollsOf(app, copy.id), `${id} ${item.name}`).toEqual(await rollsOf(app, item.id));
    }
    const stored = app.recallAll("tables");
    receive(app, text);
    expect(app.recallAll("tables")).toEqual(stored);
  }
});

test("other formats hold the linked tables too", async () => {
  const app = await openTab();
  app.own(listTable("Hat", "A [[Colour]] hat"), { ...listTable("Colour", "Red"), collection: "a" });
  const bundles = app.bundlesFor(["t0"]);
  expect(exportFiles(bundles, "csv")[0].text).toMatch(/Hat.*Colour.*Red/s);
  expect(exportFiles(bundles, "json").map(({ name }) => name)).toEqual(["Hat", "Colour"]);
});
