// A list remembers its search and how far it was scrolled, for as long as the app is open.
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { LongList } from "../controls/long-list.tsx";
import { route } from "../shell/router.ts";

interface Place {
  query: string;
  /** The first item in view, and where its top was. Rows out of view have only guessed heights. */
  index?: number;
  top?: number;
}

const places = new Map<string, Place>();

/** An address that points at one row starts afresh, or an old search could hide it. */
function placeHere(): Place {
  const { path, parameters } = route.peek();
  if (parameters.has("row")) places.delete(path);
  return places.get(path) ?? { query: "" };
}

export const queryAt = (path: string): string => places.get(path)?.query ?? "";

export function useQuery(): [query: string, setQuery: (query: string) => void] {
  const [query, setQuery] = useState(() => placeHere().query);
  function search(query: string): void {
    places.set(route.peek().path, { query });
    document.querySelector(".scroller")?.scrollTo(0, 0);
    setQuery(query);
  }
  return [query, search];
}

/** Keeps the screen's place among the elements that have a `data-place`. Gives the one to start from. */
export function usePlace(): number {
  const [{ index, top = 0 }] = useState(placeHere);
  useLayoutEffect(() => {
    const { path } = route.peek();
    const scroller = document.querySelector(".scroller") as HTMLElement;
    const first = scroller.querySelector(`[data-place="${index}"]`);
    if (first) scroller.scrollTop += first.getBoundingClientRect().top - top;
    function remember(): void {
      const edge = scroller.getBoundingClientRect().top;
      const item = [...scroller.querySelectorAll<HTMLElement>("[data-place]")].find(
        (item) => item.getBoundingClientRect().bottom > edge,
      );
      const place = item &&
        scroller.scrollTop && { index: Number(item.dataset.place), top: item.getBoundingClientRect().top };
      if (scroller.isConnected) places.set(path, { query: queryAt(path), ...(place || {}) });
    }
    // After a fling, the rows are drawn only once the scrolling is over.
    const listening = new AbortController();
    for (const type of ["scroll", "click"])
      scroller.addEventListener(type, remember, { passive: true, capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);
  return index ?? 0;
}

interface Props<T> {
  items: T[];
  /** An item to show first, in place of the remembered one. */
  focus?: number;
  children(item: T): ComponentChildren;
}

/** A screen's long list, which opens where it was left. */
export function PlacedList<T>({ items, focus, children }: Props<T>): VNode {
  const remembered = usePlace();
  return (
    <LongList items={items} focus={focus ?? remembered}>
      {(item, index) => (
        <div key={index} data-place={index}>
          {children(item)}
        </div>
      )}
    </LongList>
  );
}
