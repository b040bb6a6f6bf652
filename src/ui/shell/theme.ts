import { readNote, writeNote } from "./browser-notes.ts";

const KEY = "fizzle-theme";
const systemIsLight = matchMedia("(prefers-color-scheme: light)");

let chosen = "system";

function paint(): void {
  const isLight = chosen === "light" || (chosen !== "dark" && systemIsLight.matches);
  document.documentElement.dataset.theme = isLight ? "light" : "dark";
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", isLight ? "#f3ebdc" : "#16121c");
}

/** The choice is mirrored in localStorage because the first paint cannot wait for the database. */
export function applyTheme(theme?: string): void {
  if (theme === chosen) return;
  chosen = theme ?? readNote("localStorage", KEY) ?? chosen;
  if (theme) writeNote("localStorage", KEY, theme);
  paint();
}

systemIsLight.addEventListener("change", paint);
