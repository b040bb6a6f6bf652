import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { dropParameters, route } from "./router.ts";

export interface Content {
  title: string;
  render(): ComponentChildren;
}

export const sheet = signal<Content>();

function hide(): void {
  sheet.value = undefined;
}

addEventListener("popstate", hide);
route.subscribe(hide);
// A reload closes the sheet but keeps its mark in history.
if (history.state?.sheet) history.replaceState(null, "");

/** A sheet takes one place in history, so that Back closes it. */
export function openSheet(title: string, render: Content["render"]): void {
  dropParameters();
  if (!sheet.peek()) history.pushState({ sheet: true }, "");
  sheet.value = { title, render };
}

export function closeSheet(): void {
  if (sheet.peek() && history.state?.sheet) history.back();
  hide();
}
