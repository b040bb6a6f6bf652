import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { entryOn, undoableOn } from "../../app/card.ts";
import { putBack, undo } from "../../app/undoing.ts";
import { Icon } from "../controls/icon.tsx";
import { attempt } from "../shell/toast.tsx";

export function UndoButton({ place }: { place: string }): VNode {
  const isUndone = useComputed(() => !!entryOn(place)?.undone).value;
  const canUndo = useComputed(() => !!undoableOn(place)).value;
  function toggle(): void {
    const entry = isUndone ? entryOn(place) : undoableOn(place);
    if (entry) attempt((isUndone ? putBack : undo)(entry, place));
  }
  return (
    <button type="button" class="stacked" disabled={!isUndone && !canUndo} onClick={toggle}>
      <Icon name="undo" />
      {isUndone ? "Put back" : "Undo"}
    </button>
  );
}
