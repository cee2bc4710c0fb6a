// Has `standalone/worker.js` keep the files that this page has loaded, so that they open again with no network.
/* exported startOffline, keepOffline */

const WORKER_FILE = "wordmill-worker.js";

/**
 * There is none where workers are not allowed: from `file://`, over plain HTTP, and in some private windows.
 * @type {Promise<ServiceWorker | null>}
 */
let offlineWorker = Promise.resolve(null);

function startOffline() {
  offlineWorker = registerWorker().catch(() => null);
  keepOffline(location.pathname);
  for (const part of document.querySelectorAll("script[src], link[rel=stylesheet], img")) {
    keepOffline(part.getAttribute("src") ?? part.getAttribute("href") ?? "");
  }
}

async function registerWorker() {
  const workers = navigator.serviceWorker;
  const existing = await workers.getRegistration();
  // A folder can have only one worker, and the publisher's own comes first.
  const isHere = existing?.scope === new URL(".", location.href).href;
  if (isHere && existing.active && !existing.active.scriptURL.endsWith(WORKER_FILE)) return null;
  const registration = await workers.register(WORKER_FILE);
  return registration.installing ?? registration.waiting ?? registration.active;
}

/** @param {string} address */
function keepOffline(address) {
  const { href } = new URL(address, location.href);
  offlineWorker.then((worker) => worker?.postMessage(href));
}
