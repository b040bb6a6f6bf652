import { countHistory } from "../storage/history-pages.ts";
import { type Evening, readLog } from "./evenings.ts";
import { eveningMarkdown, rollMarkdown, titleMarkdown } from "./log-markdown.ts";
import { matcherFor } from "./search-history.ts";

/** An evening is the latest one, or the one before the roll with the id `after`. */
export type Scope =
  | { kind: "evening"; after?: string }
  | { kind: "pinned" }
  | { kind: "search"; query: string };

export interface Log {
  markdown: Blob;
  count: number;
  /** The latest evening in it. */
  evening?: Evening;
  /** For an evening: the scope of the one before, if there is one. */
  earlier?: Scope;
}

function titleOf(scope: Scope): string {
  if (scope.kind === "search") return `Fizzle log: “${scope.query}”`;
  return scope.kind === "pinned" ? "Fizzle log: pinned rolls" : "Fizzle log";
}

/** Works a batch at a time. It gives nothing once `carryOn`, which is told how far it has come, says no. */
export async function writeLog(
  scope: Scope,
  carryOn: (fraction: number) => boolean = () => true,
): Promise<Log | undefined> {
  const matches = matcherFor(scope.kind === "search" ? scope.query : "");
  const total = await countHistory();
  // Each batch becomes a Blob at once: a whole campaign as one string would hold up the page.
  const evenings = new Map<Evening, Blob[]>();
  let [count, seen] = [0, 0];
  let [only, lastId, earlier]: [Evening?, string?, Scope?] = [];
  for await (const batch of readLog(scope.kind === "evening" ? scope.after : undefined)) {
    const texts = new Map<Evening, string>();
    for (const { entry, evening } of batch) {
      if (scope.kind === "evening") only ??= evening;
      if (only && evening !== only) earlier = { kind: "evening", after: lastId };
      else if (scope.kind === "pinned" ? entry.pinned : matches(entry)) {
        texts.set(evening, rollMarkdown(entry) + (texts.get(evening) ?? ""));
        lastId = entry.id;
        count++;
      }
    }
    for (const [evening, text] of texts)
      evenings.set(evening, [new Blob([text]), ...(evenings.get(evening) ?? [])]);
    seen += batch.length;
    if (!carryOn(Math.min(1, seen / (total || 1)))) return;
    if (earlier) break;
  }
  const body = [...evenings].reverse().flatMap(([evening, rolls]) => [eveningMarkdown(evening), ...rolls]);
  const markdown = new Blob([titleMarkdown(titleOf(scope)), ...body], { type: "text/plain" });
  return { markdown, count, evening: [...evenings.keys()][0], earlier };
}
