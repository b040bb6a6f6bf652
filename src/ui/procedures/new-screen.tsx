import type { VNode } from "preact";
import { TEMPLATES, type Template } from "../../app/procedure-templates.ts";
import { addProcedure } from "../../app/procedures.ts";
import { go, route } from "../shell/router.ts";
import { Screen } from "../shell/screen.tsx";
import "./procedures.css";

function start(template: Template): void {
  const id = addProcedure(template, route.value.parameters.get("collection") || undefined);
  go(`procedures/edit?id=${id}`, true);
}

export function NewScreen(): VNode {
  return (
    <Screen title="New procedure" up="tables">
      <p class="muted">
        A procedure is a rule of your own, made of steps: ask for a number, throw dice, roll on tables. Start
        from the nearest kind, and change any step.
      </p>
      <div class="templates">
        {TEMPLATES.map((template) => (
          <button type="button" class="option" key={template.title} onClick={() => start(template)}>
            <b>{template.title} </b>
            <small>{template.hint}</small>
          </button>
        ))}
      </div>
    </Screen>
  );
}
