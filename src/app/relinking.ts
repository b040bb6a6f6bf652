// Ties links that lead somewhere by name to what they lead to, before a rename, a move or a copy can mislead them.
import { mapWords } from "../engine/procedure/procedure.ts";
import { isTable, type Rollable } from "../engine/scene.ts";
import { type Change, type Refusal, together } from "../storage/change.ts";
import { memory } from "../storage/memory.ts";
import { openProcedure, openTable, packProcedure, packTable } from "../storage/packing.ts";
import { commit } from "../storage/sync.ts";
import { follow, type Listing, nameKey } from "../tables/links.ts";
import { type Link, mapLinks, type Text } from "../tables/text.ts";
import { library } from "./library.ts";

/** Gives each link the id of what it leads to. With `only`, links to anything else stay as they are. */
export function withBoundLinks<T extends Rollable>(rollable: T, only?: Set<string>): T {
  const bind = <W extends Text>(text: W): W =>
    mapLinks(text, (written): Link => {
      const { link, matches } = follow(written, rollable.collection, library.peek());
      const [target, another] = matches;
      return target && !another && only?.has(target.id) !== false ? { ...link, target: target.id } : written;
    });
  return isTable(rollable)
    ? { ...rollable, rows: rollable.rows.map(bind) }
    : { ...rollable, steps: mapWords(rollable.steps, bind) };
}

/** Rewrites a table or procedure as it is stored. One that comes out the same is left alone. */
export const rewriting =
  (id: string, rewrite: (old: Rollable) => Rollable): Change =>
  ({ get, put }) => {
    const table = get("tables", id);
    const procedure = table ? undefined : get("procedures", id);
    const old = table ? openTable(table) : procedure && openProcedure(procedure);
    const next = old && rewrite(old);
    if (!next || JSON.stringify(next) === JSON.stringify(old)) return;
    if (isTable(next)) put("tables", packTable(next));
    else put("procedures", packProcedure(next));
  };

/** Links that reach these only by name would lose them in a rename or a move, so this comes first. */
export function bindLinksTo(...targets: Pick<Listing, "id" | "name">[]): Refusal {
  const ids = new Set(targets.map(({ id }) => id));
  const words = new Set(targets.map(({ name }) => nameKey(name).match(/[a-z\d]+/)?.[0] ?? ""));
  const mention = new RegExp([...words].join("|"), "i");
  const mayLink = (json: string) => json.includes('"link"') && mention.test(json);
  const linking = [
    ...[...memory.tables.peek().values()].filter(({ rows }) => mayLink(rows)),
    ...[...memory.procedures.peek().values()].filter(({ steps }) => mayLink(steps)),
  ];
  return commit(together(linking.map(({ id }) => rewriting(id, (old) => withBoundLinks(old, ids)))));
}
