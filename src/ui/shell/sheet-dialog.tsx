import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "../controls/icon.tsx";
import { type Content, closeSheet } from "./sheet.ts";
import { Toasts } from "./toast.tsx";
import "../styles/screens.css";

export function SheetDialog({ title, render: Body }: Content): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, unlike removing, hands focus back to the button that opened it.
    return () => element?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same
    <dialog
      ref={dialog}
      aria-label={title}
      onCancel={closeSheet}
      onClick={(event) => event.target === dialog.current && closeSheet()}
    >
      <div class="bar">
        <h2>{title}</h2>
        <IconButton icon="close" label="Close" onClick={closeSheet} />
      </div>
      <Toasts isInSheet />
      <div class="sheet-body" key={title}>
        <Body />
      </div>
    </dialog>
  );
}
