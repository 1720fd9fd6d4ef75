// Keeps one whole release for use offline. A newer one is fetched in full, and waits until the page asks for it.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/* global RELEASE, FILES, LAZY_FILES -- release.js defines them, and service-worker-globals.d.ts has their types. */

// Caches belong to the origin, where there may be other sites.
const PREFIX = `clew ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE;
const PAGE = "./";
const WAS_ACTIVE = "./was-active";
const LAZY_LIST = "./lazy-files";

/** Releases share this cache. downloads.js fills it. */
const LAZY_CACHE = `${PREFIX}lazy`;

/**
 * @param {string} cacheName
 * @param {string} url
 * @returns {Promise<Response | undefined>}
 */
function findIn(cacheName, url) {
  return caches.match(url, { cacheName, ignoreVary: true });
}

/** @returns {Promise<Response>} */
async function fetchPage() {
  // A host with no directory index has nothing at "./".
  const response = await fetch("./index.html", { cache: "no-cache" });
  const text = await response.text();
  // A host in mid-update may give the page of another release.
  if (!text.includes(RELEASE)) throw new Error("the page is from another release");
  // A copy, because the host may have redirected, and such a response may not answer a navigation.
  return new Response(text, { headers: response.headers });
}

/** @returns {Promise<void>} */
async function storeRelease() {
  const page = await fetchPage();
  const cache = await caches.open(CACHE);
  // These have a hash in their names, so the copies that the page has just fetched will do.
  const isHashed = /page-|worker-/;
  await cache.addAll(FILES.map((file) => new Request(file, { cache: isHashed.test(file) ? "default" : "no-cache" })));
  await cache.put(LAZY_LIST, new Response(JSON.stringify(LAZY_FILES)));
  await cache.put(PAGE, page);
}

/** @returns {Promise<void>} */
async function markActive() {
  await (await caches.open(CACHE)).put(WAS_ACTIVE, new Response());
}

/**
 * Another app on the origin may have deleted the cache, or part of it.
 * @returns {Promise<void>}
 */
async function refill() {
  const kept = await Promise.all([PAGE, ...FILES].map((file) => findIn(CACHE, file)));
  if (kept.every(Boolean)) return;
  try {
    await storeRelease();
    await markActive();
  } catch {
    // The host is out of reach, and the next visit will try again. Or it has a newer release, which will install.
  }
}

/**
 * Drops the lazy files that no kept release needs.
 * @returns {Promise<void>}
 */
async function pruneLazyFiles() {
  const files = [...LAZY_FILES];
  for (const cacheName of await caches.keys()) {
    const list = cacheName.startsWith(PREFIX) && (await findIn(cacheName, LAZY_LIST));
    if (list) files.push(...(await list.json()));
  }
  const needed = new Set(files.map((file) => new URL(file, location.href).href));
  const cache = await caches.open(LAZY_CACHE);
  for (const { url } of await cache.keys()) {
    if (!needed.has(url)) await cache.delete(url);
  }
}

/** @returns {Promise<void>} */
async function activate() {
  await markActive();
  // Open tabs may still run the release that was active before, and need its worker.
  const names = await caches.keys();
  let hasKeptOne = false;
  for (const cacheName of names.slice(0, names.indexOf(CACHE)).reverse()) {
    if (!cacheName.startsWith(PREFIX) || cacheName === LAZY_CACHE) continue;
    if (!hasKeptOne && (await findIn(cacheName, WAS_ACTIVE))) hasKeptOne = true;
    else await caches.delete(cacheName);
  }
  await pruneLazyFiles();
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const url = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  const current = await findIn(CACHE, url);
  if (current) return current;
  // It may be a lazy file, or a tab may run another release.
  for (const cacheName of (await caches.keys()).reverse()) {
    const other = cacheName.startsWith(PREFIX) && (await findIn(cacheName, url));
    if (other) return other;
  }
  return fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(storeRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  event.respondWith(answer(event.request));
  if (event.request.mode === "navigate") event.waitUntil(refill());
});
worker.addEventListener("message", () => worker.skipWaiting());
