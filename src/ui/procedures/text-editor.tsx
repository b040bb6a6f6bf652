import type { VNode } from "preact";
import {
  asText,
  discardText,
  problemsInText,
  saveText,
  textDraftOf,
  typeText,
} from "../../app/procedure-text.ts";
import type { Procedure } from "../../engine/procedure/procedure.ts";
import { BigText } from "../controls/big-text.tsx";
import { offerUndo } from "../shell/offer-undo.ts";
import { Screen } from "../shell/screen.tsx";
import { attempt, warn } from "../shell/toast.tsx";

export function TextEditor({ procedure, onDone }: { procedure: Procedure; onDone(): void }): VNode {
  const draft = textDraftOf(procedure.id);
  const text = draft ?? asText(procedure);
  const [problem, ...others] = problemsInText(procedure, text);

  function save(): void {
    const refusal = saveText(procedure);
    if (refusal) warn(refusal);
    else onDone();
  }

  function cancel(): void {
    if (draft !== undefined) offerUndo("Your typing was set aside.", discardText(procedure));
    onDone();
  }

  return (
    <Screen
      title={procedure.name}
      subtitle={draft !== undefined && <small>Draft, not yet in use</small>}
      up={`procedure/${procedure.id}`}
      controls={
        problem && (
          <p role="alert" class="problem">
            {problem} {others.length > 0 && `And ${others.length} more.`}
          </p>
        )
      }
      foot={
        <>
          <button type="button" class="grow" onClick={cancel}>
            Cancel
          </button>
          <button type="button" class="primary" onClick={save}>
            Save
          </button>
        </>
      }
    >
      <div class="procedure-text">
        <BigText
          label="Procedure text"
          placeholder="- Say: It works"
          value={text}
          onInput={(typed) => attempt(typeText(procedure.id, typed))}
        />
      </div>
    </Screen>
  );
}
