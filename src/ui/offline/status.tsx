import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { install, installOffer, needsManualInstall } from "../../pwa/install.ts";
import { checkReadiness, type Readiness, readiness } from "../../pwa/offline.ts";
import { Icon } from "../controls/icon.tsx";
import { lazy } from "../shell/lazy.tsx";
import { openSheet } from "../shell/sheet.ts";

const InstallSteps = lazy(() => import("./install-steps.tsx"), "InstallSteps");

const READINESS: Record<Readiness, string> = {
  checking: "Checking the offline copy…",
  ready: "Ready offline",
  incomplete:
    "The offline copy is incomplete. Connect, and Fizzle will finish it. If it does not, free some space.",
  insecure:
    "Needs a connection: offline use takes https, and this page is plain http. Open Fizzle at an https address.",
  unsupported:
    "Needs a connection: this browser does not allow an offline copy. Allow site data, or leave private browsing.",
  development: "The development server makes no offline copy. Use npm start.",
};

export function OfflineStatus(): VNode {
  useEffect(checkReadiness, []);
  return (
    <div class="row status">
      <p class="grow" aria-live="polite">
        {readiness.value === "ready" && <Icon name="check" />}
        {READINESS[readiness.value]}
      </p>
      {installOffer.value && (
        <button type="button" onClick={install}>
          Install
        </button>
      )}
      {needsManualInstall() && (
        <button type="button" onClick={() => openSheet("Install on iPhone", () => <InstallSteps />)}>
          Install
        </button>
      )}
    </div>
  );
}
