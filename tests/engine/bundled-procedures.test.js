import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { TEMPLATES } from "../../src/app/procedure-templates.ts";
import { ALWAYS, either } from "../../src/engine/chance.ts";
import { EFFORT } from "../../src/engine/odds.ts";
import { linkProblemsIn } from "../../src/engine/procedure/link-problems.ts";
import { mistakesIn } from "../../src/engine/procedure/mistakes.ts";
import { procedureRule } from "../../src/engine/procedure/procedure-rule.ts";
import { readBundles } from "../../src/tables/import/index.ts";
import { libraryOf, saved, seeded, setUp } from "../support/play.js";

const [starter] = readBundles(readFileSync("bundled/starter.md", "utf8"));
const own = saved(...starter.tables, ...starter.procedures, ...TEMPLATES);
const library = libraryOf(own);

function anyValues({ inputs }, random) {
  const pick = ({ options, min, max }) =>
    options?.[random() % options.length] ?? min + (random() % (max - min + 1));
  return Object.fromEntries(inputs.map((input) => [input.key, pick(input)]));
}

test.each(own.filter(({ steps }) => steps))(
  "$name has quick, whole odds, and always ends in plain words",
  (procedure) => {
    expect([...mistakesIn(procedure.steps), ...linkProblemsIn(procedure, library)]).toEqual([]);
    const rule = procedureRule(procedure, library);
    const random = seeded(1);
    for (let round = 0; round < 30; round++) {
      const { odds, atRandom } = setUp(rule, anyValues(rule, random), { own });
      expect(
        odds(EFFORT.quick)
          .outcomes.map(({ chance }) => chance)
          .reduce(either),
      ).toEqual(ALWAYS);
      for (let roll = 0; roll < 20; roll++) {
        const { fault, prompt, text } = atRandom(random());
        expect(fault ?? prompt).toBeUndefined();
        expect(text).not.toMatch(/\[\[|undefined|NaN|” is missing|Stopped at/);
      }
    }
  },
);
