// Merges two versions of one record, so that what either side typed can still be seen.
import { advance, clocksOf, hasSeen } from "../clocks.ts";
import { fingerprint } from "../fingerprint.ts";
import { type Outline, OWN, outlineOf } from "../outline.ts";
import type { Records, Store } from "../records.ts";
import { same } from "../same.ts";
import { restamp } from "../stamp.ts";
import { assemble } from "./assemble.ts";
import { joinText, SEPARATORS } from "./join-text.ts";
import { type Clash, isBlank, isLater, mergeOutlines, type Side } from "./outlines.ts";

export interface Version<S extends Store> {
  record: Records[S];
  onceHad?: ReadonlySet<string>;
}

export interface Merger<S extends Store> {
  /** This device's own record, if the other adds nothing to it. */
  record: Records[S];
  outline: Outline;
  mine: Side;
  theirs: Side;
  /** Clashes of names and notes, which now hold both versions. */
  joined: Clash[];
  /** Clashes of numbers and choices, where only the later stands. */
  overruled: Clash[];
  /** A table or procedure with the rows or steps that lost a clash. */
  otherVersion?: Records[S];
}

/** Two versions of these cannot be read as one. */
const isWording = ({ field }: Clash): boolean => field === "words" || field === "body";

const sideOf = <S extends Store>(store: S, { record, onceHad = new Set() }: Version<S>): Side => ({
  outline: outlineOf(store, record),
  clocks: clocksOf(record),
  onceHad,
});

function withValues(outline: Outline, clashes: Clash[], valueFor: (clash: Clash) => unknown): Outline {
  const changed = new Map(outline);
  for (const clash of clashes)
    changed.set(clash.item, { ...changed.get(clash.item), [clash.field]: valueFor(clash) });
  return changed;
}

const withRowsOf = (outline: Outline, { outline: source }: Side): Outline =>
  new Map(source).set(OWN, { ...outline.get(OWN), dice: source.get(OWN)?.dice });

const isSameOutline = (a: Outline, b: Outline): boolean => same([...a], [...b]);

export function mergeRecords<S extends Store>(store: S, here: Version<S>, there: Version<S>): Merger<S> {
  const [mine, theirs] = [sideOf(store, here), sideOf(store, there)];
  const merged = mergeOutlines(mine, theirs);
  const build = (outline: Outline) => assemble(store, outline, [here.record, there.record]);
  const clashes = merged.clashes.filter(({ lost }) => !isBlank(lost));
  const joined = clashes.filter(({ field }) => SEPARATORS.has(field));
  let overruled = clashes.filter((clash) => !SEPARATORS.has(clash.field) && !isWording(clash));
  let outline = withValues(merged.outline, joined, ({ item, field, lost }) =>
    joinText(`${merged.outline.get(item)?.[field]}`, `${lost}`, `${SEPARATORS.get(field)}`),
  );

  const reworded = clashes.filter(isWording);
  let other = reworded.length ? withValues(outline, reworded, ({ lost }) => lost) : undefined;
  // Version 1 rows took their ids from their totals, so between strangers one id may not mean one row.
  const areStrangers =
    !hasSeen(mine.clocks, theirs.clocks.first) && !hasSeen(theirs.clocks, mine.clocks.first);
  if (other && store === "tables" && areStrangers) {
    const [later, earlier] = isLater(theirs.clocks.first, mine.clocks.first)
      ? [theirs, mine]
      : [mine, theirs];
    [outline, other] = [withRowsOf(outline, later), withRowsOf(outline, earlier)];
    overruled = overruled.filter(({ item, field }) => item === OWN && field !== "dice");
  }

  const built = build(outline);
  outline = outlineOf(store, built);
  const tied = merged.clashes.filter(({ isTied }) => isTied);
  const won = withValues(merged.outline, tied, () => Number.NaN);
  const clocks = isSameOutline(won, outline) ? merged.clocks : advance(merged.clocks, won, outline);
  const isUnchanged = same(clocks, mine.clocks) && isSameOutline(outline, mine.outline);
  const otherVersion = other && {
    ...build(other),
    id: `${built.id}-${fingerprint(JSON.stringify([...other]))}`,
    name: `${other.get(OWN)?.name} (other version)`,
  };
  return {
    record: isUnchanged ? here.record : restamp(built, clocks),
    outline,
    mine,
    theirs,
    joined,
    overruled,
    otherVersion: otherVersion && restamp(otherVersion),
  };
}
