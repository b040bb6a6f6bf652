// All that was made of one file: as tables, or line by line.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { plural } from "../../dice/wording.ts";
import type { FilePreview, PreviewTable } from "../../jobs/preview.ts";
import { Switch } from "../controls/fields.tsx";
import { answer, setReading } from "./choosing.ts";
import { changeFile } from "./draft.ts";
import { Lines, linesWith } from "./lines.tsx";
import { Problems, ProcedureCard, TableCard } from "./preview-card.tsx";
import { ReadingChoice } from "./reading-choice.tsx";

/** Tables are drawn until they come to this many rows, each counting a few more for its card. */
const ROWS_AT_ONCE = 4000;
const CARD_ROWS = 10;
const LEFT_OUT_SHOWN = 3;

interface Props {
  file: number;
  preview: FilePreview;
}

function fitting(tables: PreviewTable[], budget: number): PreviewTable[] {
  let used = 0;
  return tables.filter(({ firstRows }) => {
    used += firstRows.length + CARD_ROWS;
    return used <= budget;
  });
}

function LeftOut({ file, preview }: Props): VNode | false {
  const count = linesWith(preview, (role) => role === "out").length;
  const [isOpen = count <= LEFT_OUT_SHOWN, setOpen] = useState<boolean>();
  return (
    count > 0 && (
      <details
        class="panel"
        open={isOpen}
        onToggle={({ currentTarget: { open } }) => open !== isOpen && setOpen(open)}
      >
        <summary>
          <span role="alert">Left out: {plural(count, "line")}</span>
        </summary>
        {isOpen && <Lines file={file} preview={preview} only="out" />}
      </details>
    )
  );
}

function Tables({ file, preview }: Props): VNode {
  const { tables, sections, procedures } = preview;
  const [budget, setBudget] = useState(ROWS_AT_ONCE);
  const drawn = fitting(tables, budget);
  const asked = new Set<string>();

  /** A question that several tables raise is put once, at the first. */
  function questionFor({ section }: PreviewTable): VNode | undefined {
    const { question } = sections[section] ?? {};
    if (!question || asked.size === asked.add(question.id).size) return;
    const choose = (id: string) => {
      answer(file, question.id, id);
      setReading(file, section, id);
    };
    return <ReadingChoice question={question} onChoose={choose} />;
  }

  return (
    <>
      <LeftOut file={file} preview={preview} />
      {drawn.map((table, index) => (
        <TableCard key={index} file={file} table={table}>
          {questionFor(table)}
        </TableCard>
      ))}
      {procedures.slice(0, budget / CARD_ROWS).map((procedure, index) => (
        <ProcedureCard key={index} {...procedure} />
      ))}
      {(drawn.length < tables.length || procedures.length > budget / CARD_ROWS) && (
        <button type="button" onClick={() => setBudget(budget + ROWS_AT_ONCE)}>
          Show more
        </button>
      )}
    </>
  );
}

function Updates({ file, preview: { tables, procedures, homes } }: Props): VNode | false {
  const all = [...tables.filter(({ isLeftOut }) => !isLeftOut), ...procedures];
  const count = (test: (update: unknown) => unknown) => all.filter(({ update }) => test(update)).length;
  const counts = {
    replaced: count((update) => update && update !== "same"),
    unchanged: count((update) => update === "same"),
    new: count((update) => !update),
  };
  const isOn = counts.new < all.length;
  const summary = Object.entries(counts).flatMap(([what, count]) => (count ? `${count} ${what}` : []));
  return (
    (isOn || homes.some(({ hasNamesakes }) => hasNamesakes)) && (
      <div class="panel updates">
        <Switch
          label="Update what is already saved"
          isOn={isOn}
          onChange={(updates) => changeFile(file, () => ({ updates }))}
        />
        <small>
          {isOn ? `${summary.join(", ")}.` : "Some of these names are in use. Both versions will be kept."}
          {counts.replaced > 0 && " What is replaced goes to Recently deleted."}
        </small>
      </div>
    )
  );
}

export function FileView({ file, preview, showsLines }: Props & { showsLines: boolean }): VNode {
  const { refusal, notes, questions, homes, lines } = preview;
  return (
    <>
      <Problems problems={[refusal, ...notes]} />
      {homes.flatMap(({ name, credit, licence }) =>
        credit || licence ? (
          <small key={name}>{[name, credit, licence].filter(Boolean).join(" · ")}</small>
        ) : (
          []
        ),
      )}
      <Updates file={file} preview={preview} />
      {questions.flatMap((question) =>
        question.isSure ? (
          []
        ) : (
          <ReadingChoice
            key={question.id}
            question={question}
            onChoose={(id) => answer(file, question.id, id)}
          />
        ),
      )}
      {showsLines && lines.length ? (
        <div class="panel lines">
          <small>Tap a line to say what it is.</small>
          <Lines file={file} preview={preview} />
        </div>
      ) : (
        <Tables file={file} preview={preview} />
      )}
    </>
  );
}
