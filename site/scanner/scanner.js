// The lazy module that reads pictures, which `loadScanner` in start.js imports.
import { download, keepModule } from "../downloads.js";

let latest = new AbortController();

/**
 * Ends the scan before it. Each has a new worker, so that no picture stays in memory.
 * @param {Uint8Array} message
 * @param {ImageData} pixels
 * @returns {Promise<Uint8Array>} The worker's answer. It is rejected if the worker could not be fetched.
 */
export async function scan(message, pixels) {
  latest.abort();
  latest = new AbortController();
  const { signal } = latest;
  // The script is fetched here too, so that it is kept for use offline.
  const [wasm] = await download([FILES.wasm, FILES.worker], signal, () => {});
  signal.throwIfAborted();

  const worker = new Worker(new URL(FILES.worker.path, import.meta.url), { type: "module" });
  try {
    return await new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = signal.onabort = reject;
      worker.postMessage({ wasm, message, rgba: pixels.data });
    });
  } finally {
    worker.terminate();
  }
}

keepModule(import.meta.url);
