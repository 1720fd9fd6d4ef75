// Makes a folder of built files into a named release, with its service worker.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { load } from "cheerio";
import { transformSync } from "esbuild";
import { SCRIPT_TARGETS } from "./browsers.js";

export const WORKER_FILES = ["worker_loader.js", "worker.js", "worker_bg.wasm"];

/** What is in this folder is fetched only when a visitor needs it. */
export const LAZY_FOLDER = "lazy";

/** How the names of the picture reader's lazy folders begin. */
export const SCANNER = "scanner";

/**
 * @param {string} file A path from the release's folder.
 * @returns {boolean}
 */
export function isLazy(file) {
  return file.startsWith(`${LAZY_FOLDER}/`);
}

/**
 * @param {(string | Uint8Array)[]} parts
 * @returns {string} Short enough for a name.
 */
export function contentHash(parts) {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part);
  return hash.digest("hex").slice(0, 12);
}

/**
 * How a content security policy names a piece of inline code.
 * @param {string} code
 * @returns {string}
 */
export function policyHash(code) {
  return `'sha256-${createHash("sha256").update(code).digest("base64")}'`;
}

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
  const release = contentHash([serviceWorker, ...listFiles(folder).flatMap((file) => [file, readFileSync(join(folder, file))])]);
  editPage(folder, ($) => $("meta[name=release]").attr("content", release));

  // Trunk puts no hash in the worker's file names. The folder's name keeps a page from loading another release's worker.
  const workerFolder = join(folder, `worker-${release}`);
  mkdirSync(workerFolder);
  for (const file of WORKER_FILES) renameSync(join(folder, file), join(workerFolder, file));

  const files = listFiles(folder).filter((file) => file !== "index.html");
  const define = {
    RELEASE: JSON.stringify(release),
    FILES: JSON.stringify(files.filter((file) => !isLazy(file))),
    LAZY_FILES: JSON.stringify(files.filter(isLazy)),
  };
  writeFileSync(join(folder, "service-worker.js"), minify(serviceWorker, { define }));
}
