import type { VNode } from "preact";
import { detailOf, headlineOf, kickerOf, setupOf } from "../../app/entry-words.ts";
import { printed } from "../../dice/wording.ts";
import { canShare, copyText, shareText } from "../../pwa/share.ts";
import type { Entry } from "../../storage/records.ts";
import { toast, warn } from "../shell/toast.tsx";

export function asText(entry: Entry): string {
  const { lines, notes, parts, trail: steps } = entry.result;
  const trail = steps.map((step) => {
    const dice = step.throws.map(
      ({ faces, value, byHand }) =>
        `[${(faces ?? [value]).map(printed).join(", ")}${byHand ? " by hand" : ""}]`,
    );
    return [...dice, detailOf(step), step.verdict && `→ ${step.verdict}`].filter(Boolean).join(" ");
  });
  return [
    setupOf(entry),
    `${kickerOf(entry)}: ${headlineOf(entry)}`,
    ...lines,
    ...parts.map(({ label, text }) => `${label}: ${text}`),
    ...notes,
    ...trail,
  ].join("\n");
}

export function CopyAndShare({ entry }: { entry: Entry }): VNode {
  const copy = async () =>
    (await copyText(asText(entry)))
      ? toast("Copied.")
      : warn("This browser does not allow copying here. Select the text instead.");
  return (
    <>
      <button type="button" onClick={copy}>
        Copy
      </button>
      {canShare({ text: entry.title }) && (
        <button type="button" onClick={() => shareText(asText(entry))}>
          Share
        </button>
      )}
    </>
  );
}
