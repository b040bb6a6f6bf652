import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { bundlesFor } from "../../app/bundles.ts";
import { library, nameOf } from "../../app/library.ts";
import { meet, needRollables } from "../../app/preparing.ts";
import { gameOf } from "../../app/rules.ts";
import { plural } from "../../dice/wording.ts";
import { runJob } from "../../jobs/run-job.ts";
import { copyText, textFile } from "../../pwa/share.ts";
import type { Bundle } from "../../tables/draft.ts";
import type { Format } from "../../tables/export.ts";
import { deliver, useTask } from "../controls/task.tsx";
import { WhenReady } from "../shell/lazy.tsx";
import { openSheet } from "../shell/sheet.ts";
import { toast, warn } from "../shell/toast.tsx";
import { aboutGame } from "./about.ts";
import "./tables.css";

interface Props {
  /** What the file is called. */
  name: string;
  ids: string[];
}

function gameCredit(id: string): string | undefined {
  const game = gameOf({ game: id });
  return game && aboutGame(game).credit;
}

const countsOf = (bundles: Bundle[]): [tables: number, procedures: number] => [
  bundles.flatMap(({ tables }) => tables).length,
  bundles.flatMap(({ procedures }) => procedures).length,
];

function contentsOf(bundles: Bundle[]): string {
  const [tables, procedures] = countsOf(bundles);
  const counts = [procedures && plural(procedures, "procedure"), tables && plural(tables, "table")];
  return counts.filter(Boolean).join(" and ");
}

const unreadable = (ids: string[]): string | undefined => {
  const lost = ids.find((id) => !library.peek().open(id));
  return lost && `“${nameOf(lost)}” is damaged or has not been downloaded, so nothing was sent.`;
};

async function asMarkdown(ids: string[]): Promise<{ text: string; contents: string }> {
  await meet(needRollables(ids));
  const problem = unreadable(ids);
  if (problem) throw new Error(problem);
  const bundles = bundlesFor(ids, gameCredit);
  const [file] = await runJob("export", bundles, "md");
  return { text: file?.text ?? "", contents: contentsOf(bundles) };
}

async function send({ name, ids }: Props): Promise<void> {
  const { text, contents } = await asMarkdown(ids);
  await deliver(textFile(name, text), () => toast(`The file holds ${contents}.`));
}

async function copy({ ids }: Props): Promise<void> {
  const writing = asMarkdown(ids);
  const copied = await copyText(writing.then(({ text }) => new Blob([text], { type: "text/plain" })));
  const { contents } = await writing;
  if (copied) toast(`Copied ${contents}.`);
  else warn("This browser does not allow copying here. Use Send instead.");
}

function Formats({ name, ids }: Props): VNode {
  const task = useTask();
  const bundles = useMemo(() => bundlesFor(ids, gameCredit), [library.value]);
  const [tables, procedures] = countsOf(bundles);
  const loss = procedures ? " Procedures are left out." : "";
  const formats: [Format, label: string, type: string, detail: string][] = [
    ["md", "Markdown", "text/markdown", "For Fizzle, or for your notes. It keeps everything."],
    ["csv", "CSV", "text/csv", `For a spreadsheet.${loss}`],
    ["json", "Foundry JSON", "application/json", `One file for each table.${loss}`],
  ];
  const save = (format: Format, type: string) =>
    task.start("Exporting…", async () => {
      for (const file of await runJob("export", bundles, format)) {
        const fileName = textFile(file.name ?? name, "").name.replace(/txt$/, format);
        if (!(await deliver(new File([file.text], fileName, { type })))) return;
      }
      return `Exported ${format === "md" ? contentsOf(bundles) : plural(tables, "table")}.`;
    });
  const problem = unreadable(ids);
  if (problem) return <p role="alert">{problem}</p>;
  return (
    <>
      {tables + procedures > ids.length && (
        <p class="muted">With all that is linked, this is {contentsOf(bundles)}.</p>
      )}
      <div>
        {formats.map(([format, label, type, detail]) => (
          <button
            type="button"
            class="item entry"
            key={format}
            disabled={task.isBusy || (format !== "md" && !tables)}
            onClick={() => save(format, type)}
          >
            <b>{label} </b>
            <small>{detail}</small>
          </button>
        ))}
      </div>
      {task.status}
    </>
  );
}

export const openExport = (props: Props): void =>
  openSheet("Export", () => (
    <WhenReady need={needRollables(props.ids)}>{() => <Formats {...props} />}</WhenReady>
  ));

/** The buttons that hand tables and procedures over, with all that they link to. */
export function Sending(props: Props): VNode {
  const tell = (error: Error) => warn(error.message);
  return (
    <>
      <button type="button" class="quiet" onClick={() => send(props).catch(tell)}>
        Send
      </button>
      <button type="button" class="quiet" onClick={() => copy(props).catch(tell)}>
        Copy as text
      </button>
      <button type="button" class="quiet" onClick={() => openExport(props)}>
        Export
      </button>
    </>
  );
}
