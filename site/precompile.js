// Compiles Python's standard library and the tracer to bytecode, so that no visitor's browser has to.
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { loadPyodide, version } from "pyodide";
import { contentHash, listFiles } from "./release.js";

/** @typedef {import("pyodide").PyodideAPI} Pyodide */

const CACHE = join(import.meta.dirname, "../target/bytecode");
const SOURCES = "/sources";

/**
 * Pyodide takes seconds to start, so the result is kept between builds.
 * @param {string} archivePath Where the worker puts the archive.
 * @param {0 | 2} optimize At 2, docstrings and assertions are left out.
 * @param {(string | Uint8Array)[]} inputs All that `addSources` depends on.
 * @param {(pyodide: Pyodide) => void} addSources
 * @returns {Promise<Buffer>}
 */
async function precompile(archivePath, optimize, inputs, addSources) {
  const script = readFileSync(join(import.meta.dirname, "precompile.py"), "utf8");
  const kept = join(CACHE, `${contentHash([version, script, readFileSync(import.meta.filename), ...inputs])}.zip`);
  if (!existsSync(kept)) {
    const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
    addSources(pyodide);
    pyodide.runPython(script);
    mkdirSync(CACHE, { recursive: true });
    // A build that is interrupted must not leave half a file.
    const unfinished = `${kept}.${process.pid}`;
    writeFileSync(unfinished, pyodide.globals.get("precompile")(SOURCES, archivePath, optimize).toJs());
    renameSync(unfinished, kept);
  }
  return readFileSync(kept);
}

/** @returns {Promise<Buffer>} */
export function precompileLibrary() {
  const archivePath = "/lib/python314.zip";
  return precompile(archivePath, 2, [], (pyodide) => pyodide.unpackArchive(pyodide.FS.readFile(archivePath), "zip", { extractDir: SOURCES }));
}

/** @returns {Promise<Buffer>} */
export function precompileTracer() {
  const folder = join(import.meta.dirname, "python/tracer");
  const names = listFiles(folder).filter((name) => name.endsWith(".py"));
  const sources = names.map((name) => [join(SOURCES, "tracer", name), readFileSync(join(folder, name), "utf8")]);
  return precompile("/lib/tracer.zip", 0, sources.flat(), ({ FS }) => {
    for (const [path, text] of sources) {
      FS.mkdirTree(dirname(path));
      FS.writeFile(path, text);
    }
  });
}
