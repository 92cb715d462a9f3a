// Keeps one version of the page, whole, for use offline. Drafts are in IndexedDB, which it never
// touches. The build fills in the two constants.
declare const self: ServiceWorkerGlobalScope;
declare const FILES: string[];
declare const VERSION: string;

/** Two copies of the page on one host must not clear each other's caches. */
const PREFIX = `mazewright ${self.registration.scope} `;
const CACHE = PREFIX + VERSION;

async function install() {
  // Assets have their hash in their name; the rest may be stale in the browser's own cache.
  const request = (file: string) =>
    new Request(file, { cache: file.startsWith("assets/") ? "default" : "no-cache" });
  await (await caches.open(CACHE)).addAll(FILES.map(request));
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const address = request.url.replace(/(index\.html)?([?#].*)?$/s, "");
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
self.addEventListener("message", (event) => {
  if (event.data === "take over") void self.skipWaiting();
});

export {};
