import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { hasUpdate, readiness } from "../../pwa/offline.ts";
import { checkForUpdate, type UpdateCheck } from "../../pwa/update.ts";
import { UpdateNotice } from "./update-notice.tsx";

const PROBLEMS: Partial<Record<UpdateCheck | "checking", string>> = {
  unreachable: "Fizzle’s site could not be reached. Connect, or sign in to the Wi-Fi, then check again.",
  unfinished: "The check did not finish. Try a better connection, or free some space, then check again.",
};

/** The button, or in its place the update that it found. */
export function CheckForUpdate(): VNode | null {
  const [state, setState] = useState<UpdateCheck | "checking">();
  if (hasUpdate.value) return <UpdateNotice />;
  // With no offline copy, every visit loads the newest version.
  if (!["checking", "ready", "incomplete"].includes(readiness.value)) return null;
  const problem = state && PROBLEMS[state];
  async function check(): Promise<void> {
    setState("checking");
    setState(await checkForUpdate());
  }
  return (
    <>
      <div class="row">
        <button type="button" disabled={state === "checking"} onClick={check}>
          Check for update
        </button>
        <p class="grow muted" aria-live="polite">
          {state === "checking" && "Checking…"}
          {state === "current" && "Fizzle is up to date."}
        </p>
      </div>
      {problem && (
        <p role="alert" class="problem">
          {problem}
        </p>
      )}
    </>
  );
}
