// What a caster keeps: adding by hand, editing, removing, and the scores that it changes.
import { rollRow } from "../engine/fill-text.ts";
import type { KeptKind, Rule } from "../engine/rule.ts";
import { run } from "../engine/run.ts";
import type { Kept } from "../engine/scene.ts";
import type { Refusal } from "../storage/change.ts";
import { secureRandom } from "../storage/ids.ts";
import { hold } from "../storage/memory.ts";
import type { Caster, Entry } from "../storage/records.ts";
import { commit } from "../storage/sync.ts";
import { nameKey } from "../tables/links.ts";
import { type Row, sourceOf, type Table } from "../tables/table.ts";
import { shortName, splitName } from "../tables/text.ts";
import { casterGone } from "./consequences.ts";
import { type Deletion, discard, takeItems } from "./deleted.ts";
import { findTable, library } from "./library.ts";
import { editItem, editList } from "./lists.ts";
import { ENTRY_GONE } from "./revising.ts";
import { readValue, writeValue } from "./setup.ts";

type Words = Pick<Kept, "label" | "detail" | "level" | "row" | "source">;

/** A row as a roll would have left it, with its dice thrown and its links followed. */
export function keptFromRow(table: Table, row: Row): Words {
  const rule: Rule = {
    id: "",
    title: table.name,
    inputs: [],
    resolve: (roller, scene) => roller.say(rollRow(roller, scene, table, row)),
  };
  const scene = { values: {}, kept: [], library: library.value, slots: {}, drawn: () => new Set<string>() };
  const [label, detail] = splitName(run(rule, scene, { random: secureRandom }).result.headline);
  return { label, detail, row: row.min, source: sourceOf(table, row) };
}

/** A name that is typed, and is a row's, counts as that row. */
function withRowNamed(kind: KeptKind, kept: Kept): Kept {
  const table = kept.source ? undefined : findTable(kind.rolledOn ?? "");
  const row = table?.rows.find((row) => nameKey(shortName(row)) === nameKey(kept.label));
  if (!table || !row) return kept;
  const rolled = keptFromRow(table, row);
  return { ...kept, ...rolled, detail: kept.detail || rolled.detail };
}

export function addKept(casterId: string, kind: KeptKind, typed: Kept): Refusal {
  const kept = withRowNamed(kind, { ...typed, heading: kind.title });
  return commit((ledger) => editList(ledger, "kept", casterId, (all) => [...all, kept]));
}

export const editKept = (casterId: string, id: string, changes: Partial<Words>): Refusal =>
  commit((ledger) => editItem(ledger, "kept", casterId, id, (kept) => ({ ...kept, ...changes })));

export const removeKept = (caster: Caster, { id, kind, label }: Kept): Deletion =>
  discard(kind, `${label} (${caster.name})`, takeItems("kept", caster.id, [id]));

/** Changes a score because of something that a roll left. It goes back if that does. */
export function setScoreBecause(entry: Entry, because: Kept, value: number): Refusal {
  const { id } = hold(entry);
  const home = { store: "casters", id: `${entry.caster?.id}`, key: `${because.affects}` } as const;
  return commit((ledger) => {
    const stored = ledger.get("history", id);
    if (!stored || stored.undone) return ENTRY_GONE;
    if (!ledger.get("casters", home.id)) return casterGone(entry);
    const all = stored.adjustments ?? [];
    const earlier = all.find((one) => one.because && one.key === home.key);
    const before = earlier ? earlier.before : readValue(ledger.get, home);
    const adjustment = { ...home, before, after: value, because: because.id };
    writeValue(ledger, home, value);
    ledger.put("history", { ...stored, adjustments: [...all.filter((one) => one !== earlier), adjustment] });
  });
}
