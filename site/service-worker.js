// Keeps one whole release for use offline. A newer one is fetched in full, and waits until the page asks for it.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// `seal` fills these in.
const RELEASE = "{{release}}";
const FILES = "{{files}}".split(" ");

// Caches belong to the origin, where there may be other sites.
const PREFIX = `clew ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE;

/** @returns {Promise<void>} */
async function install() {
  const page = await fetch("./", { cache: "no-cache" });
  // The page alone has no hash in its name, so a host in mid-update may give that of another release.
  if (!(await page.clone().text()).includes(RELEASE)) throw new Error("the page is from another release");
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
  await cache.put("./", page);
}

/** @returns {Promise<void>} */
async function activate() {
  // Tabs that are still open may run an earlier release, and need its worker. The last of them is kept.
  const earlier = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(earlier.slice(0, -1).map((name) => caches.delete(name)));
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
