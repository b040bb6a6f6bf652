import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { addTables } from "../../app/tables.ts";
import { runJob } from "../../jobs/run-job.ts";
import { put } from "../../storage/change.ts";
import { recall } from "../../storage/memory.ts";
import { commit } from "../../storage/sync.ts";
import type { TableDraft } from "../../tables/draft.ts";
import { reviewTable } from "../../tables/review.ts";
import { rangeLabel } from "../../tables/span.ts";
import { BigText } from "../controls/big-text.tsx";
import { FileButton } from "../controls/file-button.tsx";
import { go } from "../shell/router.ts";
import { Screen } from "../shell/screen.tsx";

const SHOWN = 200;

const setText = (text: string): void => void commit(put("drafts", { id: "import", text }), "drafts/import");

export function ImportScreen(): VNode {
  const text = recall("drafts", "import")?.text ?? "";
  const [{ tables = [], problem }, setFound] = useState<{ tables?: TableDraft[]; problem?: string }>({});
  useEffect(() => {
    if (!text.trim()) return setFound({});
    runJob("preview", text, "").then(
      (tables) => setFound({ tables }),
      (error: Error) => setFound({ problem: error.message }),
    );
  }, [text]);
  function save(): void {
    const [only, another] = addTables(tables);
    setText("");
    go(another ? "tables" : `table/${only}`, true);
  }
  const foot = (
    <button type="button" class="primary" disabled={!tables.length} onClick={save}>
      {tables.length > 1 ? `Save ${tables.length} tables` : "Save"}
    </button>
  );
  return (
    <Screen title="Import" up="tables" foot={foot}>
      <BigText label="Table text" placeholder="Paste a table" value={text} onInput={setText} />
      <div class="row">
        <FileButton label="Choose a file" onFile={(file) => file.text().then(setText)} />
      </div>
      {[problem ?? [], ...tables.map((table) => reviewTable(table).problems)].flat().map((words) => (
        <p key={words} role="alert" class="problem">
          {words}
        </p>
      ))}
      {tables.map(({ name, rows }, index) => (
        <table key={index}>
          <caption>{name}</caption>
          <tbody>
            {rows.slice(0, SHOWN).map((row, place) => (
              <tr key={place}>
                <td class="range">{rangeLabel(row)}</td>
                <td>{row.text}</td>
              </tr>
            ))}
          </tbody>
        </table>
      ))}
    </Screen>
  );
}
