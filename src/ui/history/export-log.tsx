import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { eveningName } from "../../app/evenings.ts";
import { type Log, type Scope, writeLog } from "../../app/export-log.ts";
import { dateOf } from "../../app/when.ts";
import { plural } from "../../dice/wording.ts";
import { canShare, copyText, sendFile, shareText, textFile } from "../../pwa/share.ts";
import { historyVersion } from "../../storage/status.ts";
import { IconButton } from "../controls/icon.tsx";
import { deliver, useTask } from "../controls/task.tsx";

/** A phone hands only so much text from one app to another. A longer log is sent as a file. */
const MAX_TEXT_BYTES = 100_000;
const PREVIEW_LETTERS = 3000;

/** `opening` is all of a log that is short enough to go as text. */
type Written = Log & { opening: string };

/** The log is written ahead, because the share sheet and the clipboard must be asked within the tap. */
function useLog(scope: Scope): { log?: Written; progress?: number } {
  const [state, setState] = useState<{ scope: Scope; log?: Written; progress?: number }>();
  useLayoutEffect(() => {
    let isCurrent = true;
    function carryOn(progress: number): boolean {
      if (isCurrent) setState({ scope, progress });
      return isCurrent;
    }
    writeLog(scope, carryOn).then(async (log) => {
      const opening = (await log?.markdown.slice(0, MAX_TEXT_BYTES).text()) ?? "";
      if (log && isCurrent) setState({ scope, log: { ...log, opening } });
    });
    return () => {
      isCurrent = false;
    };
  }, [scope, historyVersion.value]);
  return state?.scope === scope ? state : {};
}

const isShort = ({ markdown }: Log): boolean => markdown.size <= MAX_TEXT_BYTES;

const nameOf = ({ evening }: Log): string => `Fizzle log, ${dateOf(evening?.start ?? Date.now())}`;

async function send(log: Written): Promise<undefined> {
  const sending = isShort(log) ? shareText(log.opening) : sendFile(textFile(nameOf(log), log.markdown));
  if ((await sending) === "late")
    throw new Error("The share sheet did not open. Copy the log, or save it as a file.");
}

async function copy(log: Written): Promise<string> {
  const copied = await copyText(isShort(log) ? log.opening : Promise.resolve(log.markdown));
  if (!copied) throw new Error("This browser does not allow copying here. Save a file instead.");
  return copied.isConfirmed || isShort(log)
    ? "Copied."
    : "Copied. A phone may drop this much text, so check the paste.";
}

async function save(log: Written): Promise<string | undefined> {
  const file = new File([log.markdown], `${nameOf(log)}.md`, { type: "text/markdown" });
  return (await deliver(file)) ? `Saved as “${file.name}”.` : undefined;
}

function Ways({ log }: { log?: Written }): VNode {
  const { isBusy, status, start } = useTask();
  const way = (label: string, work: (log: Written) => Promise<string | undefined>, style = "") => (
    <button
      type="button"
      class={`fit ${style}`}
      disabled={isBusy || !log?.count}
      onClick={() => log && start("Exporting…", () => work(log))}
    >
      {label}
    </button>
  );
  return (
    <>
      {status}
      <div class="row">
        {canShare({ text: "Fizzle log" }) && way("Send", send, "answer")}
        {way("Copy as text", copy)}
        {way("Save file", save)}
      </div>
    </>
  );
}

export function ExportLog({ query }: { query: string }): VNode {
  // Stepping back through the evenings leaves a trail to step forward along.
  const [scopes, setScopes] = useState<Scope[]>([{ kind: "evening" }]);
  const scope = scopes.at(-1) as Scope;
  const { log, progress } = useLog(scope);
  const kinds: [string, Scope][] = [
    ["Evening", { kind: "evening" }],
    ["Pinned", { kind: "pinned" }],
  ];
  if (query) kinds.push(["Search", { kind: "search", query }]);
  const isEvening = scope.kind === "evening";
  const earlier = log?.earlier;
  return (
    <>
      <fieldset class="row" aria-label="What to export">
        {kinds.map(([label, option]) => (
          <button
            type="button"
            key={label}
            class={option.kind === scope.kind ? "grow answer" : "grow"}
            aria-pressed={option.kind === scope.kind}
            onClick={() => setScopes([option])}
          >
            {label}
          </button>
        ))}
      </fieldset>
      <div class="row log-scope">
        {isEvening && (
          <IconButton
            icon="back"
            label="Earlier evening"
            disabled={!earlier}
            onClick={() => earlier && setScopes([...scopes, earlier])}
          />
        )}
        <p class="grow" aria-live="polite">
          {log ? (
            <>
              <b>
                {scope.kind === "search"
                  ? `“${query}”`
                  : isEvening
                    ? log.evening && eveningName(log.evening)
                    : "Pinned rolls"}{" "}
              </b>
              <small>{plural(log.count, "roll")}</small>
            </>
          ) : (
            <progress aria-label="Writing the log" value={progress} />
          )}
        </p>
        {isEvening && (
          <IconButton
            icon="next"
            label="Later evening"
            disabled={scopes.length < 2}
            onClick={() => setScopes(scopes.slice(0, -1))}
          />
        )}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it */}
      <section class="log-preview" aria-label="Preview" tabIndex={0}>
        {log?.opening.slice(0, PREVIEW_LETTERS)}
        {!!log && log.opening.length > PREVIEW_LETTERS && "…"}
      </section>
      <Ways key={log} log={log} />
    </>
  );
}
