import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { nameOf } from "../../app/library.ts";
import { plural } from "../../dice/wording.ts";
import { runJob } from "../../jobs/run-job.ts";
import { openTable } from "../../storage/packing.ts";
import type { StoredTable } from "../../storage/records.ts";
import type { Format } from "../../tables/export.ts";
import { draftOf } from "../../tables/table.ts";
import { LongList } from "../controls/long-list.tsx";
import { deliver, useTask } from "../controls/task.tsx";

const FORMATS: [Format, label: string, type: string][] = [
  ["md", "Markdown", "text/markdown"],
  ["csv", "CSV", "text/csv"],
  ["json", "Foundry JSON", "application/json"],
];

export function ExportSheet({ tables }: { tables: StoredTable[] }): VNode {
  const [skipped, setSkipped] = useState<StoredTable[]>([]);
  const task = useTask();
  const chosen = tables.filter((table) => !skipped.includes(table));
  const send = (format: Format, type: string) =>
    task.start("Exporting…", async () => {
      const drafts = chosen
        .flatMap((stored) => openTable(stored) ?? [])
        .map((table) => draftOf(table, nameOf));
      const files = await runJob("export", [{ tables: drafts, procedures: [] }], format);
      for (const { text, name = drafts.length === 1 ? drafts[0]?.name : "Fizzle tables" } of files)
        if (!(await deliver(new File([text], `${name}.${format}`, { type })))) return;
      return `Exported ${plural(drafts.length, "table")}.`;
    });
  return (
    <>
      <div class="row">
        {FORMATS.map(([format, label, type]) => (
          <button
            type="button"
            class="fit"
            key={format}
            disabled={task.isBusy || !chosen.length}
            onClick={() => send(format, type)}
          >
            {label}
          </button>
        ))}
      </div>
      {task.status}
      {tables.length > 1 && (
        <>
          <button type="button" class="quiet" onClick={() => setSkipped(skipped.length ? [] : tables)}>
            {skipped.length ? "Select all" : "Select none"}
          </button>
          <LongList items={tables}>
            {(table) => (
              <label class="item row" key={table.id}>
                <input
                  type="checkbox"
                  checked={!skipped.includes(table)}
                  onChange={({ currentTarget }) =>
                    setSkipped(
                      currentTarget.checked
                        ? skipped.filter((other) => other !== table)
                        : [...skipped, table],
                    )
                  }
                />
                <span class="grow">{table.name}</span>
              </label>
            )}
          </LongList>
        </>
      )}
    </>
  );
}
