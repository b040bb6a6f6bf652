// The lines of the library's lists.
import { batch } from "@preact/signals";
import type { VNode } from "preact";
import { collectionName, type Item, type ListedCollection, ruleIdOf } from "../../app/collections.ts";
import { plural } from "../../dice/wording.ts";
import { shortDie } from "../../tables/review.ts";
import { plainDice } from "../../tables/text.ts";
import { Icon } from "../controls/icon.tsx";
import { rollOnScreen } from "../roll/links.ts";
import { go } from "../shell/router.ts";

const dotted = (...parts: unknown[]): string => parts.filter(Boolean).join(" · ");

/** Opens the roll screen of a table or procedure, and rolls it. */
export function openAndRoll(id: string): void {
  batch(() => {
    go(ruleIdOf(id));
    rollOnScreen(ruleIdOf(id));
  });
}

export const pathTo = (id: string): string =>
  ruleIdOf(id).startsWith("procedure/") ? ruleIdOf(id) : `tables/${id}`;

export const sizeOf = ({ die, count }: Pick<Item, "die" | "count">): string =>
  die ? dotted(shortDie(plainDice(die)), plural(count, "row")) : dotted("Procedure", plural(count, "step"));

/** Enough to tell it from its namesakes. */
export const whereabouts = (item: Item): string =>
  dotted(collectionName(item.collection), item.section ?? sizeOf(item));

export function countsIn(items: { die?: string }[]): string {
  const tables = items.filter(({ die }) => die).length;
  const procedures = items.length - tables;
  return dotted(tables && plural(tables, "table"), procedures && plural(procedures, "procedure")) || "Empty";
}

export function ItemLine({ item, saysWhere }: { item: Item; saysWhere?: boolean }): VNode {
  const { id, name, die, section } = item;
  return (
    <div class="item row">
      <a class="entry grow" href={`#/${die ? "tables" : "procedure"}/${id}`}>
        <b>{name} </b>
        <small>{saysWhere ? whereabouts(item) : dotted(section, sizeOf(item))}</small>
      </a>
      <button
        type="button"
        class="icon-button accent"
        aria-label={`Roll ${name}`}
        onClick={() => openAndRoll(id)}
      >
        <Icon name="die" />
      </button>
    </div>
  );
}

export function CollectionLine({ collection }: { collection: ListedCollection }): VNode {
  const { id, name, items, credit } = collection;
  return (
    <a class="item entry leads-on" href={`#/collections/${id}`}>
      <b>{name} </b>
      <small>{dotted(countsIn(items), credit)}</small>
      <Icon name="next" />
    </a>
  );
}
