import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { isOwn } from "../../app/library.ts";
import { needRollables } from "../../app/preparing.ts";
import { textDraftOf } from "../../app/procedure-text.ts";
import { canUndoEdit, closeProcedure, findProcedure, undoEdit } from "../../app/procedures.ts";
import type { Procedure } from "../../engine/procedure/procedure.ts";
import { Icon } from "../controls/icon.tsx";
import { WhenReady } from "../shell/lazy.tsx";
import { Missing } from "../shell/not-found.tsx";
import { route } from "../shell/router.ts";
import { Screen } from "../shell/screen.tsx";
import { attempt } from "../shell/toast.tsx";
import { Sending } from "../tables/sending.tsx";
import { editCopy, Housekeeping, NameField } from "./housekeeping.tsx";
import { MoveBar } from "./move-bar.tsx";
import { StepList } from "./step-list.tsx";
import { openKinds, openStep } from "./step-sheets.tsx";
import { TextEditor } from "./text-editor.tsx";
import { TrialStrip, useTrial } from "./trial.tsx";
import "./procedures.css";

function StepsEditor({ procedure, onText }: { procedure: Procedure; onText(): void }): VNode {
  const { id, name, steps } = procedure;
  const [heldId, hold] = useState<string>();
  const held = steps.find((step) => step.id === heldId);
  const trial = useTrial(id);
  return (
    <Screen
      title={name}
      up={steps.length ? `procedure/${id}` : "tables"}
      actions={
        <button type="button" class="quiet" onClick={onText}>
          As text
        </button>
      }
      controls={
        held ? (
          <MoveBar procedure={procedure} step={held} onDone={() => hold(undefined)} />
        ) : (
          steps.length > 0 && <TrialStrip trial={trial} />
        )
      }
      foot={
        <>
          <button
            type="button"
            class="stacked undo-edit"
            data-repeats
            disabled={!canUndoEdit(id)}
            onClick={() => attempt(undoEdit(id))}
          >
            <Icon name="undo" />
            Undo
          </button>
          <button type="button" class="grow" onClick={() => openKinds(id, held?.id)}>
            Add step
          </button>
          <button type="button" class="primary" onClick={trial.show}>
            Try it
          </button>
        </>
      }
    >
      <NameField procedure={procedure} />
      <StepList procedure={procedure} heldId={held?.id} onOpen={(step) => openStep(id, step)} onHold={hold} />
      {!steps.length && (
        <p class="hint">No steps yet. They are taken in order, from the top, and saved as you go.</p>
      )}
      <Housekeeping procedure={procedure} />
    </Screen>
  );
}

function OwnEditor({ procedure }: { procedure: Procedure }): VNode {
  const { id } = procedure;
  const [isText, setText] = useState(textDraftOf(id) !== undefined);
  useLayoutEffect(() => () => closeProcedure(id), [id]);
  return isText || textDraftOf(id) !== undefined ? (
    <TextEditor procedure={procedure} onDone={() => setText(false)} />
  ) : (
    <StepsEditor procedure={procedure} onText={() => setText(true)} />
  );
}

function BundledSteps({ procedure }: { procedure: Procedure }): VNode {
  return (
    <Screen
      title={procedure.name}
      up={`procedure/${procedure.id}`}
      foot={
        <button type="button" class="primary" onClick={() => editCopy(procedure)}>
          Copy to edit
        </button>
      }
    >
      <StepList procedure={procedure} />
      <div class="row tools">
        <Sending name={procedure.name} ids={[procedure.id]} />
      </div>
    </Screen>
  );
}

export function EditorScreen(): VNode {
  const id = route.value.parameters.get("id") ?? "";
  const procedure = findProcedure(id);
  if (!procedure)
    return <WhenReady need={needRollables([id])}>{() => <Missing noun="procedure" id={id} />}</WhenReady>;
  return isOwn(id) ? <OwnEditor key={id} procedure={procedure} /> : <BundledSteps procedure={procedure} />;
}
