// Keeps one version of the page, whole, for use offline. Drafts are in IndexedDB, which it never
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

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const address = request.url.replace(/[?#].*/s, "").replace(/\/$/, `/${PAGE}`);
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
self.addEventListener("message", (event) => {
  if (event.data === "take over") void self.skipWaiting();
});

export {};
