import { expect, test } from "vitest";
import { withKey } from "../../src/dice/formula-keys.ts";

test.each([
  ["d20 (level)", "1d20 + (level)"],
  ["d20 d6", "1d20 + 1d6"],
  ["(level) 2", "(level) + 2"],
  ["(level) (risk)", "(level) + (risk)"],
  ["(speed) d6", "(speed)d6"],
  ["d (level) d6", "1d(level) + 1d6"],
  ["1 2 d 1 0 − (level)", "12d10 - (level)"],
])("the keys %s write %s", (keys, formula) => {
  expect(keys.split(" ").reduce((written, key) => withKey(written, key), "")).toBe(formula);
});
