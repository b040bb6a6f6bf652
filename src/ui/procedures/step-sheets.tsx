// The two sheets that lead to each other: the kinds of step, and one step's fields.
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { nameOf } from "../../app/library.ts";
import { addStep, deleteStep, followRename, problemsIn, writeStep } from "../../app/procedure-steps.ts";
import { findProcedure, undoEdit } from "../../app/procedures.ts";
import type { Step } from "../../engine/procedure/procedure.ts";
import { formOf, type StepForm } from "../../engine/procedure/step-form.ts";
import { newId } from "../../storage/ids.ts";
import { closeSheet, openSheet } from "../shell/sheet.ts";
import { attempt, warn } from "../shell/toast.tsx";
import { type NewStep, newStepsFor, TITLES } from "./new-steps.ts";
import { StepFields } from "./step-fields.tsx";
import { TablePicker } from "./table-picker.tsx";
import { withTable } from "./words-field.tsx";

interface Props {
  id: string;
  stepId: string;
  start: StepForm;
  isNew?: boolean;
  picksTable?: boolean;
}

function StepSheet({ id, stepId, start, isNew, picksTable }: Props): VNode {
  const [form, setForm] = useState(start);
  const [isPicking, setPicking] = useState(picksTable);
  const procedure = findProcedure(id);
  const place = procedure?.steps.findIndex((step) => step.id === stepId) ?? -1;

  useLayoutEffect(
    () => () => {
      const step = findProcedure(id)?.steps.find((one) => one.id === stepId);
      const left = step && formOf(step);
      if (isNew && step?.kind === "unread" && !left?.name && !left?.body) undoEdit(id);
      else if (!isNew && left && left.name !== start.name) followRename(id, stepId, start.name);
    },
    [],
  );

  function change(changes: Partial<StepForm>, picked?: string): void {
    const next = { ...form, ...changes };
    setForm(next);
    attempt(writeStep(id, stepId, next, picked ? [picked] : []));
  }

  function remove(): void {
    closeSheet();
    attempt(deleteStep(id, stepId));
  }

  if (!procedure || place < 0) return <p role="alert">That step has been deleted.</p>;
  if (isPicking) {
    return (
      <TablePicker
        procedure={procedure}
        onCancel={() => setPicking(false)}
        onPick={(table) => {
          change(withTable(form, table.name), table.id);
          setPicking(false);
        }}
      />
    );
  }
  const problem = (!isNew || form.body) && problemsIn(procedure).get(place);
  return (
    <>
      {/* A sheet grows upwards, so up here a message moves no key. */}
      {problem && (
        <p role="alert" class="problem">
          {problem}
        </p>
      )}
      <StepFields procedure={procedure} place={place} form={form} isNew={isNew} onChange={change} />
      <div class="step-foot">
        <div class="row">
          <button type="button" onClick={remove}>
            Delete
          </button>
          <button type="button" class="grow" onClick={() => openKinds(id, stepId)}>
            Add next
          </button>
          <button type="button" class="answer" onClick={closeSheet}>
            Done
          </button>
        </div>
      </div>
    </>
  );
}

function openFields(props: Props): void {
  openSheet(TITLES[props.start.kind], () => <StepSheet {...props} />);
}

export function openStep(id: string, step: Step): void {
  openFields({ id, stepId: step.id, start: formOf(step, nameOf) });
}

/** Adds a step below `afterId`, or else at the end. */
export function openKinds(id: string, afterId?: string, title = "Add step"): void {
  function add({ form, picksTable }: NewStep): void {
    const stepId = newId();
    const refusal = addStep(id, stepId, form, afterId);
    if (refusal) warn(refusal);
    else if (form.kind === "stop") closeSheet();
    else if (form.kind === "otherwise") openKinds(id, stepId, "Otherwise, what happens?");
    else openFields({ id, stepId, start: form, isNew: true, picksTable });
  }
  openSheet(title, () => (
    <div class="step-kinds">
      {newStepsFor(findProcedure(id)?.steps ?? []).map((kind) => (
        <button type="button" class="option" key={kind.title} onClick={() => add(kind)}>
          <b>{kind.title} </b>
          <small>{kind.hint}</small>
        </button>
      ))}
    </div>
  ));
}
