// A procedure edited as text. What is typed waits as a draft until it is saved or given up.
import { TOO_MANY_STEPS } from "../engine/procedure/mistakes.ts";
import { MAX_STEPS, type Procedure } from "../engine/procedure/procedure.ts";
import { readSteps } from "../engine/procedure/read-steps.ts";
import { writeSteps } from "../engine/procedure/write-steps.ts";
import { put, type Refusal, remove } from "../storage/change.ts";
import { recall } from "../storage/memory.ts";
import { commit } from "../storage/sync.ts";
import { type Deletion, discard, takeRecord } from "./deleted.ts";
import { nameOf } from "./library.ts";
import { finderFor, problemsIn } from "./procedure-steps.ts";
import { editProcedure, safeguard } from "./procedures.ts";
import { bindLinksTo } from "./relinking.ts";

const HEADING = /^(\s*?)(?:#+ *(?:procedure *:)?|procedure *:)(.*)/i;

const draftId = (id: string): string => `procedure/${id}`;

export const textDraftOf = (id: string): string | undefined => recall("drafts", draftId(id))?.text;

export const asText = ({ name, steps }: Procedure): string =>
  `## Procedure: ${name}\n${writeSteps(steps, nameOf)}\n`;

export const typeText = (id: string, text: string): Refusal =>
  commit(put("drafts", { id: draftId(id), text }), draftId(id));

function read(original: Procedure, text: string): { procedure: Procedure; lines: number[] } {
  const name = HEADING.exec(text)?.[2]?.trim() || original.name;
  const find = finderFor(original.steps, original.collection);
  const { steps, lines } = readSteps(text.replace(HEADING, "$1"), "s", find);
  return { procedure: { ...original, name, steps }, lines };
}

export function problemsInText(original: Procedure, text: string): string[] {
  const { procedure, lines } = read(original, text);
  return [...problemsIn(procedure)].map(([place, problem]) => `Line ${lines[place]}: ${problem}`);
}

/** Lines that are no steps are kept too, each with its mistake. Text with too many steps stays a draft. */
export function saveText(original: Procedure): Refusal {
  const text = textDraftOf(original.id);
  if (text === undefined) return;
  const { id, name, steps } = read(original, text).procedure;
  if (steps.length > MAX_STEPS) return TOO_MANY_STEPS;
  if (text !== asText(original)) safeguard(id);
  if (name !== original.name) bindLinksTo(original);
  return editProcedure(id, () => ({ name, steps })) ?? commit(remove("drafts", draftId(id)));
}

export const discardText = ({ id, name }: Procedure): Deletion =>
  discard("draft", name, takeRecord("drafts", draftId(id)));
