import { signal } from "@preact/signals";
import type { ComponentChildren, FunctionComponent, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { meet, type Need } from "../../app/preparing.ts";

const GAP_MS = 30;

const fetchers: (() => Promise<unknown>)[] = [];

/** Draws its children once the records that they read are in memory. */
export function WhenReady({ need, children }: { need: Need; children: () => ComponentChildren }): VNode {
  const isWaiting = !!need();
  useLayoutEffect(() => {
    if (isWaiting) meet(need);
  });
  return isWaiting ? <div aria-busy="true" /> : <>{children()}</>;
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
export function lazy<Name extends string, Props>(
  load: () => Promise<Record<NoInfer<Name>, FunctionComponent<Props>>>,
  name: Name,
  need: Need = () => undefined,
): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props>>();
  let loading: Promise<void> | undefined;
  function fetch(): Promise<void> {
    loading ??= load()
      .then((module) => module[name], () => NotDownloaded)
      .then((component) => {
        loaded.value = component;
      });
    return loading;
  }
  fetchers.push(() => fetch().then(() => meet(need)));
  return (props) => {
    const Loaded = loaded.value;
    if (!Loaded) fetch();
    return <WhenReady need={need}>{() => (Loaded ? <Loaded {...props} /> : <div aria-busy="true" />)}</WhenReady>;
  };
}

/** Loads every lazy component with its records, leaving gaps for taps, so that each opens within one frame. */
export async function fetchAhead(): Promise<void> {
  for (const fetch of fetchers) {
    await fetch();
    await new Promise((resolve) => setTimeout(resolve, GAP_MS));
  }
}
