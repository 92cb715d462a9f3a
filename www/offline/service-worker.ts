// Keeps the page, whole, for use offline. Drafts are in IndexedDB, which it never
// touches. The build fills in the two constants.
declare const self: ServiceWorkerGlobalScope;
declare const FILES: string[];
declare const VERSION: string;

/** Two copies of the page on one host must not clear each other's caches. */
const PREFIX = `mazewright ${self.registration.scope} `;
const CACHE = PREFIX + VERSION;

/** Where the page itself is kept, whichever of its addresses was asked for. */
const PAGE = "index.html";

async function download(file: string): Promise<Response> {
  // Assets have their hash in their name; the rest may be stale in the browser's own cache.
  const response = await fetch(file, {
    cache: file.startsWith("assets/") ? "default" : "no-cache",
  });
  if (!response.ok) throw new Error(`${file} answered ${response.status}.`);
  // A browser refuses to open a page from a response that was redirected, but takes a copy of it.
  return new Response(await response.blob(), { headers: response.headers });
}

async function install() {
  const cache = await caches.open(CACHE);
  // Some hosts serve the page only by its name, and some only as its folder.
  const get = (file: string) =>
    file === PAGE ? download(PAGE).catch(() => download("./")) : download(file);
  await Promise.all(FILES.map(async (file) => cache.put(file, await get(file))));
}

async function earlierCaches(): Promise<string[]> {
  // They are listed in the order of their making. A later one belongs to a version that is waiting.
  const names = await caches.keys();
  return names
    .slice(0, Math.max(names.indexOf(CACHE), 0))
    .filter((name) => name.startsWith(PREFIX));
}

/** A tab that is still on an earlier version loads its modules and workers when it first needs them. */
async function answer(request: Request): Promise<Response> {
  const address = request.url.replace(/[?#].*/s, "").replace(/\/$/, `/${PAGE}`);
  const isAsset = address.startsWith(`${self.registration.scope}assets/`);
  for (const cacheName of [CACHE, ...(isAsset ? await earlierCaches() : [])]) {
    const kept = await caches.match(address, { cacheName, ignoreVary: true });
    if (kept) return kept;
  }
  return fetch(request);
}

/** Once the tab that has just been given this version is the only one, none needs an earlier one. */
async function dropEarlierVersions(newTab: string) {
  // This waits until the tab has left the page that it was showing.
  await self.clients.get(newTab);
  const tabs = await self.clients.matchAll({ type: "window" });
  if (tabs.some(({ id }) => id !== newTab)) return;
  await Promise.all((await earlierCaches()).map((name) => caches.delete(name)));
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
  event.respondWith(answer(event.request));
  if (event.request.mode === "navigate")
    event.waitUntil(dropEarlierVersions(event.resultingClientId));
});
self.addEventListener("message", (event) => {
  if (event.data === "take over") void self.skipWaiting();
});

export {};
