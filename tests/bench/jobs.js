import { setTimeout as sleep } from "node:timers/promises";
import { campaignFile, tableFile } from "./campaign.js";
import { figures } from "./figures.js";
import { installed, newProfile, onHandset, scratchPath } from "./handset.js";

async function open({ inPage }, path) {
  await inPage((path) => location.assign(`#/${path}`), path);
  await sleep(1000);
}

async function choose({ devtools }, file) {
  const { result } = await devtools.send("Runtime.evaluate", {
    expression: "document.querySelector('[type=file]')",
  });
  await devtools.send("DOM.setFileInputFiles", { objectId: result.objectId, files: [file] });
}

async function type({ inPage, devtools, time }, selector, text, ...answer) {
  await inPage((selector) => {
    document.querySelector(selector).focus();
    document.querySelector(selector).select();
  }, selector);
  return time(() => devtools.send("Input.insertText", { text }), ...answer);
}

export async function restore(handset, file) {
  await open(handset, "settings");
  return handset.time(() => choose(handset, file), "output", "Added");
}

/** Each job gets a newly started browser, so that the memory it adds is its own. */
const JOBS = {
  "Restore 5,000 | 50,000 rolls": (handset, { campaign }) => restore(handset, campaign),
  async "Back up 5,000 | 50,000 rolls"(handset) {
    await handset.devtools.send("Page.setDownloadBehavior", {
      behavior: "allow",
      downloadPath: scratchPath(""),
    });
    await open(handset, "settings");
    return handset.tap("main div.row .answer", "output", "Backed up");
  },
  async "Search 50 | 500 tables"(handset) {
    await open(handset, "tables");
    return type(handset, "[type=search]", "damage", "output", "matches");
  },
  async "Import 1,000 | 10,000 rows"(handset, { table }) {
    await open(handset, "tables/import");
    return handset.time(() => choose(handset, table), ".preview", "");
  },
  async "Save them"(handset) {
    await open(handset, "tables/import");
    await sleep(2000);
    return handset.tap(".foot .primary", ".roll", "");
  },
  async "Roll them, from Tables"(handset) {
    await open(handset, "tables");
    await type(handset, "[type=search]", "New table", "output", "match");
    return handset.tap("[aria-label='Roll New table']", ".trail", "");
  },
  async "Odds of 10d6 | 100d6"(handset, { sum }) {
    await open(handset, "dice");
    return type(handset, ".notation input", sum, ".dice-odds");
  },
  async "Odds of 20d10kh5 | 200d10kh5"(handset, { keep }) {
    await open(handset, "dice");
    return type(handset, ".notation input", keep, ".dice-odds");
  },
};

const HISTORY_JOBS = {
  "Restore 5,000 | 50,000 rolls": JOBS["Restore 5,000 | 50,000 rolls"],
  async "Search them to the end"(handset) {
    await open(handset, "history");
    return type(handset, "[type=search]", "zebra", ".hint", "Nothing");
  },
  async "Export them all"(handset) {
    await open(handset, "history");
    return handset.tap(".foot .answer", ".log-scope", "rolls");
  },
  async "Clear them"(handset) {
    await open(handset, "history");
    return handset.tap("[aria-label='Clear history']", ".toasts", "cleared");
  },
  async "Bring them back"(handset) {
    await open(handset, "deleted");
    return handset.tap(".waiting button", ".toasts", "back");
  },
};

async function timeJobs(title, jobs, { fizzle, runs }) {
  const table = figures(`${title}, at one size | at ten times the size`);
  const sizes = {
    "×1": { campaign: campaignFile(0.1), table: tableFile(1000), sum: "10d6", keep: "20d10kh5" },
    "×10": { campaign: campaignFile(1), table: tableFile(10_000), sum: "100d6", keep: "200d10kh5" },
  };
  for (let run = 0; run < Math.ceil(runs / 3); run++) {
    for (const [size, inputs] of Object.entries(sizes)) {
      const profile = newProfile();
      for (const [row, job] of Object.entries(jobs)) {
        await onHandset(fizzle, profile, {}, async (handset) => {
          await installed(handset);
          const before = await handset.peakMemory();
          table.add(row, `${size} ms`, await job(handset, inputs));
          await sleep(1000);
          table.add(row, `${size} MB`, (await handset.peakMemory()) - before);
          table.add(row, `${size} longest task`, await handset.inPage(() => probe.longestTask()));
        });
      }
    }
  }
  table.print((row) => ({ "Time ratio": row["×10 ms"] / row["×1 ms"] }));
}

export const benchJobs = (options) => timeJobs("Large jobs", JOBS, options);
export const benchHistory = (options) => timeJobs("History", HISTORY_JOBS, options);
