// Keeps one whole release for use offline. A newer one is fetched in full, and waits until the page asks for it.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/* global RELEASE, FILES -- release.js defines them, and service-worker-globals.d.ts has their types. */

// Caches belong to the origin, where there may be other sites.
const PREFIX = `clew ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE;
const WAS_ACTIVE = "./was-active";

/** @returns {Promise<void>} */
async function install() {
  const page = await fetch("./", { cache: "no-cache" });
  // A host in mid-update may give the page of another release.
  if (!(await page.clone().text()).includes(RELEASE)) throw new Error("the page is from another release");
  const cache = await caches.open(CACHE);
  // These have a hash in their names, so the copies that the page has just fetched will do.
  const isHashed = /page-|worker-/;
  await cache.addAll(FILES.map((file) => new Request(file, { cache: isHashed.test(file) ? "default" : "no-cache" })));
  await cache.put("./", page);
}

/** @returns {Promise<void>} */
async function activate() {
  await (await caches.open(CACHE)).put(WAS_ACTIVE, new Response());
  // Open tabs may still run the release that was active before, and need its worker.
  const names = await caches.keys();
  let hasKeptOne = false;
  for (const cacheName of names.slice(0, names.indexOf(CACHE)).reverse()) {
    if (!cacheName.startsWith(PREFIX)) continue;
    if (!hasKeptOne && (await caches.match(WAS_ACTIVE, { cacheName }))) hasKeptOne = true;
    else await caches.delete(cacheName);
  }
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const url = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  const options = { ignoreVary: true };
  return (await caches.match(url, { ...options, cacheName: CACHE })) ?? (await caches.match(url, options)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
worker.addEventListener("message", () => worker.skipWaiting());
