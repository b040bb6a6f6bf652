import type { VNode } from "preact";
import { resetDecks } from "../../app/tables.ts";
import { recall } from "../../storage/memory.ts";
import { offerUndo } from "../shell/offer-undo.ts";

export function DeckReset({ decks, name }: { decks: string[]; name: string }): VNode {
  const count = decks.reduce((sum, id) => sum + (recall("decks", id)?.drawn.length ?? 0), 0);
  return (
    <button
      type="button"
      disabled={!count}
      onClick={() => offerUndo("Every row is back.", resetDecks(decks, name))}
    >
      Reset ({count} drawn)
    </button>
  );
}
