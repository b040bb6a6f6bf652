// Keeps the launch copy in localStorage, which answers at once.
import { effect } from "@preact/signals";
import { launchCopy, startFrom } from "../../app/launch-copy.ts";
import { storageFault, unsavedCount } from "../../storage/status.ts";
import { readNote, writeNote } from "./browser-notes.ts";

const KEY = "fizzle-launch-2";

export function startFromCopy(): void {
  const copy = readNote("localStorage", KEY);
  if (copy) startFrom(copy);
}

export function keepLaunchCopy(): void {
  effect(() => {
    // It holds only what has been saved, so it is never written during a tap.
    if (unsavedCount.value || storageFault.value) return;
    if (!writeNote("localStorage", KEY, launchCopy())) writeNote("localStorage", KEY);
  });
}
