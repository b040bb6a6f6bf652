import type { VNode } from "preact";
import { headlineOf, kickerOf, spoken } from "../../app/entry-words.ts";
import { diceInWords } from "../../dice/sums.ts";
import type { Prompt } from "../../engine/result.ts";
import type { Entry } from "../../storage/records.ts";

const LONG_HEADLINE = 44;

/** A modifier of 0 is not worth saying. */
const asThrow = (dice: string): string =>
  diceInWords(spoken(dice).replace(/ ?[-+] ?0$/, "")).replaceAll("-", "−");

function askedIn(prompt: Prompt): string[] {
  if (prompt.kind === "dice")
    return [
      `For: ${prompt.name}`,
      ...(prompt.refused === undefined ? [] : [`${prompt.refused} does not count here, so throw again.`]),
    ];
  const { stake, dice, needs } = prompt;
  return dice ? [stake, `Throw ${[asThrow(dice), needs].filter(Boolean).join(", ")}.`] : [stake];
}

/** What to read aloud, or what the roll is waiting for. */
export function Words({ entry, withTitle }: { entry: Entry; withTitle?: boolean }): VNode {
  const { prompt, lines } = entry.result;
  const headline = headlineOf(entry);
  const size = headline.length > LONG_HEADLINE ? "long" : /^[−\d,]{1,7}$/.test(headline) ? "number" : "";
  return (
    <>
      <p class="kicker" key={entry.id}>
        {kickerOf(entry, withTitle)}{" "}
      </p>
      <h2 class={size}>{headline} </h2>
      {(prompt ? askedIn(prompt) : lines).map((line, index) => (
        <p key={index}>{line} </p>
      ))}
    </>
  );
}
