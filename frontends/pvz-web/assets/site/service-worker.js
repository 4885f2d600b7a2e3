// Serves a hosted copy. Each visit takes the host's files if they come in time and are the game's,
// and otherwise those of the last visit.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PATIENCE_MS = 3000;
/** The last thing that the page does, so a page that has it is the game, and is whole. */
const SIGNATURE = "wasm_bindgen.start(";
const { scope } = worker.registration;
/** Hosts serve the page at either of these, or at both. It is kept under the first. */
const PAGES = [scope, `${scope}index.html`];
const FILES = ["manifest.json", "icon-192.png", "icon-512.png"].map((name) => scope + name);
// Copies in other folders of the host have caches of their own.
const cache = caches.open(`pvz ${scope}`);

/** Keeps what is at an address, and returns where that was found. A file that is refused, cut short
 * or stood in for by a notice leaves the last one in place.
 * @type {(address: string) => Promise<string>} */
async function download(address) {
  const response = await fetch(address, { cache: "no-cache" });
  const [body, isPage] = [await response.blob(), PAGES.includes(address)];
  const isGenuine = isPage ? (await body.text()).includes(SIGNATURE) : !/html/.test(body.type);
  if (!response.ok || !isGenuine) throw new Error(`${address} is not the game's`);
  // A browser refuses to show a response that remembers a redirect.
  await (await cache).put(isPage ? scope : address, new Response(body, response));
  return response.url;
}

const downloadPage = () => download(PAGES[0]).catch(() => download(PAGES[1]));

/** Downloads the page, and returns the way to it if it has moved.
 * @type {(request: Request) => Promise<Response | undefined>} */
async function refreshPage(request) {
  try {
    const found = await downloadPage();
    return new URL(".", found).href === scope ? undefined : Response.redirect(found);
  } catch {
    // Only the browser can follow a redirect to another host.
    const response = await fetch(request);
    if (response.type !== "opaqueredirect") return undefined;
    const followed = await fetch(request.url, { mode: "no-cors" });
    return followed.type === "opaque" ? response : undefined;
  }
}

/** @type {(key: string, request: Request, moved: Promise<Response | undefined>) => Promise<Response>} */
async function answer(key, request, moved) {
  /** @type {Promise<undefined>} */
  const late = new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MS));
  return (await Promise.race([moved, late])) ?? (await (await cache).match(key)) ?? fetch(request);
}

worker.addEventListener("install", (event) => {
  const downloads = [downloadPage(), ...FILES.map(download)];
  event.waitUntil(Promise.all(downloads).then(() => worker.skipWaiting()));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  const address = origin + pathname;
  const isPage = PAGES.includes(address);
  if (request.method !== "GET" || !(isPage || FILES.includes(address))) return;
  const refreshed = isPage ? refreshPage(request) : download(address).then(() => undefined);
  const moved = refreshed.catch(() => undefined);
  event.waitUntil(moved);
  event.respondWith(answer(isPage ? scope : address, request, moved));
});
