// site/lazy-files.js defines these.

declare const FILES: Record<"wasm" | "worker", import("../downloads.js").LazyFile>;

/** What wasm-bindgen writes for src/bin/scanner.rs. */
declare module "scanner-bindings" {
  export default function start(options: { module_or_path: Uint8Array }): Promise<unknown>;
  export function scan(message: Uint8Array, rgba: Uint8ClampedArray): Uint8Array;
}
