import type { VNode } from "preact";
import { findTable } from "../../app/library.ts";
import { addRow, deleteRow, dropRow, editRow } from "../../app/tables.ts";
import { newId } from "../../storage/ids.ts";
import type { RowDraft } from "../../tables/draft.ts";
import { nextTotal } from "../../tables/row-edits.ts";
import type { Row } from "../../tables/table.ts";
import { shortName } from "../../tables/text.ts";
import { offerUndo } from "../shell/offer-undo.ts";
import { closeSheet, openSheet } from "../shell/sheet.ts";
import { attempt } from "../shell/toast.tsx";
import { RowEditor } from "./row-editor.tsx";

interface Props {
  tableId: string;
  opened: Row;
  /** A new row is in its table only while it has text, so an empty one never changes the die. */
  isNew: boolean;
}

function RowSheet({ tableId, opened, isNew }: Props): VNode {
  const table = findTable(tableId);
  const place = table?.rows.findIndex(({ id }) => id === opened.id) ?? -1;
  const stored = table?.rows[place];
  if (!table || !(stored || isNew)) return <p>That row has been deleted.</p>;

  function change(draft: Partial<RowDraft> & { text: string }, linked: string[]): void {
    const { id, min, max } = opened;
    if (isNew && !draft.text) attempt(dropRow(tableId, id));
    else
      attempt(
        stored ? editRow(tableId, id, draft, linked) : addRow(tableId, id, { min, max, ...draft }, linked),
      );
  }

  const erase = () => {
    closeSheet();
    if (stored) offerUndo("Deleted the row.", deleteRow(table, stored.id, shortName(stored)));
  };
  const next = () => stored && openRow(tableId, table.rows[place + 1]);
  return (
    <RowEditor
      row={stored ?? opened}
      collection={table.collection}
      onChange={change}
      onDelete={erase}
      onNext={next}
      onDone={closeSheet}
    />
  );
}

/** Without a row, it starts a new one at the end. */
export function openRow(tableId: string, row?: Row): void {
  const total = nextTotal(findTable(tableId)?.rows ?? []);
  const opened = row ?? { id: newId(), min: total, max: total, text: "" };
  openSheet("Edit row", () => <RowSheet tableId={tableId} opened={opened} isNew={!row} />);
}
