import type { Table } from "../tables/table.ts";
import { NOTHING_LEFT } from "./draw.ts";
import { rollTable } from "./fill-text.ts";
import { asPart, type Rolled, sayRolled } from "./roll-table.ts";
import type { Roller } from "./roller.ts";
import type { Input, Rule } from "./rule.ts";
import { type Library, required, type Scene } from "./scene.ts";
import { survey } from "./survey.ts";

const STANDARD_INPUTS: Input[] = [
  { key: "mod", label: "Modifier", min: -99, max: 99, initial: 0, quiet: true },
  { key: "draws", label: "Draws", min: 1, max: 20, initial: 1, quiet: true },
];

function resolve(table: Table, roller: Roller, scene: Scene): void {
  const [mod, draws] = [required(scene.values, "mod"), required(scene.values, "draws")];
  const modifier = mod ? `${mod < 0 ? "-" : "+"} ${Math.abs(mod)}` : undefined;
  const roll = () => rollTable(roller, scene, table, { modifier });
  const rolled: Rolled[] = [];
  for (let count = 1; count <= draws && !rolled.at(-1)?.isSpent; count++) {
    const heading = { key: `${count}`, label: `${table.name} ${count}`, isLead: true };
    rolled.push(...(draws > 1 ? asPart(roller, heading, roll) : roller.within(heading.key, roll)));
    roller.endOfOdds();
  }
  const found = rolled.filter(({ isSpent }) => !isSpent);
  if (found.length || !rolled.length) sayRolled(roller, found);
  else roller.say(NOTHING_LEFT);
  if (found.length < rolled.length && table.noRepeats)
    roller.line(
      found.length
        ? `${NOTHING_LEFT}: every row has been drawn.`
        : "Every row has been drawn. Reset to start again.",
    );
}

/** The rule that rolls any table by itself. */
export function tableRule(table: Table, library: Library): Rule {
  return {
    ...survey(table, library, STANDARD_INPUTS),
    id: `table/${table.id}`,
    title: table.name,
    resolve: (roller, scene) => resolve(table, roller, scene),
  };
}
