import { signal } from "@preact/signals";

export type Readiness = "checking" | "ready" | "incomplete" | "insecure" | "unsupported" | "development";

/** A stalled connection leaves the browser's promises pending for minutes, so silence counts as an answer. */
const PATIENCE_MS = 10_000;
const RETRY_MS = 15_000;

export const readiness = signal<Readiness>(import.meta.env.DEV ? "development" : "checking");
/** A newer build is installed, and waits for the player's word. */
export const hasUpdate = signal(false);

let registration: ServiceWorkerRegistration | undefined;
let deadline: ReturnType<typeof setTimeout> | undefined;
let retry: ReturnType<typeof setTimeout> | undefined;

function report(state: Readiness): void {
  readiness.value = state;
  clearTimeout(deadline);
  deadline = undefined;
  clearTimeout(retry);
  if (state === "incomplete") retry = setTimeout(connect, RETRY_MS);
}

function expectReport(): void {
  deadline ??= setTimeout(() => report("incomplete"), PATIENCE_MS);
}

/** Asks the worker whether every file is really in its cache. Asking also makes it refill any gaps. */
export function checkReadiness(): void {
  if (!registration) return;
  expectReport();
  if (registration.waiting && registration.active) hasUpdate.value = true;
  if (registration.active) {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data: isWhole }) => report(isWhole ? "ready" : "incomplete");
    registration.active.postMessage("check", [port2]);
  } else if (!registration.installing && !registration.waiting) {
    report("incomplete");
  }
}

/** Looks before it registers, because `register` queues behind an update that may have stalled. */
async function findRegistration(): Promise<ServiceWorkerRegistration | undefined> {
  const found = await navigator.serviceWorker.getRegistration();
  if (found?.active && found.scope === new URL(".", location.href).href) return found;
  return navigator.serviceWorker.register("sw.js").catch(() => undefined);
}

/** Starts or resumes the offline copy, and looks for an update. */
export async function connect(): Promise<ServiceWorkerRegistration | undefined> {
  expectReport();
  try {
    registration = await findRegistration();
  } catch {
    // A browser that blocks site data refuses even to look.
    report("unsupported");
    return;
  }
  if (!registration) {
    report("incomplete");
    return;
  }
  const watch = () => registration?.installing?.addEventListener("statechange", checkReadiness);
  registration.onupdatefound = watch;
  watch();
  checkReadiness();
  if (registration.active) registration.update().catch(() => {});
  return registration;
}

export function goOffline(): void {
  if (!("serviceWorker" in navigator)) {
    report(isSecureContext ? "unsupported" : "insecure");
    return;
  }
  let controller = navigator.serviceWorker.controller;
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    // Another tab took the update. This one carries on until it is asked.
    if (controller) hasUpdate.value = true;
    controller = navigator.serviceWorker.controller;
  });
  addEventListener("online", connect);
  document.addEventListener("visibilitychange", () => document.hidden || connect());
  connect();
}
