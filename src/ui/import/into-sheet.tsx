import type { VNode } from "preact";
import { withOwn } from "../../app/import-homes.ts";
import { recallAll } from "../../storage/memory.ts";
import { TextField } from "../controls/fields.tsx";
import { closeSheet } from "../shell/sheet.ts";
import { changeFiles, files } from "./draft.ts";

const setInto = (into?: string): void => changeFiles(() => ({ into }));

/** Chooses the collection for everything that is being imported. */
export function IntoSheet({ present }: { present: string }): VNode {
  const into = files.value[0]?.into;
  const names = withOwn(recallAll("collections")).map(({ name }) => name);
  function pick(name?: string): void {
    setInto(name);
    closeSheet();
  }
  return (
    <>
      <div class="row end">
        <TextField label="Collection" value={into ?? ""} hint={present} onInput={setInto} />
        <button type="button" class="answer" onClick={closeSheet}>
          Done
        </button>
      </div>
      {into && files.value.some(({ fileName }) => fileName) && (
        <button type="button" onClick={() => pick()}>
          Name it after the file
        </button>
      )}
      <div>
        {names.map((name, index) => (
          <button type="button" class="entry item" key={index} onClick={() => pick(name)}>
            {name}
          </button>
        ))}
      </div>
    </>
  );
}
