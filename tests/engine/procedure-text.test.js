import { expect, test } from "vitest";
import { mistakesIn } from "../../src/engine/procedure/mistakes.ts";
import { readSteps } from "../../src/engine/procedure/read-steps.ts";
import { writeSteps } from "../../src/engine/procedure/write-steps.ts";
import { examples } from "../support/examples.js";

const read = (text) => readSteps(text, "s", () => undefined);

test.each(examples)("$name reads back as it was written", ({ text }) => {
  expect(mistakesIn(read(text).steps)).toEqual([]);
  expect(writeSteps(read(text).steps)).toBe(text);
});

test.each([
  ["≥ and ≤", (text) => text.replaceAll(">=", "≥").replaceAll("<=", "≤")],
  ["=> and =<", (text) => text.replaceAll(">=", "=>").replaceAll("<=", "=<")],
  ["stars", (text) => text.replace(/^( *)-/gm, "$1*")],
  ["round bullets", (text) => text.replace(/^( *)- /gm, "$1•\t")],
  ["a word processor's inner bullets", (text) => text.replace(/^( +)- /gm, "$1◦ ")],
  ["numbers", (text) => text.replace(/^( *)-/gm, "$11.")],
  ["no bullets", (text) => text.replace(/^( *)- /gm, "$1")],
  ["no space after a bullet", (text) => text.replace(/^( *)- /gm, "$1-")],
  ["tabs", (text) => text.replace(/^ {2}/gm, "\t")],
  ["four spaces, all indented", (text) => text.replace(/^( *)/gm, "  $1$1")],
  ["no-break spaces", (text) => text.replaceAll(" ", "\u00a0")],
  ["Windows lines, blank lines and spaces at the end", (text) => text.replaceAll("\n", "  \r\n\r\n")],
  [
    "capitals",
    (text) =>
      text.replace(
        /- (Ask|Score|Say|If|Otherwise( if)?|Set|Roll|Keep|Check|Count)\b| (to|has|alike|start|in)\b(?= ?[\d:])/g,
        (word) => word.toUpperCase(),
      ),
  ],
  [
    "small letters",
    (text) =>
      text.replace(/- (Ask|Score|Say|If|Otherwise|Set|Roll|Keep|Check|Count)\b/g, (word) =>
        word.toLowerCase(),
      ),
  ],
  ["else", (text) => text.replaceAll("Otherwise", "Else")],
  ["no closing colons", (text) => text.replace(/:$/gm, "")],
  ["dashes in ranges", (text) => text.replace(/(\d) to (\d)/g, "$1–$2").replace(": -3", ": −3")],
  ["bold labels", (text) => text.replace(/- (\w+):/g, "- **$1:**")],
])("the examples mean the same with %s", (_, retype) => {
  for (const { text } of examples) expect(read(retype(text)).steps).toEqual(read(text).steps);
});

test.each([
  ["Say: Hello\n\nJust words", 3, /label and a colon/],
  ["Ask level: 9 to 1", 1, /lower number first/],
  ["Ask level: 1 to 9, start 12", 1, /from 1 to 9/],
  ["Ask level: some", 1, /range/],
  ["Ask level: 1 to 9\nAsk Level: 1 to 3", 2, /already called/],
  ["Ask level: 1 to 9\nIf 1d20 >= level:", 2, /Put “level” in brackets/],
  ["If 1d20 >= (save):", 1, /Nothing is called \(save\)/],
  ["If 1d20:", 1, /Write it like/],
  ["If 101%:", 1, /at most 100%/],
  ["If 1 in 6: Say: Hello", 1, /next line/],
  ["Say: One\n  Say: Two", 2, /indented/],
  ["Say: One\nOtherwise:", 2, /after an If/],
  ["Ask level: 1 to 9\nSet level: 2", 2, /Only a count/],
  ["Ask way: Up, Down\nIf (way) is Left:", 2, /not among the choices: Up, Down/],
  ["Ask way: Up, Down\nRoll far: (way)d6", 2, /a choice, not a number/],
  ["Roll cast: 4d6kh3\nIf (cast) has 2 alike:", 2, /one set of dice/],
  ["Roll cast: 2d", 1, /sides/],
])("%j is refused at line %i", (text, line, problem) => {
  const { steps, lines } = read(text);
  const [mistake] = mistakesIn(steps);
  expect([lines[mistake.place], mistake.problem]).toEqual([line, expect.stringMatching(problem)]);
});

test("a line that is no step is kept as it was typed", () => {
  expect(writeSteps(read("- If the moon is\n  - whatever").steps)).toBe("- If the moon is\n  - whatever");
});
