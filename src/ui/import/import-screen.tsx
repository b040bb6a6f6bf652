import { batch } from "@preact/signals";
import { Fragment, type VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ImportPlan } from "../../app/import-plan.ts";
import { saveImport, shelf } from "../../app/importing.ts";
import { library } from "../../app/library.ts";
import { ruleFor } from "../../app/rules.ts";
import { plural } from "../../dice/wording.ts";
import type { FilePreview, Update } from "../../jobs/preview.ts";
import { runJob } from "../../jobs/run-job.ts";
import { takeShared } from "../../pwa/share-target.ts";
import { BigText } from "../controls/big-text.tsx";
import { FileButton } from "../controls/file-button.tsx";
import { Progress } from "../controls/task.tsx";
import { dropParameters, go, route } from "../shell/router.ts";
import { Screen } from "../shell/screen.tsx";
import { openSheet } from "../shell/sheet.ts";
import { toast } from "../shell/toast.tsx";
import { discardDraft, files, openFiles, refusal, replaceFiles, setText } from "./draft.ts";
import { FileView } from "./file-preview.tsx";
import { IntoSheet } from "./into-sheet.tsx";
import { copiedTable } from "./pages.ts";
import { Problems } from "./preview-card.tsx";
import { forReading, isStale, keepPreviewing, shown } from "./previewing.ts";
import "./import.css";

const EXAMPLE =
  "Paste a table from a PDF, a web page or a spreadsheet:\nd6 Weather\n1-3 Rain\n4-6 Fog for 1d4 hours";
const SLOW_TEXT = 100_000;

function savedInWords({ records }: ImportPlan): string {
  const tables = records.filter((record) => "rows" in record).length;
  const procedures = records.length - tables;
  const counts = [tables && plural(tables, "table"), procedures && plural(procedures, "procedure")];
  return records.length ? `Saved ${counts.filter(Boolean).join(" and ")}.` : "Nothing had changed.";
}

async function save(): Promise<void> {
  const plan = await runJob("planImport", await forReading(files.peek()), shelf.peek());
  batch(() => {
    const problem = saveImport(plan);
    if (problem) throw new Error(problem);
    discardDraft();
    const [first = "", another] = plan.ids;
    const only = another ? undefined : library.peek().open(first);
    go(only ? ruleFor(only).id : "tables", true);
    if (another || !plan.records.length) toast(savedInWords(plan));
  });
}

/** Counts only what will be written, and gives no count that would leave procedures out. */
function saveLabel(previews: FilePreview[]): string {
  const isWritten = (one: { update?: Update; isLeftOut?: boolean }) =>
    !one.isLeftOut && one.update !== "same";
  const count = previews.flatMap(({ tables }) => tables).filter(isWritten).length;
  const hasProcedures = previews.some(({ procedures }) => procedures.some(isWritten));
  return count > 1 && !hasProcedures ? `Save ${plural(count, "table")}` : "Save";
}

function Foot({ previews }: { previews: FilePreview[] }): VNode {
  const [isSaving, setSaving] = useState(false);
  const homes = [...new Set(previews.flatMap(({ homes }) => homes.map(({ name }) => name)))];
  const into = homes.length > 1 ? plural(homes.length, "collection") : (homes[0] ?? "");
  async function start(): Promise<void> {
    setSaving(true);
    await save().catch((error: Error) => {
      refusal.value = error.message;
    });
    setSaving(false);
  }
  return (
    <>
      <button
        disabled={!into}
        type="button"
        class="into"
        onClick={() => openSheet("Import into", () => <IntoSheet present={into} />)}
      >
        <span class="clipped">{into ? `Into: ${into}` : "Into…"}</span>
      </button>
      <button
        type="button"
        class="primary"
        disabled={!homes.length || isStale.value || isSaving}
        onClick={start}
      >
        {saveLabel(previews)}
      </button>
    </>
  );
}

export function ImportScreen(): VNode {
  const all = files.value;
  const [chosen, setChosen] = useState(0);
  const [showsLines, setShowsLines] = useState(false);
  const place = Math.min(chosen, all.length - 1);
  const previews = refusal.value ? [] : shown.value.previews.slice(0, all.length);
  const length = all.reduce((sum, { text }) => sum + text.length, 0);
  const isShared = route.value.parameters.has("shared");
  useEffect(() => {
    refusal.value = undefined;
    return keepPreviewing();
  }, []);
  useEffect(() => {
    // A share waits until it is taken, even if its address has been lost on the way.
    openFiles(takeShared());
    if (isShared) dropParameters();
  }, [route.value]);
  const nameOf = (file: number) => all[file]?.fileName || "Text";
  return (
    <Screen title="Import" up="tables" foot={<Foot previews={previews} />}>
      {all.length > 1 && (
        <select
          aria-label="File to edit"
          value={place}
          onChange={({ currentTarget }) => setChosen(Number(currentTarget.value))}
        >
          {all.map((_, file) => (
            <option key={file} value={file}>
              {nameOf(file)}
            </option>
          ))}
        </select>
      )}
      <BigText
        label="Table text"
        placeholder={EXAMPLE}
        rows={length ? 3 : 7}
        value={all[place]?.text ?? ""}
        onInput={(text) => setText(place, text)}
        fromClipboard={copiedTable}
      />
      <div class="row import-tools">
        <FileButton label={length ? "Files" : "Choose files"} onFiles={openFiles} />
        {length > 0 && (
          <button type="button" onClick={() => replaceFiles([], "Cleared.")}>
            Clear
          </button>
        )}
        {previews.some(({ lines }) => lines.length) && (
          <fieldset class="views" aria-label="Show">
            {["Tables", "Lines"].map((label, isLines) => (
              <button
                type="button"
                key={label}
                aria-pressed={showsLines === !!isLines}
                onClick={() => setShowsLines(!!isLines)}
              >
                {label}
              </button>
            ))}
          </fieldset>
        )}
      </div>
      {!length && (
        <small>
          Text, CSV, Markdown, a saved web page or JSON, and lists from Foundry, Roll20, Perchance and others.
          Up to 5 MB.
        </small>
      )}
      <Problems problems={[refusal.value ?? shown.value.problem]} />
      {isStale.value && length > (previews.length ? SLOW_TEXT : 0) && <Progress label="Reading…" />}
      {previews.map((preview, file) => (
        <Fragment key={file}>
          {all.length > 1 && <h2>{nameOf(file)}</h2>}
          <FileView file={file} preview={preview} showsLines={showsLines} />
        </Fragment>
      ))}
    </Screen>
  );
}
