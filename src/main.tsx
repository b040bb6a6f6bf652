import { render } from "preact";
import { launch } from "./app/preparing.ts";
import { watchForInstall } from "./pwa/install.ts";
import { goOffline } from "./pwa/offline.ts";
import { App } from "./ui/shell/app.tsx";
import { guardDoubleTaps } from "./ui/shell/double-tap.ts";
import { resumeUnfinishedRoll, startEffects } from "./ui/shell/effects.ts";
import { keepLaunchCopy, startFromCopy } from "./ui/shell/launch-note.ts";
import { fetchAhead } from "./ui/shell/lazy.tsx";
import "./ui/styles/index.css";

const SETTLE_MS = 400;

/** Offline and not yet downloaded, it waits for another launch. */
const tidyUp = () =>
  import("./app/recently-deleted.ts").then(
    ({ deleteExpired }) => deleteExpired(),
    () => {},
  );

startFromCopy();
const launching = launch().then(resumeUnfinishedRoll);
startEffects();
watchForInstall();
guardDoubleTaps();
render(<App />, document.getElementById("app") as HTMLElement);

launching.then(keepLaunchCopy);
// Nothing else is fetched until the first screen is up and can be tapped.
launching.then(() =>
  setTimeout(() => {
    fetchAhead().then(tidyUp);
    if (import.meta.env.PROD) goOffline();
  }, SETTLE_MS),
);
