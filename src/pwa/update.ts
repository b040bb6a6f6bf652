import { connect } from "./offline.ts";

export type UpdateCheck = "found" | "current" | "unreachable" | "unfinished";

const PATIENCE_MS = 20_000;

async function askHost(): Promise<UpdateCheck> {
  const registration = await connect();
  if (!(registration && (await registration.update().catch(() => false)))) return "unreachable";
  const { installing } = registration;
  if (installing) await new Promise((resolve) => installing.addEventListener("statechange", resolve));
  if (installing?.state === "redundant") return "unfinished";
  return registration.active && registration.waiting ? "found" : "current";
}

/** Downloads a newer build if there is one. One that comes after the answer is still announced, by `hasUpdate`. */
export function checkForUpdate(): Promise<UpdateCheck> {
  const tooSlow = new Promise<UpdateCheck>((resolve) => setTimeout(resolve, PATIENCE_MS, "unfinished"));
  return Promise.race([askHost(), tooSlow]);
}

/** Reloads this tab, and no other, on the new build. */
export async function applyUpdate(): Promise<void> {
  const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
  waiting?.addEventListener("statechange", () => waiting.state === "activated" && location.reload());
  if (waiting) waiting.postMessage("update");
  else location.reload();
}
