import "fake-indexeddb/auto";
import { afterAll, expect, test } from "vitest";
import { bundled } from "../../src/app/bundled.ts";
import { entryOn } from "../../src/app/card.ts";
import { bringBack } from "../../src/app/deleted.ts";
import { nameOf } from "../../src/app/library.ts";
import {
  addStep,
  deleteStep,
  followRename,
  moveStep,
  problemsIn,
  writeStep,
} from "../../src/app/procedure-steps.ts";
import { BLANK, TEMPLATES } from "../../src/app/procedure-templates.ts";
import {
  asText,
  discardText,
  problemsInText,
  saveText,
  textDraftOf,
  typeText,
} from "../../src/app/procedure-text.ts";
import { trialScene, tryOut } from "../../src/app/procedure-trial.ts";
import {
  addProcedure,
  canUndoEdit,
  closeProcedure,
  copyProcedure,
  deleteProcedure,
  findProcedure,
  renameProcedure,
  undoEdit,
} from "../../src/app/procedures.ts";
import { roll } from "../../src/app/rolling.ts";
import { ruleFor } from "../../src/app/rules.ts";
import { writeSteps } from "../../src/engine/procedure/write-steps.ts";
import { withDatabase } from "../../src/storage/database.ts";
import { recallAll } from "../../src/storage/memory.ts";
import { openProcedure } from "../../src/storage/packing.ts";
import { otherTabs, sync } from "../../src/storage/sync.ts";
import { examples, exampleTables } from "../support/examples.js";
import { procedure, saved } from "../support/play.js";

const shipped = saved(examples[4], ...exampleTables);
bundled.value = new Map(shipped.map((item) => [item.id, { ...item, collection: "shipped" }]));
afterAll(() => otherTabs.close());

const made = (name, ...lines) => addProcedure(procedure(name, ...lines));
const textOf = (id) => writeSteps(findProcedure(id).steps, nameOf);
const problemsOf = (id) => [...problemsIn(findProcedure(id))];
const say = (body) => ({ kind: "say", name: "", body });

async function stored(store, id) {
  await sync();
  return withDatabase((database) => database.get(store, id));
}

test("a procedure that is built step by step rolls", async () => {
  const id = addProcedure(BLANK);
  addStep(id, "a", { kind: "if", name: "", body: "100%" });
  addStep(id, "b", say("Certain"));
  addStep(id, "c", { kind: "otherwise", name: "", body: "" });
  expect(textOf(id)).toBe("- If 100%:\n  - Say: Certain\n- Otherwise:");
  await roll(`procedure/${id}`);
  expect(entryOn(`procedure/${id}`).result.headline).toBe("Certain");
});

test("a step with a mistake is stored as it was typed, and the roll names it", async () => {
  const id = made("Faulty", "Say: A");
  addStep(id, "a", { kind: "roll", name: "cast", body: "2d" });
  expect(writeSteps(openProcedure(await stored("procedures", id)).steps)).toBe("- Say: A\n- Roll cast: 2d");
  expect(await roll(`procedure/${id}`)).toMatch(/^“Faulty” has a mistake at step 2/);
});

test("Undo takes back one step's typing at once, then the edit before", () => {
  const id = made("Undone", "Say: A", "Stop");
  moveStep(id, "s1", "up");
  addStep(id, "a", say(""));
  for (const body of ["B", "Bo", "Boo"]) writeStep(id, "a", say(body));
  undoEdit(id);
  expect(textOf(id)).toBe("- Stop\n- Say: A");
  undoEdit(id);
  expect([textOf(id), canUndoEdit(id)]).toEqual(["- Say: A\n- Stop", false]);
});

test("the steps that use a name follow it, and plain words do not", () => {
  const lines = [
    "Count risk: start 1",
    "If 1d20 <= (Risk):",
    "  Say: (risk) [[Gems + (risk)]]",
    "Set risk: (risk) + 1",
  ];
  const id = made("Renamed", ...lines);
  for (const name of ["", "doom"]) writeStep(id, "s0", { kind: "count", name, body: "start 1" });
  followRename(id, "s0", "risk");
  expect(textOf(id)).toBe(
    "- Count doom: start 1\n- If 1d20 <= (doom):\n  - Say: (risk) [[Gems + (doom)]]\n- Set doom: (doom) + 1",
  );
});

