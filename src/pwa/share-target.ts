import { INBOX, REFUSALS } from "./share-inbox.ts";

/**
 * What another app has shared, once. Text comes last, as a file with no name. A refused share rejects with a
 * message for the player, so call this while the address still has its `shared` parameter.
 */
export async function takeShared(): Promise<File[]> {
  const refusal = Object.entries(REFUSALS).find(([name]) => location.hash.endsWith(`?shared=${name}`));
  if (refusal) throw new Error(refusal[1]);
  if (!("caches" in window)) return [];
  const inbox = await caches.open(INBOX.cache);
  const form = await (await inbox.match(INBOX.key))?.formData();
  if (!form || !(await inbox.delete(INBOX.key))) return [];
  return (
    [...form.getAll("files"), ...form.getAll("text")]
      .map((item) => (typeof item === "string" ? new File([item], "", { type: "text/plain" }) : item))
      // A field that was left empty is still sent.
      .filter((file) => file.name || file.size)
  );
}
