import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Icon } from "../controls/icon.tsx";
import { StorageNotice } from "./storage-notice.tsx";
import { Toasts } from "./toast.tsx";

interface Props {
  title: string;
  /** A line under the title or, where the styles say so, in its place. */
  subtitle?: ComponentChildren;
  /** The path of the screen that this one belongs under. */
  up?: string;
  actions?: ComponentChildren;
  /** A page scrolls. A stage is filled by a card. */
  layout?: "page" | "stage";
  /** These two stay under the thumb. Where room is short the controls scroll, and the foot never does. */
  controls?: ComponentChildren;
  foot?: ComponentChildren;
  children: ComponentChildren;
}

export function Screen({
  title,
  subtitle,
  up,
  actions,
  layout = "page",
  controls,
  foot,
  children,
}: Props): VNode {
  useEffect(() => {
    document.title = title === "Fizzle" ? title : `${title} · Fizzle`;
  }, [title]);
  return (
    <>
      <header class="bar">
        {up !== undefined && (
          <a class="icon-button" href={`#/${up}`} aria-label="Back">
            <Icon name="back" />
          </a>
        )}
        <div class="titles">
          <h1>{title}</h1>
          {subtitle}
        </div>
        {actions}
        <a class="icon-button" href="#/settings" aria-label="Settings">
          <Icon name="settings" />
        </a>
      </header>
      <main class={`with-${layout}`}>
        <div class="scroller">
          <StorageNotice />
          <div class={layout}>{children}</div>
        </div>
        <Toasts />
        {controls && <div class="controls">{controls}</div>}
        {foot && <div class="foot">{foot}</div>}
      </main>
    </>
  );
}
