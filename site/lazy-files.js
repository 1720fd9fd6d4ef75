// Builds the files that a visitor fetches only on first use: the editor, Python and numpy, and the picture reader.
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { SCRIPT_TARGETS } from "./browsers.js";
import { precompileLibrary, precompileTracer } from "./precompile.js";
import { LAZY_FOLDER, SCANNER, contentHash, policyHash } from "./release.js";

/** @typedef {Record<string, string | Uint8Array>} Contents Files, by name. */

/** Without this, each line of a stack trace would hold the worker's data: address, which is over a megabyte long. */
const SHORT_NAME = "//# sourceURL=python-worker.js";

/** @param {string} name */
function pyodideFile(name) {
  return readFileSync(join(import.meta.dirname, "node_modules/pyodide", name));
}

/**
 * @param {import("esbuild").BuildOptions} options
 * @returns {string}
 */
function bundle(options) {
  const settings = { absWorkingDir: import.meta.dirname, bundle: true, minify: true, target: SCRIPT_TARGETS };
  return buildSync({ ...settings, format: "esm", ...options, write: false }).outputFiles[0].text;
}

/** @returns {string} A script that defines PYODIDE. The sandbox cannot import, so the worker's script is added to its end. */
function bundlePyodide() {
  const { info } = JSON.parse(pyodideFile("pyodide-lock.json").toString());
  const contents = `
    import { loadPyodide } from "pyodide";
    import createPyodideModule from "pyodide/pyodide.asm.mjs";
    globalThis.PYODIDE = { loadPyodide, createPyodideModule, lockFile: ${JSON.stringify({ info, packages: {} })} };`;
  return bundle({
    stdin: { contents, resolveDir: import.meta.dirname },
    external: ["node:*", "ws"],
    format: "iife",
    // It would be the worker's data: address, which holds this whole script.
    define: { "import.meta.url": '"file:///"' },
    // Pyodide looks up some of its own classes by name.
    keepNames: true,
    logOverride: { "direct-eval": "silent" },
  });
}

/** @returns {string} The path of the wheel that site/wheels.txt pins. */
export function numpyWheel() {
  const folder = join(import.meta.dirname, "wheels");
  const name = existsSync(folder) && readdirSync(folder).find((name) => name.startsWith("numpy-"));
  if (!name) throw new Error("numpy is not in site/wheels: build the site with ./dev build");
  return join(folder, name);
}

/**
 * The folder is named after its contents, so that a visitor keeps it for as long as releases have the same one.
 * @param {string} site
 * @param {string} title
 * @param {Contents} contents
 * @returns {string} The folder's name.
 */
function writeFolder(site, title, contents) {
  const name = `${title}-${contentHash(Object.entries(contents).flat())}`;
  const folder = join(site, LAZY_FOLDER, name);
  mkdirSync(folder, { recursive: true });
  for (const [file, content] of Object.entries(contents)) writeFileSync(join(folder, file), content);
  return name;
}

/**
 * @param {string} site
 * @param {string} title
 * @param {Contents} contents
 * @returns {{ path: string, size: number }[]} How the lazy module finds each file.
 */
function writeDownloads(site, title, contents) {
  const folder = writeFolder(site, title, contents);
  return Object.entries(contents).map(([file, content]) => ({ path: `../${folder}/${file}`, size: Buffer.byteLength(content) }));
}

/**
 * @param {string} site The folder of the release.
 * @returns {Promise<{ tools: string, frameScript: string }>} The lazy module's address, and the script in the sandbox's frame.
 */
export async function addProgramTools(site) {
  const [runtime, wasm, library] = writeDownloads(site, "python", {
    "pyodide.js": bundlePyodide(),
    "pyodide.wasm": pyodideFile("pyodide.asm.wasm"),
    "library.zip": await precompileLibrary(),
  });
  const [numpy] = writeDownloads(site, "numpy", { "numpy.whl": readFileSync(numpyWheel()) });
  const [worker, tracer] = writeDownloads(site, "tracer", {
    "worker.js": bundle({ entryPoints: ["program/worker.js"], format: "iife", footer: { js: SHORT_NAME } }),
    "tracer.zip": await precompileTracer(),
  });

  const frameScript = bundle({ entryPoints: ["program/frame.js"] });
  const policy = `default-src 'none'; script-src ${policyHash(frameScript)} 'wasm-unsafe-eval'; worker-src data:`;
  const frame = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${policy}"><script>${frameScript}</script>`;

  const define = { FILES: JSON.stringify({ runtime, wasm, library, numpy, worker, tracer }), FRAME: JSON.stringify(frame) };
  const folder = writeFolder(site, "tools", { "tools.js": bundle({ entryPoints: ["program/tools.js"], define }) });
  return { tools: `./${LAZY_FOLDER}/${folder}/tools.js`, frameScript };
}

/**
 * Moves the scanner that Trunk has built into the lazy folder.
 * @param {string} site The folder of the release.
 * @returns {string} The lazy module's address.
 */
export function addScanner(site) {
  const built = { bindings: join(site, "scanner.js"), wasm: join(site, "scanner_bg.wasm") };
  const [worker, wasm] = writeDownloads(site, `${SCANNER}-worker`, {
    "worker.js": bundle({ entryPoints: ["scanner/worker.js"], alias: { "scanner-bindings": built.bindings } }),
    "scanner.wasm": readFileSync(built.wasm),
  });
  for (const file of Object.values(built)) rmSync(file);

  const define = { FILES: JSON.stringify({ worker, wasm }) };
  const folder = writeFolder(site, SCANNER, { "scanner.js": bundle({ entryPoints: ["scanner/scanner.js"], define }) });
  return `./${LAZY_FOLDER}/${folder}/scanner.js`;
}
