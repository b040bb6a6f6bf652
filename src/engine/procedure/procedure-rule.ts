import { splitName } from "../../tables/text.ts";
import { rollProcedure } from "../fill-text.ts";
import type { Rule } from "../rule.ts";
import type { Library } from "../scene.ts";
import { survey } from "../survey.ts";
import type { Procedure } from "./procedure.ts";
import { headlineOf } from "./take-steps.ts";

export function procedureRule(procedure: Procedure, library: Library): Rule {
  return {
    ...survey(procedure, library),
    id: `procedure/${procedure.id}`,
    title: procedure.name,
    resolve(roller, scene) {
      const said = rollProcedure(roller, scene, procedure);
      const [name, description] = splitName(headlineOf(said));
      roller.say(name);
      // The first part has its own line already.
      if (said.headline !== undefined) roller.line(description);
    },
  };
}
