import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { bundlesFor } from "../../app/bundles.ts";
import { plural } from "../../dice/wording.ts";
import { runJob } from "../../jobs/run-job.ts";
import type { StoredTable } from "../../storage/records.ts";
import type { Bundle } from "../../tables/draft.ts";
import type { Format } from "../../tables/export.ts";
import { LongList } from "../controls/long-list.tsx";
import { deliver, useTask } from "../controls/task.tsx";

const FORMATS: [Format, label: string, type: string][] = [
  ["md", "Markdown", "text/markdown"],
  ["csv", "CSV", "text/csv"],
  ["json", "Foundry JSON", "application/json"],
];

function report(bundles: Bundle[], chosen: number, format: Format): string {
  const count = bundles.flatMap(({ tables }) => tables).length;
  const procedures = bundles.flatMap(({ procedures }) => procedures).length;
  const linked = count > chosen ? `, ${count - chosen} of them reached by links` : "";
  const lost =
    procedures && format !== "md"
      ? ` Only Markdown can carry the ${plural(procedures, "linked procedure")}.`
      : "";
  return `Exported ${plural(count, "table")}${linked}.${lost}`;
}

export function ExportSheet({ tables }: { tables: StoredTable[] }): VNode {
  const [skipped, setSkipped] = useState<StoredTable[]>([]);
  const task = useTask();
  const chosen = tables.filter((table) => !skipped.includes(table));
  const send = (format: Format, type: string) =>
    task.start("Exporting…", async () => {
      const bundles = bundlesFor(chosen.map(({ id }) => id));
      const files = await runJob("export", bundles, format);
      for (const { text, name = chosen.length === 1 ? chosen[0]?.name : "Fizzle tables" } of files)
        if (!(await deliver(new File([text], `${name}.${format}`, { type })))) return;
      return report(bundles, chosen.length, format);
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
