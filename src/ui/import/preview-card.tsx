import type { ComponentChildren, VNode } from "preact";
import { grouped, plural } from "../../dice/wording.ts";
import type { FilePreview, PreviewTable, Update } from "../../jobs/preview.ts";
import { splitAtBrackets } from "../../tables/brackets.ts";
import { shortDie } from "../../tables/review.ts";
import { Icon } from "../controls/icon.tsx";
import { openSheet } from "../shell/sheet.ts";
import { setTable } from "./choosing.ts";
import { openRoles } from "./lines.tsx";
import { TableSheet } from "./table-sheet.tsx";

function updateInWords(update: Update): string {
  if (update === "same") return "Already saved, and unchanged.";
  const counts = update === "replaced" ? [] : Object.entries(update).filter(([, count]) => count);
  const rows = counts.map(([what, count]) => `${plural(count, "row")} ${what}`).join(", ");
  return `Replaces the saved one${rows && `: ${rows}`}.`;
}

export function Problems({ problems }: { problems: (string | undefined)[] }): VNode {
  return (
    <>
      {problems.filter(Boolean).map((words, index) => (
        <p key={index} role="alert" class="problem">
          {words}
        </p>
      ))}
    </>
  );
}

/** Dice and links stand out from the words. */
const marked = (text: string): ComponentChildren =>
  splitAtBrackets(text).map((piece, index) => (index % 2 ? <mark key={index}>{piece}</mark> : piece));

function Rows({ file, table: { name, firstRows } }: { file: number; table: PreviewTable }): VNode {
  return (
    <table aria-label={name}>
      <tbody>
        {firstRows.map(({ range, text, line }, index) => (
          <tr key={index}>
            <td class="range">{range}</td>
            <td>
              {line === undefined ? (
                <p>{marked(text)}</p>
              ) : (
                <button type="button" onClick={() => openRoles(file, line)}>
                  {text ? marked(text) : "(blank)"}
                </button>
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function TableCard({
  file,
  table,
  children,
}: {
  file: number;
  table: PreviewTable;
  children?: ComponentChildren;
}): VNode {
  const { name, die, count, noRepeats, isLeftOut, update, problems, betterDie, firstRows } = table;
  return (
    <section class="panel preview">
      <button
        type="button"
        class="preview-title"
        onClick={() => openSheet("Table", () => <TableSheet file={file} table={table} />)}
      >
        <span class="grow">
          <b>{name} </b>
          <small>
            {isLeftOut
              ? "Not imported"
              : `${shortDie(die)} · ${plural(count, "row")}${noRepeats ? " · no repeats" : ""}`}
          </small>
        </span>
        <Icon name="edit" />
      </button>
      {!isLeftOut && (
        <>
          {update && <p class="note">{updateInWords(update)}</p>}
          {children}
          <Problems problems={problems} />
          {betterDie && (
            <button type="button" class="answer" onClick={() => setTable(file, table, { die: betterDie })}>
              Use {shortDie(betterDie)}
            </button>
          )}
          <div class="preview-rows" tabIndex={firstRows[0]?.line === undefined ? 0 : undefined}>
            <Rows file={file} table={table} />
          </div>
          {count > firstRows.length && <small>And {grouped(count - firstRows.length)} more.</small>}
        </>
      )}
    </section>
  );
}

export function ProcedureCard({ name, text, problems, update }: FilePreview["procedures"][number]): VNode {
  return (
    <section class="panel preview">
      <p class="preview-title">
        <span class="grow">
          <b>{name} </b>
          <small>Procedure</small>
        </span>
      </p>
      {update && <p class="note">{updateInWords(update)}</p>}
      <Problems problems={problems} />
      <p class="preview-steps">{marked(text)}</p>
    </section>
  );
}
