// What the player types on something that a roll left outlasts a correction of that roll, and Undo.
import type { Kept } from "../engine/scene.ts";
import type { Amendment } from "../storage/entry.ts";

const FIELDS = ["label", "detail", "level"] as const;

function amend(kept: Kept, { field, was, now }: Amendment): Kept {
  if ((kept[field] ?? "") === (was ?? "")) return { ...kept, [field]: now };
  if (typeof now !== "string") return kept;
  // The roll now leaves something else. Its own words stand, and the player's follow them.
  const typed = (
    field === "detail" && now.startsWith(`${was ?? ""}`) ? now.slice(`${was ?? ""}`.length) : now
  ).trim();
  return kept.detail?.includes(typed) ? kept : { ...kept, detail: `${kept.detail ?? ""} ${typed}`.trim() };
}

/** What a roll leaves, as the player had amended it. An amendment whose thing is gone goes to the first. */
export function amended(rolled: Kept[], amendments: Amendment[] = []): Kept[] {
  const isOrphan = ({ kept }: Amendment) => !rolled.some(({ id }) => id === kept);
  // Details go first, since a name that no longer fits is added to them.
  const inOrder = amendments.toSorted((a, b) => Number(b.field === "detail") - Number(a.field === "detail"));
  return rolled.map((kept, index) =>
    inOrder.filter((one) => one.kept === kept.id || (!index && isOrphan(one))).reduce(amend, kept),
  );
}

/** The earlier amendments, with any that have been made on the caster since. */
export function amendmentsIn(present: Kept[], rolled: Kept[], earlier: Amendment[] = []): Amendment[] {
  const fresh = amended(rolled, earlier).flatMap((given, index) => {
    const now = present.find(({ id }) => id === given.id) ?? given;
    return FIELDS.filter((field) => (now[field] ?? "") !== (given[field] ?? "")).map(
      (field): Amendment => ({ kept: given.id, field, was: rolled[index]?.[field], now: now[field] }),
    );
  });
  const isReplaced = ({ kept, field }: Amendment) =>
    fresh.some((one) => one.kept === kept && one.field === field);
  return [...earlier.filter((one) => !isReplaced(one)), ...fresh];
}
