import type { VNode } from "preact";
import type { ListedCollection } from "../../app/collections.ts";

/** Whose work a collection is, and on what terms. */
export function Credit({ collection }: { collection: ListedCollection }): VNode | null {
  const { credit, licence, licenceUrl, note } = collection;
  if (!credit && !licence && !note) return null;
  return (
    <small class="credit">
      {credit}
      {credit && licence && " · "}
      {licenceUrl ? (
        <a href={licenceUrl} target="_blank" rel="noreferrer">
          {licence}
        </a>
      ) : (
        licence
      )}
      {(credit || licence) && note && " · "}
      {note}
    </small>
  );
}
