// Messages take a row of their own, so they cover nothing.
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import type { Refusal } from "../../storage/change.ts";
import { IconButton } from "../controls/icon.tsx";
import { route } from "./router.ts";
import { sheet } from "./sheet.ts";

interface Message {
  text: string;
  isProblem?: boolean;
  action?: { label: string; run(): void };
}

const BRIEF_MS = 3000;
const LONG_MS = 10_000;

/** The last is shown. Earlier ones that have an action wait behind it, until their time is up. */
const messages = signal<Message[]>([]);

function dismiss(message: Message): void {
  messages.value = messages.peek().filter((other) => other !== message);
}

function show(next: Message): void {
  messages.value = [...messages.peek().filter(({ action }) => action), next];
  setTimeout(dismiss, next.action || next.isProblem ? LONG_MS : BRIEF_MS, next);
}

// A problem belongs to the screen where it came up.
route.subscribe(() => {
  messages.value = messages.peek().filter(({ isProblem }) => !isProblem);
});

export const toast = (text: string, action?: Message["action"]): void => show({ text, action });
export const warn = (text: string): void => show({ text, isProblem: true });

/** Tells the player if an action was refused, and gives whether it was done. */
export async function attempt(action: Refusal | Promise<Refusal>): Promise<boolean> {
  const refusal = await action;
  if (refusal) warn(refusal);
  return !refusal;
}

export function Toasts({ isInSheet = false }: { isInSheet?: boolean }): VNode {
  const message = isInSheet === !!sheet.value ? messages.value.at(-1) : undefined;
  return (
    <div class="toasts" aria-live="polite">
      {message && (
        <div class="toast">
          <p role={message.isProblem ? "alert" : undefined}>{message.text}</p>
          {message.action && (
            <button
              type="button"
              onClick={() => {
                dismiss(message);
                message.action?.run();
              }}
            >
              {message.action.label}
            </button>
          )}
          <IconButton icon="close" label="Dismiss" onClick={() => dismiss(message)} />
        </div>
      )}
    </div>
  );
}
