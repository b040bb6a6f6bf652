import { setTimeout as sleep } from "node:timers/promises";
import { figures } from "./figures.js";
import { installed, newProfile, onHandset } from "./handset.js";

/**
 * Times jobs in order on one device, at two sizes. Each is given the handset and its size, 1 or 10, and gives its
 * time. It gets a newly started browser, so that the memory it adds is its own.
 */
export async function timeJobs(title, jobs, { fizzle, runs }) {
  const table = figures(`${title}, at one size | at ten times the size`);
  for (let run = 0; run < Math.ceil(runs / 3); run++) {
    for (const size of [1, 10]) {
      const profile = newProfile();
      for (const [row, job] of Object.entries(jobs)) {
        await onHandset(fizzle, profile, {}, async (handset) => {
          await installed(handset);
          const before = await handset.peakMemory();
          table.add(row, `×${size} ms`, await job(handset, size));
          await sleep(1000);
          table.add(row, `×${size} MB`, (await handset.peakMemory()) - before);
          table.add(row, `×${size} longest task`, await handset.inPage(() => probe.longestTask()));
        });
      }
    }
  }
  table.print((row) => ({ "Time ratio": row["×10 ms"] / row["×1 ms"] }));
}
