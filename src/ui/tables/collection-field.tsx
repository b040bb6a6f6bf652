import type { VNode } from "preact";
import { moveTo } from "../../app/collection-edits.ts";
import { collections } from "../../app/collections.ts";
import type { Listing } from "../../tables/links.ts";
import { attempt } from "../shell/toast.tsx";

interface Props {
  label: string;
  value: string;
  except?: string;
  onChange(id: string): void;
}

export function CollectionSelect({ label, value, except, onChange }: Props): VNode {
  const own = [...collections.value.values()].filter(({ id, isOwn }) => isOwn && id !== except);
  return (
    <label class="field">
      {label}
      <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {own.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

/** Shows which collection a table or procedure is in, and moves it, if there is another. */
export function CollectionField({ item }: { item: Listing }): VNode | null {
  if (![...collections.value.values()].some(({ id, isOwn }) => isOwn && id !== item.collection)) return null;
  return (
    <CollectionSelect
      label="Collection"
      value={item.collection}
      onChange={(id) => attempt(moveTo(id, [item]))}
    />
  );
}
