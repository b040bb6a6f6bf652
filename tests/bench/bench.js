import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { parseArgs } from "node:util";
import { benchFull } from "./full.js";
import { benchData, benchImport, benchPlay } from "./jobs.js";
import { benchLaunch } from "./launch.js";
import { benchMemory } from "./memory.js";
import { serve } from "./serve.js";
import { benchTaps } from "./taps.js";
import { benchUpgrade } from "./upgrade.js";

const PARTS = {
  launch: benchLaunch,
  full: benchFull,
  taps: benchTaps,
  data: benchData,
  import: benchImport,
  play: benchPlay,
  upgrade: benchUpgrade,
  memory: benchMemory,
};
const FIZZLE = {
  name: "Fizzle",
  folder: "dist",
  path: "/#/bind?level=5&int=2&rank=2&save=14",
  button: ".roll",
  result: "[aria-label=Result]",
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { peers: { type: "string" }, runs: { type: "string", default: "7" } },
});
const runs = Number(values.runs);
if (!(runs >= 1) || positionals.some((part) => !(part in PARTS))) {
  console.error(`Usage: npm run bench -- [${Object.keys(PARTS).join("] [")}] [--runs N] [--peers FILE]`);
  process.exit(1);
}

const hosted = async (app, base) => ({ ...app, host: await serve(resolve(base, app.folder)) });
const listed = values.peers ? JSON.parse(readFileSync(values.peers, "utf8")) : [];
const peers = await Promise.all(listed.map((peer) => hosted(peer, dirname(values.peers))));
const fizzle = await hosted(FIZZLE, ".");
for (const part of positionals.length ? positionals : Object.keys(PARTS))
  await PARTS[part]({ fizzle, peers, runs });
process.exit();
