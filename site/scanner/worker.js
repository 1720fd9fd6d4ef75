// Runs src/bin/scanner.rs on one picture.
import start, { scan } from "scanner-bindings";

/** @param {MessageEvent<{ wasm: Uint8Array, message: Uint8Array, rgba: Uint8ClampedArray }>} event */
onmessage = async ({ data: { wasm, message, rgba } }) => {
  try {
    await start({ module_or_path: wasm });
    postMessage(scan(message, rgba));
  } catch (error) {
    console.error(error);
    // The page takes an empty answer for a crash.
    postMessage(new Uint8Array());
  }
};
