import { onOneLine, splitName } from "../tables/text.ts";
import type { Result } from "./result.ts";

type Shown = Pick<Result, "tone" | "kicker" | "headline" | "parts">;

const midSentence = (text: string): string => text.replace(/^(?:It|You|A)\b/, (word) => word.toLowerCase());

/** A number says nothing without its label, unless that is only a draw's place. */
export const withLabel = (label: string, name: string): string =>
  /^−?\d[\d,]*$/.test(name) && !/\d$/.test(label) ? `${label} ${name}` : name;

/** A result in one line that says how it came about: "Mishap: Wounded, Hand, 12 damage". */
export function summaryOf({ tone, kicker, headline, parts }: Shown, title: string): string {
  // The kicker of a good or plain result is a title or a verdict, and explains nothing.
  const causes = (tone === "bad" || kicker.includes(" · ") ? kicker.split(" · ") : []).filter(
    (cause) => cause !== title && !headline.startsWith(cause),
  );
  const details = (causes.length ? [] : parts).flatMap(({ label, text }) => {
    const [name] = splitName(text);
    const words = withLabel(label, name);
    return headline.includes(words) || headline === name ? [] : words;
  });
  const [first = "", ...rest] = [...causes, causes.length ? midSentence(headline) : headline, ...details]
    .filter(Boolean)
    .map((text, index, { length }) => onOneLine(index < length - 1 ? text.replace(/\.$/, "") : text));
  // A labelled number that leads is one of a list, and no heading for the rest.
  const isList =
    !causes.length &&
    parts[0] &&
    headline !== parts[0].text &&
    headline === withLabel(parts[0].label, parts[0].text);
  return rest.length ? `${first}${isList ? "," : ":"} ${rest.join(", ")}` : first;
}
