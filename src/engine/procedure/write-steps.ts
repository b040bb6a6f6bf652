import { type NameOf, typedText } from "../../tables/text.ts";
import type { Action, Condition, Step } from "./procedure.ts";

export function writeCondition(condition: Condition): string {
  switch (condition.kind) {
    case "compare":
      return `${condition.left} ${condition.comparison} ${condition.right}`;
    case "percent":
      return `${condition.chance}%`;
    case "odds":
      return `${condition.ways} in ${condition.outOf}`;
    case "is":
      return `(${condition.name}) is ${condition.option}`;
    case "alike":
      return `(${condition.name}) has ${condition.count} alike`;
  }
}

export function writeAction(action: Action, nameOf?: NameOf): string {
  switch (action.kind) {
    case "ask":
      return `Ask ${action.name}: ${action.min} to ${action.max}${action.start === undefined ? "" : `, start ${action.start}`}`;
    case "choice":
      return `Ask ${action.name}: ${action.options.join(", ")}`;
    case "score":
      return `Score ${action.name}: ${action.min} to ${action.max}`;
    case "count":
      return `Count ${action.name}: start ${action.start}`;
    case "roll":
      return `Roll ${action.name}: ${action.formula}`;
    case "set":
      return `Set ${action.name}: ${action.formula}`;
    case "if":
      return `If ${writeCondition(action.condition)}:`;
    case "otherwise-if":
      return `Otherwise if ${writeCondition(action.condition)}:`;
    case "otherwise":
      return "Otherwise:";
    case "check":
      return `Check ${action.name}: ${writeCondition(action.condition)}`;
    case "stop":
      return "Stop";
    case "say":
      return `Say: ${typedText(action.words, nameOf)}`;
    case "keep":
      return `Keep ${action.label}: ${typedText(action.words, nameOf)}`;
    case "part":
      return `${action.label}: ${typedText(action.words, nameOf)}`;
    case "unread":
      return action.line;
  }
}

/** The text form, without its heading. */
export const writeSteps = (steps: Step[], nameOf?: NameOf): string =>
  steps.map((step) => `${"  ".repeat(step.depth)}- ${writeAction(step, nameOf)}`.trimEnd()).join("\n");
