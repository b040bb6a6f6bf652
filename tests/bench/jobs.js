import { setTimeout as sleep } from "node:timers/promises";
import { choose, open, restore, type } from "./actions.js";
import { campaignFile, procedureFile, TABLE_FORMATS, tableFile } from "./campaign.js";
import { scratchPath } from "./handset.js";
import { timeJobs } from "./time-jobs.js";

const SAVE = ".foot .primary";

const allowDownloads = ({ devtools }) =>
  devtools.send("Page.setDownloadBehavior", { behavior: "allow", downloadPath: scratchPath("") });

async function preview(handset, file) {
  await open(handset, "tables/import");
  if (await handset.inPage(() => document.querySelector("textarea").value)) await handset.tap("Clear");
  return handset.time(() => choose(handset, file), ".preview", "");
}

const DATA = {
  "Restore 5,000 | 50,000 rolls, 200 | 2,000 tables": (handset, size) =>
    restore(handset, campaignFile(size / 10)),
  async "Back them up"(handset) {
    await allowDownloads(handset);
    await open(handset, "settings");
    return handset.tap("Back up", "main", "Backed up");
  },
  async "Search History to the end"(handset) {
    await open(handset, "history");
    return type(handset, "[type=search]", "zebra", ".hint", "Nothing");
  },
  async "Export log"(handset) {
    await open(handset, "history");
    return handset.tap("Export log", ".log-scope", "rolls");
  },
  async "Search the library"(handset) {
    await open(handset, "tables");
    return type(handset, "[type=search]", "zebra", "output", "match");
  },
  async "Open a collection of 50"(handset) {
    await open(handset, "tables");
    return handset.tap("[href='#/collections/book0']", "h1", "Book 0");
  },
  async "Clear History"(handset) {
    await open(handset, "history");
    return handset.tap("Clear history", ".toasts", "cleared");
  },
  async "Bring it back"(handset) {
    await open(handset, "deleted");
    return handset.tap(".waiting button", ".toasts", "back");
  },
  "Merge a backup in which every record differs": (handset, size) =>
    restore(handset, campaignFile(size / 10)),
};

const IMPORT = {
  ...Object.fromEntries(
    TABLE_FORMATS.map((format) => [
      `Preview 1,000 | 10,000 rows of .${format}`,
      (handset, size) => preview(handset, tableFile(1000 * size, format)),
    ]),
  ),
  async "Change a line's role"(handset, size) {
    await preview(handset, tableFile(1000 * size, "txt"));
    await handset.tap("Lines", ".line", "");
    await handset.tap(".line.is-row", "dialog", "");
    return handset.tap("Leave out", ".line.is-out", "");
  },
  async "Save them"(handset) {
    await open(handset, "tables/import");
    await sleep(4000);
    return handset.tap(SAVE, ".roll", "");
  },
  async "Roll them"(handset) {
    await open(handset, "roll?name=Omens");
    return handset.tap(".roll", ".trail", "");
  },
  async "Type in a row"(handset) {
    await open(handset, "roll?name=Omens");
    await open(handset, `tables/${await handset.inPage(() => location.hash.split("/")[2])}/edit`);
    await handset.tap("button.table-row", "dialog", "");
    return type(handset, "dialog textarea", "A zebra", ".table-row", "zebra");
  },
  async "Send them"(handset) {
    await allowDownloads(handset);
    await open(handset, "roll?name=Omens");
    await handset.tap("Back", ".table-row", "");
    return handset.tap("Send", ".toasts", "holds");
  },
};

async function rolled(handset) {
  await open(handset, "roll?name=Journey");
  return handset.tap(".roll", ".trail", "");
}

async function edited(handset) {
  await open(handset, "roll?name=Journey");
  return handset.tap("Edit", ".step-list", "");
}

const PLAY = {
  async "Import a procedure of 20 | 200 steps"(handset, size) {
    await preview(handset, procedureFile(20 * size));
    return handset.tap(SAVE, ".toasts, .roll");
  },
  "Roll it": rolled,
  async "Reroll a part"(handset) {
    await rolled(handset);
    return handset.tap("[aria-label^='Reroll']", ".kicker", "Rerolled");
  },
  async "Open its odds"(handset) {
    await open(handset, "roll?name=Journey");
    return handset.tap("All odds", ".branches", "");
  },
  "Open its editor": edited,
  async "Move a step"(handset) {
    await edited(handset);
    await handset.tap("Move step 2", ".move-bar", "");
    return handset.tap("Down", ".step-list");
  },
  async "First roll in Starter | Starforged, from its list"(handset, size) {
    await open(handset, `collections/bundled.${size > 1 ? "starforged" : "starter"}`);
    return handset.tap(".item [aria-label^='Roll']", ".trail", "");
  },
  async "Odds of 10d6 | 100d6"(handset, size) {
    await open(handset, "dice");
    return type(handset, ".notation input", `${10 * size}d6`, ".dice-odds");
  },
  async "Odds of 20d10kh5 | 200d10kh5"(handset, size) {
    await open(handset, "dice");
    return type(handset, ".notation input", `${20 * size}d10kh5`, ".dice-odds");
  },
};

export const benchData = (options) => timeJobs("Stored data", DATA, options);
export const benchImport = (options) => timeJobs("Import", IMPORT, options);
export const benchPlay = (options) => timeJobs("Procedures, bundled tables and odds", PLAY, options);
