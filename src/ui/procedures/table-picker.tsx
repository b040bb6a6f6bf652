import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { library } from "../../app/library.ts";
import type { Procedure } from "../../engine/procedure/procedure.ts";
import { matcher } from "../controls/search.tsx";
import { type Offer, TablePicker as Picker } from "../tables/table-picker.tsx";
import { choicesIn } from "./names.ts";

/** "(terrain) beasts", where there are Forest beasts and Swamp beasts. */
function families({ steps }: Procedure): Offer[] {
  return choicesIn(steps).flatMap(({ name: choice, options }) => {
    const found = new Map<string, string[]>();
    for (const { name } of library.value.all()) {
      const option = options.find((word) => ` ${name} `.toLowerCase().includes(` ${word.toLowerCase()} `));
      const at = option ? name.toLowerCase().indexOf(option.toLowerCase()) : -1;
      if (!option || at < 0) continue;
      const family = `${name.slice(0, at)}(${choice})${name.slice(at + option.length)}`;
      found.set(family, [...(found.get(family) ?? []), name]);
    }
    return [...found]
      .filter(([, members]) => members.length > 1)
      .map(([name, members]) => ({ name, detail: members.slice(0, 3).join(", ") }));
  });
}

interface Props {
  procedure: Procedure;
  onPick(table: { id?: string; name: string }): void;
  onCancel(): void;
}

export function TablePicker({ procedure, ...handlers }: Props): VNode {
  const named = useMemo(() => families(procedure), [procedure.id]);
  function offers(query: string, found: unknown[]): Offer[] {
    const matching = named.filter(({ name }) => matcher(query)(name));
    return matching.length || found.length
      ? matching
      : [{ name: query, detail: "No such table yet. Link to it, and make it later." }];
  }
  return (
    <Picker
      near={procedure.collection}
      accepts={({ id }) => id !== procedure.id}
      offers={offers}
      {...handlers}
    />
  );
}
