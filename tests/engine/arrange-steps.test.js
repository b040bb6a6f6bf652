import { expect, test } from "vitest";
import { moved, withoutStep, withStep } from "../../src/engine/procedure/arrange-steps.ts";
import { readAction, readSteps } from "../../src/engine/procedure/read-steps.ts";
import { formOf, readForm } from "../../src/engine/procedure/step-form.ts";
import { writeSteps } from "../../src/engine/procedure/write-steps.ts";
import { examples } from "../support/examples.js";

const nothing = () => undefined;
const LINES = { I: "If 1 in 2:", E: "Otherwise if 1 in 3:", O: "Otherwise:", N: "Ask n: 1 to 2" };
const lineFor = (letter) => LINES[letter] ?? `Say: ${letter}`;

/** Steps in short: a letter each, with a dot for each level of indentation. */
function stepsOf(short) {
  const lines = short
    .split(" ")
    .map((word) => word.slice(0, -1).replaceAll(".", "  ") + lineFor(word.at(-1)));
  return readSteps(lines.join("\n"), "s", nothing).steps;
}

const expectSteps = (steps, short) =>
  expect(steps && writeSteps(steps)).toBe(short && writeSteps(stepsOf(short)));

test.each([
  ["I", "a", undefined, "I .a"],
  ["I .a", "b", undefined, "I .a .b"],
  ["I .a", "I", undefined, "I .a I"],
  ["I", "I", undefined, "I .I"],
  ["I .a .b c", "O", 1, "I .a .b O c"],
  ["I .I ..a .O ..b", "O", undefined, "I .I ..a .O ..b O"],
  ["N I .a", "N", undefined, "N N I .a"],
  ["I .a O .b", "c", 1, "I .a .c O .b"],
])("to “%s”, adding %s below step %s gives “%s”", (before, letter, after, expected) => {
  expectSteps(withStep(stepsOf(before), readAction(lineFor(letter), nothing), after), expected);
});

test.each([
  ["a b", 1, "up", "b a"],
  ["a b", 0, "up", undefined],
  ["a b", 1, "down", undefined],
  ["a I .b O .c", 0, "down", "I .a .b O .c"],
  ["I .a O .b", 3, "up", "I .a .b O"],
  ["a I .b O .c", 1, "up", "I .b O .c a"],
  ["I .a E .b O .c", 4, "up", "I .a O .c E .b"],
  ["I .a O .c E .b", 2, "down", "I .a E .b O .c"],
  ["I .a b", 2, "in", "I .a .b"],
  ["a b", 1, "in", undefined],
  ["I .a I .b O .c", 2, "in", "I .a .I ..b .O ..c"],
  ["I .a .b O .c d", 1, "out", "I .b O .c a d"],
  ["a", 0, "out", undefined],
  ["a .b .c", 1, "out", "a b .c"],
])("in “%s”, step %i moved %s gives “%s”", (before, place, move, expected) => {
  expectSteps(moved(stepsOf(before), place, move), expected);
});

test("deleting an If keeps its steps", () => {
  expectSteps(withoutStep(stepsOf("I .a .I ..b c"), 0), "a I .b c");
});

test("every step reads back from its fields", () => {
  const { steps } = readSteps(examples.map(({ text }) => text).join("\n"), "s", nothing);
  for (const { id: _, depth: __, ...action } of steps)
    expect(readForm(formOf(action), nothing)).toEqual(action);
});

test.each([
  ["part", "", "[[Gems]]", "Give it a label."],
  ["part", "Loot", "", "Write its text, or pick a table."],
  ["keep", "", "Horns", "Give it a label."],
  ["say", "", "", "Write its text, or pick a table."],
  ["ask", "", "1 to 9", "Give it a name."],
  ["choice", "terrain", "Forest", expect.stringContaining("choices with commas")],
  ["if", "", "1d20 >=", "Give a total on each side of the sign."],
  ["check", "Save", "1d20 >= save", "Put “save” in brackets, like (save)."],
])(
  "a half-written %s step (%j, %j) says what it lacks, and opens as it was left",
  (kind, name, body, problem) => {
    const action = readForm({ kind, name, body }, nothing);
    expect(action).toMatchObject({ kind: "unread", problem });
    expect(formOf(action)).toEqual({ kind, name, body });
  },
);

test("a label never turns its step into another kind", () => {
  expect(readForm({ kind: "part", name: "Roll result", body: "3" }, nothing).problem).toMatch(
    /^“Roll” starts/,
  );
});
