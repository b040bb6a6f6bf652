import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { beforeEach, expect, onTestFinished, vi } from "vitest";
import { saved } from "./play.js";

const MODULES = import.meta.glob([
  "../../src/app/{card,casters,corrections,deleted,favourite-edits,favourites,history,kept,library,pins-and-notes,preparing,recent,revising}.ts",
  "../../src/app/{bundles,collection-edits,collections,importing,relinking,rolling,rules,scores,setup,tables,undoing}.ts",
  "../../src/app/{entry-text,entry-words,export-log,recently-deleted,search-history,stranded-favourites}.ts",
  "../../src/storage/{backup,clear-history,database,ids,read-backup,restore}.ts",
  "../../src/storage/{change,memory,packing,settings,status,sync}.ts",
]);

beforeEach(() => {
  globalThis.indexedDB = new IDBFactory();
});

/** Launches the app layer on the test's database, as a new tab would. It hears nothing from other tabs until `wake`. */
export async function openTab({ loadsAll = true } = {}) {
  vi.resetModules();
  const app = {};
  for (const load of Object.values(MODULES)) Object.assign(app, await load());
  await app.launch();
  app.otherTabs.onmessage = null;
  if (loadsAll) await app.meet(app.needAll(app.needLibrary, app.needStores("casters", "deleted")));
  onTestFinished(async () => {
    await app.sync();
    app.otherTabs.close();
  });

  const helpers = {
    latest: () => app.recentEntries.value[0],
    rollFavourite: (favourite) => app.rollSaved(app.setupSavedAs(favourite)),
    caster: (id) => app.recall("casters", id),
    async done(action) {
      expect(await action).toBeUndefined();
    },
    /** Stores tables and procedures. Each one's id is `t` and its place. */
    own(...drafts) {
      for (const item of saved(...drafts))
        app.commit(
          item.rows ? app.put("tables", app.packTable(item)) : app.put("procedures", app.packProcedure(item)),
        );
    },
    setUp(ruleId, values) {
      for (const [key, value] of Object.entries(values)) app.setValue(app.findRule(ruleId), key, value);
    },
    /** Answers the latest roll's prompts in turn: a total for dice, a label for a question. */
    async enter(...answers) {
      for (const given of answers) {
        const { prompt } = helpers.latest().result;
        const value = prompt.options?.find(({ label }) => label === given).value ?? given;
        await helpers.done(app.answer(helpers.latest(), prompt.key, { value, byHand: !prompt.options }));
      }
      return helpers.latest();
    },
    async throwDice(ruleId, ...answers) {
      app.setSetting("ownDice", true);
      await helpers.done(app.roll(ruleId));
      return helpers.enter(...answers);
    },
    /** Corrects the first throw of the line with this name. */
    correct(entry, name, value) {
      const present = app.recall("history", entry.id);
      const line = present.result.trail.find((line) => line.name === name);
      return app.correctDie(present, line, line.throws[0], value);
    },
  };
  return { ...app, ...helpers };
}
