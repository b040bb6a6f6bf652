import { signal } from "@preact/signals";

export interface Route {
  path: string;
  parameters: URLSearchParams;
}

function readRoute(): Route {
  const [, path = "", query] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/.exec(location.hash) ?? [];
  // A plus in `roll=2d6+1` is a plus, not a space.
  return {
    path,
    parameters: new URLSearchParams(
      query?.replace(/(?<=(?:^|&)roll=)[^&]*/i, (dice) => dice.replaceAll("+", "%2B")),
    ),
  };
}

export const route = signal(readRoute());

let shownHash = location.hash;

function follow(): void {
  if (location.hash === shownHash) return;
  shownHash = location.hash;
  route.value = readRoute();
}

addEventListener("hashchange", follow);

/** Changes screen in this frame, without waiting for `hashchange`. An open sheet gives up its place in history. */
export function go(path: string, replace: boolean = !!history.state?.sheet): void {
  history[replace ? "replaceState" : "pushState"](null, "", `#/${path}`);
  shownHash = location.hash;
  route.value = readRoute();
}

// The browser's own handling of a link would take a frame longer.
addEventListener("click", (event) => {
  const href = (event.target as Element).closest("a[href^='#/']")?.getAttribute("href");
  if (!href || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(href.slice(2), href === location.hash || undefined);
});

/** Once a link's setup has been changed, a reload must not bring it back. An `id` says what the screen is of, and stays. */
export function dropParameters(): void {
  if (!location.hash.includes("?") || route.peek().parameters.has("id")) return;
  history.replaceState(history.state, "", `#/${route.peek().path}`);
  shownHash = location.hash;
}
