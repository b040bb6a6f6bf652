import { setTimeout as sleep } from "node:timers/promises";
import { restore } from "./actions.js";
import { campaignFile } from "./campaign.js";
import { figures } from "./figures.js";
import { installed, newProfile, onHandset } from "./handset.js";
import { saveFavourite, timeFavourite, timeRelaunch } from "./launch.js";

async function profileWith(fizzle, backup) {
  const profile = newProfile();
  await onHandset(fizzle, profile, {}, async (handset) => {
    await installed(handset);
    await saveFavourite(handset);
    if (backup) await restore(handset, backup);
  });
  return profile;
}

export async function benchFull({ fizzle, runs }) {
  const table = figures("With 50,000 rolls, 200 casters and 2,000 tables");
  const full = await profileWith(fizzle, campaignFile(1));
  for (let run = 0; run < runs; run++) {
    for (const [column, profile] of Object.entries({ Empty: await profileWith(fizzle), Full: full })) {
      await onHandset(fizzle, profile, {}, async ({ tap }) => {
        await sleep(2000);
        const listed = column === "Full" ? ".history li" : ".hint";
        table.add("Opening History, ms", column, await tap("nav [href='#/history']", listed, ""));
        table.add("Opening Tables, ms", column, await tap("nav [href='#/tables']", "h1", "Tables"));
        table.add("Opening Casters, ms", column, await tap("nav [href='#/casters']", "h1", "Casters"));
      });
      for (const time of [timeRelaunch, timeFavourite])
        await time(fizzle, profile, (row, value) => table.add(row, column, value));
    }
  }
  table.print(({ Empty, Full }) => ({ "Full ÷ empty": Full / Empty }));
}
