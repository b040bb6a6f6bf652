import type { VNode } from "preact";
import type { Part } from "../../engine/result.ts";
import { shortName, splitName } from "../../tables/text.ts";
import { IconButton } from "../controls/icon.tsx";

interface Props {
  parts: Part[];
  /** The words above them, which need not be read twice. */
  above: string;
  onReroll?(part: Part): void;
}

/** The parts of a result as labelled lines, with their own parts set in. */
export function Parts({ parts, above, onReroll }: Props): VNode {
  return (
    <div class="parts">
      {parts.map((part) => {
        const { path, label, text } = part;
        const [name, description] = splitName(text);
        const isRepeat = above.includes(name) && above.includes(description);
        return (
          <div key={path}>
            <div class="part">
              <p>
                <small>{label} </small>
                {isRepeat || !description ? (isRepeat ? shortName({ text }) : name) || "…" : <b>{name} </b>}{" "}
                {!isRepeat && description}{" "}
              </p>
              {onReroll && (
                <IconButton icon="reroll" label={`Reroll ${label}`} onClick={() => onReroll(part)} />
              )}
            </div>
            {part.parts.length > 0 && <Parts parts={part.parts} above={text} onReroll={onReroll} />}
          </div>
        );
      })}
    </div>
  );
}
