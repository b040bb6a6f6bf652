import { splitName } from "../../tables/text.ts";
import { rollProcedure } from "../fill-text.ts";
import type { Rule } from "../rule.ts";
import type { Library } from "../scene.ts";
import { withLabel } from "../summary.ts";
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
      const lead = said.headline === undefined ? said.parts[0] : undefined;
      roller.say(lead ? withLabel(lead.label, name) : name);
      // The first part has its own line already.
      if (!lead) roller.line(description);
    },
  };
}
