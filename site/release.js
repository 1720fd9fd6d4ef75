// Makes a folder of built files into a named release, with its service worker.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { load } from "cheerio";
import { transformSync } from "esbuild";
import { SCRIPT_TARGETS } from "./browsers.js";

export const WORKER_FILES = ["worker_loader.js", "worker.js", "worker_bg.wasm"];

/**
 * @param {string} folder
 * @returns {string[]} Paths from the folder, sorted.
 */
export function listFiles(folder) {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return names.filter((name) => statSync(join(folder, name)).isFile()).sort();
}

/**
 * @param {string} code
 * @param {import("esbuild").TransformOptions} [options]
 * @returns {string}
 */
export function minify(code, options) {
  return transformSync(code, { minify: true, target: SCRIPT_TARGETS, ...options }).code;
}

/**
 * @param {string} folder
 * @param {(page: import("cheerio").CheerioAPI) => void} edit
 */
export function editPage(folder, edit) {
  const path = join(folder, "index.html");
  const page = load(readFileSync(path, "utf8"));
  edit(page);
  writeFileSync(path, page.html());
}

/** @param {string} folder */
export function makeRelease(folder) {
  const serviceWorker = readFileSync(join(import.meta.dirname, "service-worker.js"), "utf8");
  const hash = createHash("sha256").update(serviceWorker);
  for (const file of listFiles(folder)) hash.update(file).update(readFileSync(join(folder, file)));
  const release = hash.digest("hex").slice(0, 12);
  editPage(folder, ($) => $("meta[name=release]").attr("content", release));

  // Trunk puts no hash in the worker's file names. The folder's name keeps a page from loading another release's worker.
  const workerFolder = join(folder, `worker-${release}`);
  mkdirSync(workerFolder);
  for (const file of WORKER_FILES) renameSync(join(folder, file), join(workerFolder, file));

  const files = listFiles(folder).filter((file) => file !== "index.html");
  const define = { RELEASE: JSON.stringify(release), FILES: JSON.stringify(files) };
  writeFileSync(join(folder, "service-worker.js"), minify(serviceWorker, { define }));
}
