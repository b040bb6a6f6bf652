import type { VNode } from "preact";
import { isDice } from "../../dice/notation.ts";
import { grouped, plural } from "../../dice/wording.ts";
import type { PreviewTable } from "../../jobs/preview.ts";
import type { Switches } from "../../tables/import/interpret.ts";
import { plainText } from "../../tables/markup.ts";
import { shortDie } from "../../tables/review.ts";
import { rangeLabel } from "../../tables/span.ts";
import { Switch, TextField } from "../controls/fields.tsx";

const SWITCH_LABELS: [keyof Switches, string][] = [
  ["weights", "The numbers are weights"],
  ["header", "The first row is a heading"],
  ["columns", "Roll each column separately"],
];

export interface Adjustment {
  name?: string;
  die?: string;
  isSkipped?: boolean;
}

interface Props {
  table: PreviewTable;
  adjustment: Adjustment;
  canSkip: boolean;
  onAdjust(changes: Adjustment): void;
  onSwitch(changes: Switches): void;
}

export function PreviewCard({ table, adjustment, canSkip, onAdjust, onSwitch }: Props): VNode {
  const { stored, firstRows, switches, problems, betterDie } = table;
  const { name = stored.name, die, isSkipped } = adjustment;
  return (
    <div class="panel">
      <h2>
        {name}{" "}
        <small>
          {shortDie(stored.die)} · {plural(stored.count, "row")}
        </small>
      </h2>
      {problems.length > 0 && (
        <div role="alert" class="problem">
          {problems.map((problem) => (
            <p key={problem}>{problem}</p>
          ))}
        </div>
      )}
      {betterDie && (
        <button type="button" onClick={() => onAdjust({ die: shortDie(betterDie) })}>
          Use {shortDie(betterDie)}
        </button>
      )}
      {SWITCH_LABELS.map(
        ([key, label]) =>
          key in switches && (
            <Switch
              key={key}
              label={label}
              isOn={!!switches[key]}
              onChange={(isOn) => onSwitch({ [key]: isOn })}
            />
          ),
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long preview scrolls, which needs the keyboard too */}
      <div class="preview" tabIndex={0}>
        <table aria-label={name}>
          <tbody>
            {firstRows.map((row, index) => (
              <tr key={index}>
                <td class="range">{rangeLabel(row)}</td>
                <td>{plainText(row.text)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {stored.count > firstRows.length && (
        <small>
          The first {firstRows.length} of {grouped(stored.count)} rows are shown. All are checked and saved.
        </small>
      )}
      <div class="fields">
        <TextField label="Name" maxLength={200} value={name} onInput={(name) => onAdjust({ name })} />
        <TextField label="Dice" value={die ?? shortDie(stored.die)} onInput={(die) => onAdjust({ die })} />
      </div>
      {die !== undefined && !isDice(die) && (
        <p role="alert" class="problem">
          Write dice like d20, 2d6 or d66. For now it stays {shortDie(stored.die)}.
        </p>
      )}
      {canSkip && (
        <Switch
          label="Save this table"
          isOn={!isSkipped}
          onChange={(isOn) => onAdjust({ isSkipped: !isOn })}
        />
      )}
    </div>
  );
}
