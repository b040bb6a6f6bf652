import { startPhone } from "../support/phone.js";
import { plant } from "../support/plant.js";
import { oldCampaign } from "./campaign.js";
import { figures } from "./figures.js";
import { newProfile, onHandset } from "./handset.js";
import { PLAY } from "./launch.js";

/** The protocol limits the size of a message. */
const BATCH = 5000;

async function oldProfile(host, { history, ...stores }) {
  const profile = newProfile();
  const { page, quit } = await startPhone(profile);
  await page.goto(`${host.origin}/icon.svg`);
  await plant(page, { ...stores, history: [] }, 1);
  for (let from = 0; from < history.length; from += BATCH)
    await plant(page, { history: history.slice(from, from + BATCH) }, 1);
  await quit();
  return profile;
}

export async function benchUpgrade({ fizzle, runs }) {
  const table = figures("The upgrade from version 1: launch to a favourite's result");
  for (let run = 0; run < Math.ceil(runs / 3); run++) {
    for (const [row, stores] of Object.entries({
      "5,000 rolls, 200 tables": oldCampaign(0.1),
      "50,000 rolls, 200 tables": { ...oldCampaign(0.1), history: oldCampaign(1).history },
      "50,000 rolls, 2,000 tables": oldCampaign(1),
    })) {
      const profile = await oldProfile(fizzle.host, stores);
      await onHandset({ ...fizzle, ...PLAY }, profile, { tapsAtOnce: true }, async ({ ready, inPage }) => {
        table.add(row, "ms", ready.rolled);
        table.add(row, "Longest task", await inPage(() => probe.longestTask()));
      });
    }
  }
  table.print();
}
