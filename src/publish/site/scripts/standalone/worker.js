// The service worker. It keeps the newest copy of each of the site's files that a reader has loaded,
// and leaves every other request in its folder alone.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FOLDER = worker.registration.scope;
const CACHE = `wordmill:${FOLDER}`;
const PAGE = /^(index\.html)?$/;
const PART = /^(site\.(js|css)|data\/(catalog|\d{4}-\d\d-\d\d|(seed|words|logo)-[^/]+)\.\w+)$/;
/** How long a poor connection may hold up the page when there is a copy. */
const PATIENCE_MILLISECONDS = 3000;

/** @param {string} address */
function pathInFolder(address) {
  return address.startsWith(FOLDER) ? address.slice(FOLDER.length).split(/[?#]/)[0] : "/";
}

/**
 * Fetches a file, and keeps it in place of any other version.
 * @param {Request | string} request
 * @param {string} key
 */
async function fetchAndKeep(request, key) {
  const response = await fetch(request);
  if (!response.ok || response.redirected) return response;
  try {
    const cache = await caches.open(CACHE);
    const others = await cache.keys(key, { ignoreSearch: true });
    await cache.put(key, response.clone());
    await Promise.all(others.filter(({ url }) => url !== key).map((other) => cache.delete(other)));
  } catch {
    // Storage is full, and the reader still gets the file.
  }
  return response;
}

/**
 * The page comes from the network if it can, since it names the versions of the rest.
 * @param {Request | string} request
 * @returns {Promise<Response>}
 */
async function loadPage(request) {
  const fresh = fetchAndKeep(request, FOLDER);
  const kept = await caches.match(FOLDER, { cacheName: CACHE });
  if (!kept) return fresh;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS, kept));
  return Promise.race([fresh.catch(() => kept), late]);
}

/**
 * A part's address has its version, so a copy of it is never stale. With no network, any version serves.
 * @param {string} address
 */
async function loadPart(address) {
  const kept = await caches.match(address, { cacheName: CACHE });
  try {
    return kept ?? (await fetchAndKeep(address, address));
  } catch {
    const older = await caches.match(address, { cacheName: CACHE, ignoreSearch: true });
    return older ?? new Response("", { status: 503 });
  }
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  if (event.request.method !== "GET") return;
  const path = pathInFolder(event.request.url);
  if (PAGE.test(path)) event.respondWith(loadPage(event.request));
  else if (PART.test(path)) event.respondWith(loadPart(event.request.url));
});

// The page names each file that it loads, since on a first visit it loads some before the worker starts.
worker.addEventListener("message", (event) => {
  const path = pathInFolder(event.data);
  if (PAGE.test(path)) event.waitUntil(loadPage(event.data));
  else if (PART.test(path)) event.waitUntil(loadPart(event.data));
});
