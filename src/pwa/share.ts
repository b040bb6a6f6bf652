import { isAndroid, isTouchFirst } from "./device.ts";

/**
 * Only `sent` has left the app, to the share sheet or as a download. `late` means that the tap is too long ago
 * for the share sheet, so a new tap is needed.
 */
export type Delivery = "sent" | "cancelled" | "late";

/** At up to four bytes a letter, this fits the 255 bytes of a file name. */
const MAX_NAME_LENGTH = 60;

async function share(data: ShareData): Promise<Delivery> {
  try {
    await navigator.share(data);
    return "sent";
  } catch (error) {
    // An invalid state is a sheet that is still open from the tap before.
    return ["AbortError", "InvalidStateError"].includes((error as Error).name) ? "cancelled" : "late";
  }
}

export function download(file: File): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export const canShare = (data: ShareData): boolean => !!navigator.canShare?.(data);

export const shareText = (text: string): Promise<Delivery> => share({ text });

/** Any text as a `.txt`, which is a type that every share sheet takes. `name` may be a player's own words. */
export function textFile(name: string, text: string | Blob): File {
  const words = name.replace(/[\\/:*?"<>|~\p{C}\s]+/gu, " ").replace(/^[. ]+/, "");
  const stem = [...words].slice(0, MAX_NAME_LENGTH).join("").trim();
  return new File([text], `${stem || "Fizzle"}.txt`, { type: "text/plain" });
}

/** Whether `sendFile` would open the share sheet: on a phone, where a download can trap the player in an installed app. */
export function goesToShareSheet(file: File): boolean {
  // Chromium says that it can share any file, then refuses all but a few types.
  const isAccepted = !("userAgentData" in navigator) || /\.(txt|csv)$/.test(file.name);
  return isAccepted && isTouchFirst() && canShare({ files: [file] });
}

export async function sendFile(file: File): Promise<Delivery> {
  if (goesToShareSheet(file)) return share({ files: [file] });
  download(file);
  return "sent";
}

/**
 * Gives nothing if the browser refuses. Android reports success even when the system drops the text, so a copy
 * there is never confirmed. Takes a promise because Safari allows the write only if it starts inside the tap.
 */
export async function copyText(text: string | Promise<Blob>): Promise<{ isConfirmed: boolean } | undefined> {
  try {
    if (typeof text === "string") await navigator.clipboard.writeText(text);
    else await navigator.clipboard.write([new ClipboardItem({ "text/plain": text })]);
    return { isConfirmed: !isAndroid() };
  } catch {
    return undefined;
  }
}
