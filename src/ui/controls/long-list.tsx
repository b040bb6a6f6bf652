import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

const BLOCK = 25;
const GUESSED_ROW_PX = 56;

function Block({
  startsOpen,
  size,
  children,
}: {
  startsOpen: boolean;
  size: number;
  children: () => ComponentChildren;
}): VNode {
  const element = useRef<HTMLDivElement>(null);
  const [spacer, setSpacer] = useState(startsOpen ? 0 : size * GUESSED_ROW_PX);
  useEffect(() => {
    const block = element.current as HTMLElement;
    const observer = new IntersectionObserver(
      (entries) =>
        setSpacer(
          entries.at(-1)?.isIntersecting || block.contains(document.activeElement) ? 0 : block.offsetHeight,
        ),
      { root: block.closest(".scroller, .sheet-body"), rootMargin: "600px" },
    );
    observer.observe(block);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={element} style={{ height: spacer || undefined }}>
      {!spacer && children()}
    </div>
  );
}

interface Props<T> {
  items: T[];
  /** An item that must be drawn from the start, so that it can be scrolled to. */
  focus?: number;
  children: (item: T, index: number) => ComponentChildren;
}

/** Draws only the blocks of a list that are near the screen. Blocks nest, so 50,000 rows start as 80. */
export function LongList<T>({ items, focus = 0, children }: Props<T>): VNode {
  function span(start: number, end: number, size: number): ComponentChildren {
    if (end - start <= 2 * BLOCK && size === 1)
      return items.slice(start, end).map((item, index) => children(item, start + index));
    return Array.from({ length: Math.ceil((end - start) / size) }, (_, index) => {
      const from = start + index * size;
      const to = Math.min(end, from + size);
      return (
        <Block key={from} size={to - from} startsOpen={focus >= from && focus < to}>
          {() => span(from, to, size / BLOCK)}
        </Block>
      );
    });
  }
  const size = items.length <= 2 * BLOCK ? 1 : items.length <= BLOCK * BLOCK ? BLOCK : BLOCK * BLOCK;
  return (
    <div class="list" key={size}>
      {span(0, items.length, size)}
    </div>
  );
}
