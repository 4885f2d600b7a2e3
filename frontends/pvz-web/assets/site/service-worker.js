// Serves a hosted copy. Each visit takes the host's files if they come in time, and otherwise those
// of the last visit.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PATIENCE_MS = 3000;
const { scope } = worker.registration;
const FILES = ["", "manifest.json", "icon-192.png", "icon-512.png"].map((name) => scope + name);
// Copies in other folders of the host have caches of their own.
const cache = caches.open(`pvz ${scope}`);

/** A file that is refused or cut short leaves the last one in place.
 * @type {(address: string) => Promise<void>} */
const refresh = async (address) => (await cache).add(new Request(address, { cache: "no-cache" }));

/** @type {(address: string, refreshed: Promise<void>) => Promise<Response>} */
async function answer(address, refreshed) {
  await Promise.race([refreshed, new Promise((late) => setTimeout(late, PATIENCE_MS))]);
  return (await (await cache).match(address)) ?? fetch(address);
}

worker.addEventListener("install", (event) => {
  event.waitUntil(Promise.all(FILES.map(refresh)).then(() => worker.skipWaiting()));
});

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname.replace(/\/index\.html$/, "/");
  if (event.request.method !== "GET" || !FILES.includes(address)) return;
  const refreshed = refresh(address).catch(() => {});
  event.waitUntil(refreshed);
  event.respondWith(answer(address, refreshed));
});
