// Adding, moving and indenting steps. A step takes along the steps that belong to it.
import { endOfBlock, MAX_DEPTH, type Step } from "./procedure.ts";
import { kindOf } from "./step-form.ts";

const isOneOf =
  (...kinds: string[]) =>
  (step: Step | undefined): boolean =>
    !!step && kinds.includes(kindOf(step));

const isInput = isOneOf("ask", "choice", "score", "count");
const startsBranching = isOneOf("if", "check");
const continuesBranching = isOneOf("otherwise", "otherwise-if");
const canBeContinued = isOneOf("if", "check", "otherwise-if");

/** The deepest that a step can be, straight below this one. */
const depthBelow = (step: Step | undefined): number =>
  Math.min(MAX_DEPTH, (step?.depth ?? 0) + Number(startsBranching(step) || continuesBranching(step)));

const shifted = (steps: Step[], by: number): Step[] =>
  steps.map((step) => ({ ...step, depth: step.depth + by }));

/** An If moves with its Otherwise. */
function endOfGroup(steps: Step[], place: number): number {
  let end = endOfBlock(steps, place);
  const step = steps[place];
  while (startsBranching(step) && steps[end]?.depth === step?.depth && continuesBranching(steps[end]))
    end = endOfBlock(steps, end);
  return end;
}

/** The nearest If or Check, at or around this place, that an Otherwise could follow. */
function openBranchAt(steps: Step[], from: number): number | undefined {
  let depth = Infinity;
  for (let place = from, step = steps[place]; step; step = steps[--place]) {
    if (step.depth < depth && canBeContinued(step)) return place;
    depth = Math.min(depth, step.depth);
  }
}

/** Puts a new step where it is most likely wanted: below the step at `after`, or else at the end. */
export function withStep(steps: Step[], step: Step, after: number = steps.length - 1): Step[] {
  const at = (place: number, depth: number) => steps.toSpliced(place, 0, { ...step, depth });
  if (isInput(step)) return at(steps.findLastIndex(isInput) + 1, 0);
  const branch = continuesBranching(step) ? openBranchAt(steps, after) : undefined;
  if (branch !== undefined) return at(endOfBlock(steps, branch), steps[branch]?.depth ?? 0);
  const above = steps[after];
  const isLast = after === steps.length - 1 && depthBelow(above) === above?.depth;
  return at(after + 1, isLast && startsBranching(step) ? 0 : depthBelow(above));
}

/** The steps that belonged to it stay, one level out. */
export function withoutStep(steps: Step[], place: number): Step[] {
  const end = endOfBlock(steps, place);
  return steps.toSpliced(place, end - place, ...shifted(steps.slice(place + 1, end), -1));
}

export type Move = "up" | "down" | "out" | "in";

/** How deep a step may be between two others, without taking the lower one from where it belongs. */
function room(step: Step, above: Step | undefined, below: Step | undefined): [least: number, most: number] {
  const most = depthBelow(above);
  const partsBranches = continuesBranching(below) && !continuesBranching(step);
  return [Math.min(most, (below?.depth ?? 0) + Number(partsBranches)), most];
}

/** Undefined if the step cannot go that way. */
export function moved(steps: Step[], place: number, move: Move): Step[] | undefined {
  const step = steps[place];
  if (!step) return;
  const group = steps.slice(place, endOfGroup(steps, place));
  const rest = steps.toSpliced(place, group.length);
  function put(to: number, depth: number): Step[] | undefined {
    const placed = shifted(group, depth - (step as Step).depth);
    const fits = to >= 0 && to <= rest.length && depth >= 0 && placed.every((one) => one.depth <= MAX_DEPTH);
    return fits ? rest.toSpliced(to, 0, ...placed) : undefined;
  }
  if (move === "in") return step.depth < depthBelow(rest[place - 1]) ? put(place, step.depth + 1) : undefined;
  if (move === "out") {
    // It leaves its branch at the end, so that the steps below it stay in theirs.
    const isInside = (other?: Step) =>
      !!other && (other.depth >= step.depth || (other.depth === step.depth - 1 && continuesBranching(other)));
    let to = place;
    while (isInside(rest[to]) && step.depth <= depthBelow(rest[place - 1])) to++;
    return put(to, step.depth - 1);
  }
  if (continuesBranching(step)) {
    const above = rest.slice(0, place).findLastIndex(({ depth }) => depth <= step.depth);
    const neighbour = rest[move === "up" ? above : place];
    if (continuesBranching(neighbour) && neighbour?.depth === step.depth)
      return put(move === "up" ? above : endOfBlock(rest, place), step.depth);
  }
  const to = place + (move === "up" ? -1 : 1);
  const [least, most] = room(step, rest[to - 1], rest[to]);
  return put(to, Math.max(least, Math.min(most, step.depth)));
}
