import type { VNode } from "preact";
import { detailOf } from "../../app/entry-words.ts";
import { printed } from "../../dice/wording.ts";
import type { DiceLine, Throw } from "../../engine/result.ts";

const MAX_LINES = 2;
const MAX_FACES = 12;

export function Dice({ thrown, limit }: { thrown: Throw; limit: number }): VNode {
  const { faces, dropped, value, byHand, dice } = thrown;
  const shape = `die d${/d(\d+|%)/.exec(dice)?.[1]?.replace(/^(100|%)$/, "10")}`;
  if (!faces) return <b class={byHand ? "die by-hand" : shape}>{printed(value)} </b>;
  return (
    <>
      {faces.slice(0, limit).map((face, index) => (
        <b key={index} class={dropped?.includes(index) ? "die dropped" : shape}>
          {printed(face)}{" "}
        </b>
      ))}
      {faces.length > limit && <small>+{faces.length - limit} more </small>}
    </>
  );
}

const countOf = ({ faces }: Throw): number => faces?.length ?? 1;

/** The first few faces of all these throws. */
export function Faces({ throws, limit = MAX_FACES }: { throws: Throw[]; limit?: number }): VNode {
  let left = limit;
  const shown = throws.filter((thrown, index) => {
    left -= countOf(thrown);
    return !index || left >= 0;
  });
  const hidden = throws.slice(shown.length).reduce((sum, thrown) => sum + countOf(thrown), 0);
  return (
    <span class="dice">
      {shown.map((thrown, index) => (
        <Dice key={index} thrown={thrown} limit={limit} />
      ))}
      {hidden > 0 && <small>+{hidden} more </small>}
    </span>
  );
}

/** A short chain has room for its sums. A long one shows its dice, and the rest is a tap away. */
export function Trail({ lines }: { lines: DiceLine[] }): VNode {
  if (!lines.length) return <span class="detail">No dice thrown</span>;
  const throws = lines.flatMap((line) => line.throws);
  if (lines.length > MAX_LINES && throws.length) return <Faces throws={throws} />;
  return (
    <>
      {lines.slice(-MAX_LINES).map((line, index) => (
        <span class="dice-line" key={index}>
          <Faces throws={line.throws} />
          <span class="detail">
            {detailOf(line)} {line.verdict && !line.row && <b>→ {line.verdict} </b>}
          </span>
        </span>
      ))}
    </>
  );
}
