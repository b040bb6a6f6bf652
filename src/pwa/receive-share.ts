import { INBOX, type Refusal } from "./share-inbox.ts";

const MAX_BYTES = 5 * 1024 * 1024;
/** Room for the names and boundaries that a form puts around its files. */
const MAX_BODY_BYTES = MAX_BYTES + 256 * 1024;

/** Stops reading at the limit, so that a video shared by mistake fills neither memory nor storage. */
async function readForm({ body, headers }: Request): Promise<FormData | Refusal> {
  let received = 0;
  const meter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      received += chunk.length;
      if (received > MAX_BODY_BYTES) stream.error();
      else stream.enqueue(chunk);
    },
  });
  try {
    const form = await new Response(body?.pipeThrough(meter), { headers }).formData();
    return new Blob([...form.getAll("files"), ...form.getAll("text")]).size > MAX_BYTES ? "too-large" : form;
  } catch {
    return received > MAX_BODY_BYTES ? "too-large" : "unreadable";
  }
}

async function hold(request: Request): Promise<Refusal | undefined> {
  const form = await readForm(request);
  if (typeof form === "string") return form;
  await (await caches.open(INBOX.cache)).put(INBOX.key, new Response(form));
}

/** Answers the POST of the manifest's `share_target`, in the service worker. */
export async function receiveShare(request: Request): Promise<Response> {
  const refusal = await hold(request).catch((): Refusal => "no-room");
  return Response.redirect(`./#/tables/import?shared${refusal ? `=${refusal}` : ""}`, 303);
}
