// Tracery grammars: each symbol is a list, and #symbol# rolls it.
import * as v from "valibot";
import { interpret } from "../cells/interpret.ts";
import { firmLinkTo } from "../links.ts";
import { onlyReading, type Reading } from "../reading.ts";
import { uncarried } from "../uncarried.ts";

/** A rule may list its forms, the plain one first. */
const ruleShape = v.union([v.string(), v.number(), v.record(v.string(), v.string())]);
const grammarShape = v.record(v.string(), v.union([v.string(), v.array(ruleShape)]));
const plainForm = (rule: v.InferOutput<typeof ruleShape>): string =>
  typeof rule === "object" ? (Object.values(rule)[0] ?? "") : `${rule}`;
type Grammar = v.InferOutput<typeof grammarShape>;

const ACTION = /\[(?:[^[\]]|\[[^[\]]*\])*\]/g;
const TAG = /(?<!\\)#([^#.\s]+(?: [^#.\s]+)?)((?:\.[^#.\s]+)*)#/g;

export function isTracery(data: unknown): data is Grammar {
  if (Array.isArray(data) || !v.is(grammarShape, data)) return false;
  const rules = Object.values(data).flat();
  return rules.some((rule) =>
    [...plainForm(rule).replace(ACTION, "").matchAll(TAG)].some(([, symbol = ""]) =>
      Object.hasOwn(data, symbol),
    ),
  );
}

export function readTracery(grammar: Grammar): Reading {
  const sections = Object.entries(grammar).flatMap(([title, rules]) => {
    const lost: string[] = [];
    const rows = [rules].flat().map((rule) => {
      const text = plainForm(rule)
        .replace(ACTION, (action) => {
          if (!/[:#]/.test(action)) return action;
          lost.push(action);
          return "";
        })
        .replace(TAG, (tag, symbol: string, modifiers: string) => {
          if (modifiers) lost.push(tag);
          const link = firmLinkTo(symbol);
          return `${/\.a\b/.test(modifiers) ? "a " : ""}${link}${/\.s\b/.test(modifiers) ? "s" : ""}`;
        })
        .replace(/\\([#[\]])/g, "$1");
      return { cells: ["1", text] };
    });
    return rows.length ? interpret({ title, rows, numbers: "weights", notes: uncarried(lost) }) : [];
  });
  return onlyReading(sections);
}
