import { batch } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { plural } from "../../dice/wording.ts";
import type { Preview } from "../../jobs/preview.ts";
import { startWorker } from "../../jobs/run-job.ts";
import { put, remove, together } from "../../storage/change.ts";
import { recall } from "../../storage/memory.ts";
import { commit } from "../../storage/sync.ts";
import type { Switches } from "../../tables/import/interpret.ts";
import { BigText } from "../controls/big-text.tsx";
import { FileButton } from "../controls/file-button.tsx";
import { Progress } from "../controls/task.tsx";
import { go } from "../shell/router.ts";
import { Screen } from "../shell/screen.tsx";
import { toast } from "../shell/toast.tsx";
import { type Adjustment, PreviewCard } from "./preview-card.tsx";
import { usePreview } from "./use-preview.ts";

const MAX_BYTES = 5 * 1024 * 1024;
const TOO_LARGE = "This is over 5 MB, which is the limit. Split it into smaller parts.";
const DRAFT = "import";
const CARDS_AT_ONCE = 40;
const EXAMPLE =
  "Paste a table from a PDF, a web page or a spreadsheet:\nd6 Weather\n1-3 Rain\n4-6 Fog for 1d4 hours";

function save({ tables }: Preview, adjustments: Adjustment[]): void {
  const kept = tables.flatMap(({ stored }, index) =>
    adjustments[index]?.isSkipped ? [] : { ...stored, name: adjustments[index]?.name?.trim() || stored.name },
  );
  batch(() => {
    commit(together([...kept.map((table) => put("tables", table)), remove("drafts", DRAFT)]));
    go(kept.length === 1 ? `table/${kept[0]?.id}` : "tables", true);
    if (kept.length > 1) toast(`Saved ${plural(kept.length, "table")}.`);
  });
}

function LeftOut({ leftOut, leftOutCount }: Preview): VNode {
  return (
    <details class="panel" open={leftOutCount <= 3}>
      <summary>
        <span role="alert">Left out: {plural(leftOutCount, "line")} outside any table</span>
      </summary>
      {leftOut.map((line, index) => (
        <p class="note" key={index}>
          {line}
        </p>
      ))}
      {leftOutCount > leftOut.length && <p class="note">and {leftOutCount - leftOut.length} more</p>}
    </details>
  );
}

export function ImportScreen(): VNode {
  const text = recall("drafts", DRAFT)?.text ?? "";
  const [fileName, setFileName] = useState("");
  const [refusal, setRefusal] = useState("");
  const [switches, setSwitches] = useState<Switches[]>([]);
  const [adjustments, setAdjustments] = useState<Adjustment[]>([]);
  const [shown, setShown] = useState(CARDS_AT_ONCE);
  const { preview, problem, isStale } = usePreview({
    text,
    fileName,
    switches,
    dice: adjustments.map((adjustment) => adjustment?.die ?? ""),
  });
  useEffect(() => void startWorker(), []);

  function setText(next: string, name?: string): void {
    const isTooLarge =
      next.length > MAX_BYTES ||
      (next.length * 3 > MAX_BYTES && name === undefined && new Blob([next]).size > MAX_BYTES);
    setRefusal(isTooLarge ? TOO_LARGE : "");
    if (isTooLarge) return;
    commit(put("drafts", { id: DRAFT, text: next }));
    // Choices outlast a small edit, but not different text.
    if (name === undefined && next && Math.abs(next.length - text.length) <= 1) return;
    setFileName(name ?? "");
    setSwitches([]);
    setAdjustments([]);
  }

  function readFile(file: File): void {
    if (!file.size || file.size > MAX_BYTES) {
      setRefusal(file.size ? TOO_LARGE : "This file is empty.");
      return;
    }
    // Unlike `file.text()`, this honours a UTF-16 byte-order mark.
    const reader = new FileReader();
    reader.onload = () => setText(`${reader.result}`, file.name);
    reader.onerror = () => setRefusal("This file could not be opened.");
    reader.readAsText(file);
  }

  const tables = refusal ? [] : (preview?.tables ?? []);
  const count = tables.filter((_, index) => !adjustments[index]?.isSkipped).length;
  const updated = <T,>(list: T[], index: number, changes: T): T[] =>
    Object.assign([...list], { [index]: { ...list[index], ...changes } });
  return (
    <Screen title="Import" up="tables">
      <BigText label="Table text" placeholder={EXAMPLE} value={text} onInput={setText} />
      <div class="row">
        <FileButton label="Choose a file" onFile={readFile} />
        {text ? (
          <button type="button" onClick={() => setText("")}>
            Clear
          </button>
        ) : (
          <small class="grow">Text, CSV, Markdown or Foundry JSON, up to 5 MB</small>
        )}
      </div>
      {(refusal || problem) && (
        <p role="alert" class="problem">
          {refusal || problem}
        </p>
      )}
      {isStale && (!preview || text.length > 100_000) && <Progress label="Reading…" />}
      {preview && !refusal && preview.leftOutCount > 0 && <LeftOut {...preview} />}
      {tables.slice(0, shown).map((table, index) => (
        <PreviewCard
          key={index}
          table={table}
          adjustment={adjustments[index] ?? {}}
          canSkip={tables.length > 1}
          onAdjust={(changes) => setAdjustments(updated(adjustments, index, changes))}
          onSwitch={(changes) => {
            setSwitches(updated(switches, table.sheet, changes));
            setAdjustments([]);
          }}
        />
      ))}
      {tables.length > shown && (
        <button type="button" onClick={() => setShown(shown + CARDS_AT_ONCE)}>
          Show more of the {tables.length} tables
        </button>
      )}
      <div class="foot">
        <button
          type="button"
          class="primary"
          disabled={!count || isStale}
          onClick={() => preview && save(preview, adjustments)}
        >
          {count > 1 ? `Save ${count} tables` : "Save"}
        </button>
      </div>
    </Screen>
  );
}