test("a link follows a renamed procedure, even one that was made after it", () => {
  const outer = made("Outer", "Then: [[Inner]]");
  renameProcedure(made("Inner", "Say: A"), "Core");
  expect([textOf(outer), problemsOf(outer)]).toEqual(["- Then: [[Core]]", []]);
});

test("missing tables and circles are shown at their steps", () => {
  made("Pong", "Back: [[Ping]]");
  const id = made(
    "Ping",
    "Ask terrain: Swamp, Moon",
    "A: [[(terrain) beasts]]",
    "B: [[Nowhere]]",
    "C: [[Pong]]",
  );
  expect(problemsOf(id)).toEqual([
    [1, "There is no table called “Moon beasts” yet."],
    [2, "There is no table called “Nowhere” yet."],
    [3, "These procedures roll each other in a circle: “Ping” → “Pong” → “Ping”."],
  ]);
});

test("the 201st step is refused", () => {
  const id = made("Long", ...Array(200).fill("Stop"));
  expect(addStep(id, "a", say("A"))).toBe("A procedure has at most 200 steps.");
});

test("typed text waits as a draft, names its bad lines, and is saved with them", async () => {
  const id = made("Typed", "Say: A");
  const text = "\n## Procedure: Retyped\n\n* say: B\n* If 1d6 >\n";
  typeText(id, text);
  expect([(await stored("drafts", `procedure/${id}`)).text, textOf(id)]).toEqual([text, "- Say: A"]);
  expect(problemsInText(findProcedure(id), text)).toEqual([expect.stringMatching(/^Line 5: Give a total/)]);
  saveText(findProcedure(id));
  expect(asText(findProcedure(id))).toBe("## Procedure: Retyped\n- Say: B\n- If 1d6 >\n");
  expect(textDraftOf(id)).toBeUndefined();
});

test("text with too many steps stays a draft, and one that is given up can come back", async () => {
  const id = made("Overlong", "Say: A");
  const text = "Stop\n".repeat(300);
  typeText(id, text);
  expect(saveText(findProcedure(id))).toBe("A procedure has at most 200 steps.");
  await bringBack(discardText(findProcedure(id)).id);
  expect([textDraftOf(id), textOf(id)]).toEqual([text, "- Say: A"]);
});

test("deleted steps and a deleted procedure come back from Recently deleted", async () => {
  const id = made("Pruned", "Say: A", "Say: B");
  for (const step of ["s0", "s1"]) deleteStep(id, step);
  const versions = recallAll("deleted").filter(({ name }) => name === "Pruned (earlier version)");
  expect(versions).toHaveLength(1);
  await bringBack(versions[0].id);
  const deletion = deleteProcedure(findProcedure(id));
  expect(findProcedure(id)).toBeUndefined();
  await bringBack(deletion.id);
  expect(textOf(id)).toBe("- Say: A\n- Say: B");
});

test("a copy of a bundled procedure is the player's own, with the same links", () => {
  const copy = findProcedure(copyProcedure(findProcedure("t0")));
  expect(copy).toMatchObject({ name: "Hoard (house)", collection: "own", steps: shipped[0].steps });
});

test("a template gets a free name, and only an untouched blank is not kept", () => {
  const ids = [TEMPLATES[0], TEMPLATES[0], BLANK].map((template) => addProcedure(template));
  ids.forEach(closeProcedure);
  expect(ids.map(nameOf)).toEqual(["House mishap", "House mishap 2", undefined]);
});

test("a trial asks nothing, and keeps its dice through an edit", () => {
  const id = made("Tried", "Score save: 2 to 20", "Gold: [[1d1000]]", "Check Save: 1d20 >= (save)");
  const trial = (answers) => {
    const rule = ruleFor(findProcedure(id));
    return tryOut(rule, trialScene(rule, {}), answers);
  };
  const before = trial();
  addStep(id, "a", { kind: "part", name: "Silver", body: "[[1d1000]]" }, "s0");
  const after = trial(before.answers);
  expect(before.result.prompt).toBeUndefined();
  expect(after.result.parts[1]).toEqual(before.result.parts[0]);
});
