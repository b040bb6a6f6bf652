import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { copyProcedure, deleteProcedure, renameProcedure } from "../../app/procedures.ts";
import { MAX_TEXT } from "../../engine/inputs.ts";
import type { Procedure } from "../../engine/procedure/procedure.ts";
import { offerUndo } from "../shell/offer-undo.ts";
import { go } from "../shell/router.ts";
import { attempt } from "../shell/toast.tsx";
import { CollectionField } from "../tables/collection-field.tsx";
import { Sending } from "../tables/sending.tsx";

export function editCopy(procedure: Procedure, collection?: string): void {
  go(`procedures/edit?id=${copyProcedure(procedure, collection)}`);
}

export function NameField({ procedure }: { procedure: Procedure }): VNode {
  // While it is being typed it may be blank, or end in a space.
  const [typed, setTyped] = useState<string>();
  return (
    <label class="labelled">
      <small>Name</small>
      <input
        value={typed ?? procedure.name}
        maxLength={MAX_TEXT}
        autocomplete="off"
        onFocus={({ currentTarget }) => currentTarget.select()}
        onBlur={() => setTyped(undefined)}
        onInput={({ currentTarget: { value } }) => {
          setTyped(value);
          attempt(renameProcedure(procedure.id, value));
        }}
      />
    </label>
  );
}

export function Housekeeping({ procedure }: { procedure: Procedure }): VNode | null {
  function remove(): void {
    go(`collections/${procedure.collection}`, true);
    offerUndo(`Deleted “${procedure.name}”.`, deleteProcedure(procedure));
  }
  if (!procedure.steps.length) return null;
  return (
    <>
      <CollectionField item={procedure} />
      <div class="row tools">
        <Sending name={procedure.name} ids={[procedure.id]} />
      </div>
      <div class="row housekeeping">
        <button type="button" onClick={remove}>
          Delete
        </button>
        <button type="button" onClick={() => editCopy(procedure, procedure.collection)}>
          Duplicate
        </button>
        <a class="button answer grow" href={`#/procedure/${procedure.id}`}>
          Done
        </a>
      </div>
    </>
  );
}
