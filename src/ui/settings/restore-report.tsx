import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { grouped, plural } from "../../dice/wording.ts";
import { KEPT_DAYS } from "../../storage/deleted-lines.ts";
import type { Fate, Report, Tally } from "../../storage/merge/report.ts";
import { readNote, writeNote } from "../shell/browser-notes.ts";
import "./restore-report.css";

const KEY = "fizzle-restore-report";

/** In the order that they are told: what the player would least expect comes first. */
const CHANGES: [Fate, opening: string, ending?: string][] = [
  ["returned", "Brought back what you had deleted:"],
  ["removed", "Removed what the backup had removed:"],
  ["doubled", "Both sides changed the words of", "Both versions are kept."],
  ["overruled", "Both sides changed a number or choice in", "The later change stands."],
  ["mended", "Mended"],
  ["added", "Added"],
  ["updated", "Took changes to"],
];
const LEFT_ALONE: typeof CHANGES = [
  ["kept", "Kept your changes to"],
  ["withheld", "Left out what you had removed:"],
  ["spared", "Kept what the backup had deleted:"],
];

/** The sentences of the last restore's report, until it is dismissed. */
const shown = signal(readNote("localStorage", KEY));
let isFresh = false;

function show(text?: string): void {
  shown.value = text;
  writeNote("localStorage", KEY, text);
}

function inWords(tally: Tally): string {
  const kinds = Object.entries(tally).map(([noun, { count, names }]) => {
    const more = count > names.length ? ` and ${grouped(count - names.length)} more` : "";
    const comma = names.some((name) => name.includes(",")) ? "; " : ", ";
    return plural(count, noun) + (names.length ? ` (${names.join(comma)}${more})` : "");
  });
  return kinds.join(", ").replace(/\s+/g, " ");
}

export function showReport(report: Report, damaged: number): void {
  const tell = (fates: typeof CHANGES) =>
    fates.flatMap(([fate, opening, ending = ""]) =>
      report[fate] ? `${opening} ${inWords(report[fate])}. ${ending}`.trim() : [],
    );
  const changes = tell(CHANGES);
  const lines = [
    ...(changes.length ? changes : ["Nothing new to add."]),
    ...tell(LEFT_ALONE),
    report.shelved &&
      `Recently deleted holds the other version of ${inWords(report.shelved)} for ${KEPT_DAYS} days.`,
    damaged && `Skipped ${plural(damaged, "damaged record")}.`,
  ];
  isFresh = true;
  show(lines.filter(Boolean).join("\n"));
}

export function RestoreReport(): VNode | null {
  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    if (isFresh) section.current?.scrollIntoView({ block: "nearest" });
    isFresh = false;
  });
  if (!shown.value) return null;
  return (
    <section class="restore-report" aria-label="Restore report" ref={section}>
      <h3>Backup restored</h3>
      <output>
        {shown.value.split("\n").map((line) => (
          <span key={line}>{line} </span>
        ))}
      </output>
      <button type="button" onClick={() => show()}>
        Dismiss
      </button>
    </section>
  );
}
