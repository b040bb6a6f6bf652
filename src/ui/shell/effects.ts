import { computed, effect } from "@preact/signals";
import { BOARD, rollsAt, unfinishedRoll } from "../../app/card.ts";
import { wake } from "../../app/preparing.ts";
import { askToPersist } from "../../pwa/persistence.ts";
import { keepAwake } from "../../pwa/wake-lock.ts";
import { setting } from "../../storage/settings.ts";
import { hasSavedWork, lateRefusal, storageFault, unsavedCount } from "../../storage/status.ts";
import { sync } from "../../storage/sync.ts";
import { go, route } from "./router.ts";
import { applyTheme } from "./theme.ts";
import { warn } from "./toast.tsx";

/** Connects stored state to the page, and the page's comings and goings to storage. */
export function startEffects(): void {
  applyTheme();
  effect(() => {
    const theme = setting("theme");
    if (theme) applyTheme(theme);
  });
  const staysAwake = computed(() => setting("awake"));
  effect(() => (staysAwake.value ? keepAwake() : undefined));
  effect(() => lateRefusal.value && warn(lateRefusal.value.reason));
  effect(() => {
    if (hasSavedWork.value) askToPersist();
  });
  document.addEventListener("visibilitychange", () => (document.hidden ? sync() : wake()));
  addEventListener("pagehide", () => sync());
  addEventListener("beforeunload", (event) => {
    if (storageFault.value && unsavedCount.value) event.preventDefault();
  });
}

const opened = route.peek();

/**
 * A launch goes back to this evening's half-thrown roll, unless a link asks for something else. A question alone
 * is often left unanswered on purpose, so it waits on the board.
 */
export function resumeUnfinishedRoll(): void {
  const entry = unfinishedRoll();
  const { path, parameters } = route.peek();
  const isFree = route.peek() === opened && !`${parameters}` && path && path !== entry?.rule;
  if (entry?.ownDice && isFree && rollsAt(BOARD).includes(entry)) go("");
}
