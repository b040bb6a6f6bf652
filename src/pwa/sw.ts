import { PrecacheController, type PrecacheEntry } from "workbox-precaching";
import { PAGE_COPY } from "./page-copy.ts";
import { receiveShare } from "./receive-share.ts";

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: PrecacheEntry[] };

/** A download that stalls would hold up every later attempt, and every update. */
const PATIENCE_MS = 30_000;

const precache = new PrecacheController();
precache.addToCacheList(self.__WB_MANIFEST);
const { scope } = self.registration;

/** From the cache. A missing file is fetched, and cached only if its hash is right. */
function serve(url: string, event: ExtendableEvent): Promise<Response> {
  const cacheKey = precache.getCacheKeyForURL(url) ?? url;
  const integrity = precache.getIntegrityForCacheKey(cacheKey);
  const request = new Request(url, {
    integrity,
    cache: "no-cache",
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  const [response, done] = precache.strategy.handleAll({ event, request, params: { cacheKey, integrity } });
  event.waitUntil(done.catch(() => {}));
  return response;
}

async function servePage(event: FetchEvent): Promise<Response> {
  const copy = await serve(scope + PAGE_COPY, event);
  const headers = new Headers(copy.headers);
  headers.set("content-type", "text/html; charset=utf-8");
  return new Response(copy.body, { headers });
}

async function serveEarlierBuild({ request }: FetchEvent): Promise<Response> {
  return (await caches.match(request.url, { cacheName: precache.strategy.cacheName })) ?? fetch(request);
}

/** Fetches what is missing, all at once, and tells whether the cache is then whole. */
async function fillCache(event: ExtendableEvent): Promise<boolean> {
  const urls = precache.getCachedURLs();
  await Promise.allSettled(urls.map((url) => serve(url, event)));
  return (await Promise.all(urls.map((url) => precache.matchPrecache(url)))).every(Boolean);
}

async function install(event: ExtendableEvent): Promise<void> {
  if (!(await fillCache(event))) throw new Error("The offline copy is incomplete");
}

async function activate(event: ExtendableEvent): Promise<void> {
  // The tab that asked for the update reloads. Any other goes on with its own build, and needs its files.
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.length <= 1) await precache.activate(event);
  await self.clients.claim();
}

function answer(event: FetchEvent): Promise<Response> | undefined {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  const url = origin + pathname;
  if (request.method === "POST" && url === `${scope}share`) return receiveShare(request);
  if (request.method !== "GET" || !url.startsWith(scope)) return;
  if (url === scope || url === `${scope}index.html`) return servePage(event).catch(() => fetch(request));
  if (precache.getCacheKeyForURL(url)) return serve(url, event).catch(() => fetch(request));
  if (request.mode !== "navigate") return serveEarlierBuild(event);
}

self.addEventListener("install", (event) => event.waitUntil(install(event)));

self.addEventListener("activate", (event) => event.waitUntil(activate(event)));

self.addEventListener("fetch", (event) => {
  const response = answer(event);
  if (response) event.respondWith(response);
});

// Tabs of every earlier release send these same two messages.
self.addEventListener("message", (event) => {
  if (event.data === "update") self.skipWaiting();
  else event.waitUntil(fillCache(event).then((isWhole) => event.ports[0]?.postMessage(isWhole)));
});
