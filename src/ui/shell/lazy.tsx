import { signal } from "@preact/signals";
import type { ComponentChildren, FunctionComponent, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { meet, type Need } from "../../app/preparing.ts";

const GAP_MS = 30;

const fetchers: (() => Promise<unknown>)[] = [];

/** Draws its children once the records that they read are in memory. */
export function WhenReady({
  need,
  children,
}: {
  need: Need;
  children: () => ComponentChildren;
}): ComponentChildren {
  const isWaiting = !!need();
  useLayoutEffect(() => {
    if (isWaiting) meet(need);
  });
  return isWaiting ? <div aria-busy="true" /> : children();
}

function NotDownloaded(): VNode {
  return (
    <div class="notice">
      <p role="alert">This part of Fizzle has not been downloaded. Connect, then reload.</p>
      <button type="button" onClick={() => location.reload()}>
        Reload
      </button>
    </div>
  );
}

/** The component that an `import()` exports under this name. */
export function lazy<Module, Name extends keyof Module>(
  load: () => Promise<Module>,
  name: Name,
  need: Need = () => undefined,
): Module[Name] {
  const loaded = signal<FunctionComponent>();
  let loading: Promise<void> | undefined;
  function fetch(): Promise<void> {
    loading ??= load()
      .then(
        (module) => module[name] as FunctionComponent,
        () => NotDownloaded,
      )
      .then((component) => {
        loaded.value = component;
      });
    return loading;
  }
  fetchers.push(() => fetch().then(() => meet(need)));
  const Lazy: FunctionComponent = (props) => {
    const Loaded = loaded.value;
    if (!Loaded) fetch();
    return (
      <WhenReady need={need}>{() => (Loaded ? <Loaded {...props} /> : <div aria-busy="true" />)}</WhenReady>
    );
  };
  return Lazy as Module[Name];
}

/** Loads every lazy component with its records, leaving gaps for taps, so that each opens within one frame. */
export async function fetchAhead(): Promise<void> {
  for (const fetch of fetchers) {
    await fetch();
    await new Promise((resolve) => setTimeout(resolve, GAP_MS));
  }
}
