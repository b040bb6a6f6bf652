import type { VNode } from "preact";

interface Props {
  label: string;
  /** Give one or the other. With `onFiles`, several can be chosen at once. */
  onFile?(file: File): void;
  onFiles?(files: File[]): void;
}

export function FileButton({ label, onFile, onFiles }: Props): VNode {
  function choose({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const files = [...(input.files ?? [])];
    if (files[0]) onFile?.(files[0]);
    if (files[0]) onFiles?.(files);
    // Lets the same file be chosen again.
    input.value = "";
  }
  return (
    <label class="button file">
      {label}
      <input type="file" multiple={!!onFiles} onChange={choose} />
    </label>
  );
}
