import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isTableDice } from "../../dice/variables.ts";
import type { PreviewTable } from "../../jobs/preview.ts";
import { runJob } from "../../jobs/run-job.ts";
import type { Question } from "../../tables/import/reading.ts";
import { shortDie } from "../../tables/review.ts";
import { Switch, TextField } from "../controls/fields.tsx";
import { closeSheet } from "../shell/sheet.ts";
import { answer, setReading, setTable, settingsOf } from "./choosing.ts";
import { files } from "./draft.ts";
import { forReading, shown } from "./previewing.ts";
import { ReadingChoice } from "./reading-choice.tsx";

/** One table's name, dice and switches, and the readings that were too unlikely to ask about. */
export function TableSheet({ file, table }: { file: number; table: PreviewTable }): VNode {
  const {
    name = table.name,
    die = shortDie(table.die),
    noRepeats = table.noRepeats,
    isLeftOut,
  } = settingsOf(file, table);
  const [ways, setWays] = useState<Question>();
  useEffect(() => {
    forReading(files.peek())
      .then((all) => runJob("waysToRead", all, file, table.section))
      .then(setWays, () => setWays(undefined));
  }, [file, table]);
  const settled = shown.value.previews[file]?.questions.filter(({ isSure }) => isSure) ?? [];
  return (
    <>
      <div class="row">
        <TextField label="Name" value={name} onInput={(name) => setTable(file, table, { name })} />
        <TextField label="Dice" value={die} onInput={(die) => setTable(file, table, { die })} />
      </div>
      {die.trim() && !isTableDice(die) && (
        <p role="alert" class="problem">
          “{die}” is not dice, so the table keeps those that it was read with.
        </p>
      )}
      <div class="fields">
        <Switch
          label="No repeats"
          isOn={!!noRepeats}
          onChange={(noRepeats) => setTable(file, table, { noRepeats })}
        />
        <Switch
          label="Import it"
          isOn={!isLeftOut}
          onChange={(isOn) => setTable(file, table, { isLeftOut: !isOn })}
        />
      </div>
      {ways && ways.options.length > 1 && (
        <ReadingChoice
          question={ways}
          onChoose={(id) => {
            setReading(file, table.section, id);
            closeSheet();
          }}
        />
      )}
      {settled.map((question) => (
        <ReadingChoice
          key={question.id}
          question={question}
          onChoose={(id) => {
            answer(file, question.id, id);
            closeSheet();
          }}
        />
      ))}
      <button type="button" class="primary" onClick={closeSheet}>
        Done
      </button>
    </>
  );
}
