import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Part } from "../../engine/result.ts";
import { shortName, splitName } from "../../tables/text.ts";
import { Icon, IconButton } from "../controls/icon.tsx";

interface Props {
  parts: Part[];
  /** The words above them, headline first, which need not be read twice. */
  above: string;
  onReroll?(part: Part): void;
  /** What is wanted sooner than a reroll. */
  children?: ComponentChildren;
}

const within = ({ parts }: Part): Part[] => parts.flatMap((part) => [part, ...within(part)]);

const isIn = (above: string, { text }: Part): boolean =>
  splitName(text).every((words) => above.includes(words));

function PartText({ part, above }: { part: Part; above: string }): VNode {
  const [name, description] = splitName(part.text);
  const isInFull = description && !isIn(above, part);
  return (
    <p>
      <small>{part.label} </small>
      {isInFull && <b>{name} </b>}
      {isInFull ? description : (isIn(above, part) && name ? shortName(part) : name) || "…"}{" "}
    </p>
  );
}

function RerollChip({
  part,
  words,
  onReroll,
}: {
  part: Part;
  words: string;
  onReroll(part: Part): void;
}): VNode {
  return (
    <button type="button" aria-label={`Reroll ${part.label}`} onClick={() => onReroll(part)}>
      <Icon name="reroll" />
      <span>{words}</span>
    </button>
  );
}

/**
 * The parts of a result as labelled lines. Where a button on each line would push words off the card, the lines
 * close up and the buttons follow them, as do those for parts within parts.
 */
export function Parts({ parts, above, onReroll, children }: Props): VNode {
  const [isTight, setTight] = useState(false);
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (isTight || parts.every((part) => isIn(above, part))) return;
    const { offsetParent, offsetTop = 0, offsetHeight = 0 } = list.current ?? {};
    if (offsetParent?.matches(".card-body") && offsetTop + offsetHeight > offsetParent.clientHeight)
      setTight(true);
  }, [parts]);
  const inner = parts.flatMap(within);
  // Another part may come out the same as the headline, and still needs its line.
  const lead = parts.find(({ text }) => text && `${above}\n`.startsWith(`${text}\n`));
  const lines = isTight ? parts.filter((part) => part !== lead) : parts;
  return (
    <>
      <div ref={list} class={isTight ? "parts tight" : "parts"}>
        {lines.map((part) => (
          <div class="part" key={part.path}>
            <PartText part={part} above={above} />
            {onReroll && !isTight && (
              <IconButton icon="reroll" label={`Reroll ${part.label}`} onClick={() => onReroll(part)} />
            )}
          </div>
        ))}
      </div>
      {children}
      {onReroll && (isTight || inner.length > 0) && (
        <div class="offers rerolls">
          {isTight &&
            parts.map((part) => (
              <RerollChip key={part.path} part={part} words={part.label} onReroll={onReroll} />
            ))}
          {inner.map((part) => (
            <RerollChip
              key={part.path}
              part={part}
              words={`${part.label}: ${shortName(part)}`}
              onReroll={onReroll}
            />
          ))}
        </div>
      )}
    </>
  );
}
