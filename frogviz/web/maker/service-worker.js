// @ts-check
// Serves what offline.js has stored. It stores nothing itself, so it suits every release.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const cacheName = `frogviz-maker:${worker.registration.scope}`;
const PATIENCE_MILLISECONDS = 3000;

/**
 * The host's page, which names the newest release. If the host fails or is slow, the stored one.
 * @param {Request} request
 */
async function page(request) {
  // Some hosts leave out ".html".
  const name = new URL(request.url).pathname.replace(/\/$/, "/index").replace(/(\.html)?$/, ".html");
  const stored = await caches.match(name, { cacheName });
  const fresh = fetch(request, { cache: "no-cache" });
  if (!stored) return fresh;
  return new Promise((resolve) => {
    // A page that the site has withdrawn is not served from here.
    fresh
      .then((response) => resolve(response.status < 400 || response.status === 404 ? response : stored))
      .catch(() => resolve(stored));
    setTimeout(resolve, PATIENCE_MILLISECONDS, stored);
  });
}

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.mode === "navigate") event.respondWith(page(request));
  // A script's own requests have no destination. They look in the cache for themselves.
  else if (request.destination) {
    event.respondWith(caches.match(request, { cacheName }).then((stored) => stored ?? fetch(request)));
  }
});
worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
