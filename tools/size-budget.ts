import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";

const LIMITS = { beforeRoll: 60_000, precached: 200_000 };

export type Sizes = typeof LIMITS;

/** Bytes as served: text gzipped, images as they are. The page alone makes Roll work. */
export function measure(folder: string): Sizes {
  const served = (name: string): number => {
    const bytes = readFileSync(join(folder, name));
    return (name.endsWith(".png") ? bytes : gzipSync(bytes)).length;
  };
  return {
    beforeRoll: served("index.html"),
    precached: readdirSync(folder).reduce((sum, name) => sum + served(name), 0),
  };
}

export function enforceBudget({ beforeRoll, precached }: Sizes): string {
  const report = `${beforeRoll} of ${LIMITS.beforeRoll} bytes before Roll works, ${precached} of ${LIMITS.precached} precached`;
  if (beforeRoll > LIMITS.beforeRoll || precached > LIMITS.precached)
    throw new Error(`Over budget: ${report}`);
  return report;
}

export function sizeBudget(): Plugin {
  let folder = "";
  return {
    name: "size-budget",
    apply: "build",
    enforce: "post",
    configResolved({ build }) {
      folder = build.outDir;
    },
    // Runs after the service worker has been written.
    closeBundle: {
      order: "post",
      sequential: true,
      handler(error) {
        if (!error) console.log(enforceBudget(measure(folder)));
      },
    },
  };
}
