// Fetches the lazy files, and keeps them for use offline.
// The page stores them itself, because on a first visit the service worker may not control it yet.

/** @typedef {{ path: string, size: number }} LazyFile Its address from the lazy module, and its size before any compression by the host. */

/** service-worker.js answers from this cache, and drops from it what no release needs. */
const CACHE = `clew ${new URL(".", location.href)} lazy`;

/**
 * Storage may be full or blocked, and over plain HTTP there are no caches. The files are then fetched on each visit.
 * @template T
 * @param {(cache: Cache) => Promise<T>} use
 * @returns {Promise<T | undefined>}
 */
async function withCache(use) {
  try {
    return await use(await caches.open(CACHE));
  } catch {
    return undefined;
  }
}

/** @param {string} url The address of a module that has been imported. */
export function keepModule(url) {
  const [key] = url.split("?");
  withCache(async (cache) => {
    if (await cache.match(key)) return;
    const response = await fetch(url, { cache: "force-cache" });
    if (response.ok) await cache.put(key, response);
  });
}

/**
 * @param {Response} response
 * @param {number} size
 * @param {(count: number) => void} onBytes
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
async function readBody(response, size, onBytes) {
  if (!response.ok || !response.body) throw new Error(`${response.url}: status ${response.status}`);
  const reader = response.body.getReader();
  const bytes = new Uint8Array(size);
  let length = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    bytes.set(part.value, length);
    length += part.value.length;
    onBytes(part.value.length);
  }
  // Some hosts answer for a missing file with a page of their own, which must not be kept.
  if (length !== size) throw new Error(`${response.url}: ${length} bytes, not ${size}`);
  return bytes;
}

/**
 * @param {LazyFile} file
 * @param {AbortSignal} signal
 * @param {(count: number) => void} onBytes
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
async function downloadFile({ path, size }, signal, onBytes) {
  const url = new URL(path, import.meta.url);
  const kept = await withCache((cache) => cache.match(url));
  const response = kept ?? (await fetch(url, { signal }));
  const bytes = await readBody(response, size, onBytes);
  // A browser runs a worker's script only if its media type says that it is one.
  const headers = { "content-type": response.headers.get("content-type") ?? "" };
  if (!kept) await withCache((cache) => cache.put(url, new Response(bytes, { headers })));
  return bytes;
}

/**
 * @param {LazyFile[]} files
 * @param {AbortSignal} signal
 * @param {(percent: number) => void} onProgress Called with each new whole percentage.
 * @returns {Promise<Uint8Array<ArrayBuffer>[]>}
 */
export function download(files, signal, onProgress) {
  const total = files.reduce((sum, { size }) => sum + size, 0);
  let received = 0;
  let reported = -1;
  /** @param {number} count */
  const onBytes = (count) => {
    received += count;
    const percent = Math.floor((100 * received) / total);
    if (percent === reported || signal.aborted) return;
    reported = percent;
    onProgress(percent);
  };
  queueMicrotask(() => onBytes(0));
  return Promise.all(files.map((file) => downloadFile(file, signal, onBytes)));
}
