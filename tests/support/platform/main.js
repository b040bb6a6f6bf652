import { h, render } from "preact";
import * as device from "../../../src/pwa/device.ts";
import { goOffline } from "../../../src/pwa/offline.ts";
import * as share from "../../../src/pwa/share.ts";
import { takeShared } from "../../../src/pwa/share-target.ts";
import { CheckForUpdate } from "../../../src/ui/offline/check-for-update.tsx";
import { OfflineStatus } from "../../../src/ui/offline/status.tsx";

window.platform = {
  ...device,
  ...share,
  takeShared,
  versionOfLazyChunk: async () => (await import("./bundled-version.js")).version,
  versionInWorker: () =>
    new Promise((resolve, reject) => {
      const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = reject;
    }),
};

render(
  [h("h1", {}, `Version ${import.meta.env.VERSION}`), h(CheckForUpdate), h(OfflineStatus)],
  document.getElementById("app"),
);
goOffline();
