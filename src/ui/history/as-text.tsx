import type { VNode } from "preact";
import { asText } from "../../app/entry-text.ts";
import { canShare, copyText, shareText } from "../../pwa/share.ts";
import type { Entry } from "../../storage/records.ts";
import { toast, warn } from "../shell/toast.tsx";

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
