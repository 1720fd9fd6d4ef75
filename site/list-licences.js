// Prints the licence texts of the libraries that are in the site.
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { buildSync } from "esbuild";
import { version as pyodideVersion } from "pyodide";

/**
 * @typedef {object} Library
 * @property {string} name
 * @property {string} version
 * @property {string | null} license
 * @property {string | null} repository
 * @property {string} manifest_path
 */

const TARGET = "wasm32-unknown-unknown";
const APACHE = "Used under the Apache License 2.0, whose text is in LICENSE-APACHE.";
const MOZILLA = "Used under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/. Its source is at the address above.";
const IN_THE_WHEEL = "Its licence texts are inside lazy/numpy-*/numpy.whl, which is a zip file.";

/**
 * The page's features include the worker's, and the scanner adds `picture`.
 * @param {string[]} command
 * @returns {string}
 */
function cargo(...command) {
  const options = ["--locked", "--no-default-features", "--features", "page,picture"];
  return execFileSync("cargo", [...command, ...options], { encoding: "utf8", maxBuffer: Infinity });
}

/** @returns {Library[]} */
function shippedCrates() {
  // Only `cargo tree` can leave out what runs at build time. Its first line is Clew.
  const tree = cargo("tree", "--target", TARGET, "--edges", "normal,no-proc-macro", "--prefix", "none");
  const shipped = new Set(tree.split("\n").slice(1).map((line) => line.replace(" (*)", "")));
  /** @type {{ packages: Library[] }} */
  const { packages } = JSON.parse(cargo("metadata", "--format-version", "1", "--filter-platform", TARGET));
  return packages.filter(({ name, version }) => shipped.has(`${name} v${version}`));
}

/** @returns {Library[]} The npm packages that are bundled into the editor. */
function editorPackages() {
  const options = { absWorkingDir: import.meta.dirname, entryPoints: ["program/editor.js"], bundle: true };
  const { inputs } = buildSync({ ...options, metafile: true, write: false }).metafile;
  const folders = Object.keys(inputs).flatMap((file) => file.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);
  return [...new Set(folders)].sort().map((folder) => {
    const manifest = join(import.meta.dirname, folder, "package.json");
    const { name, version, license, repository } = JSON.parse(readFileSync(manifest, "utf8"));
    return { name, version, license, repository: repository?.url ?? repository, manifest_path: manifest };
  });
}

/** @returns {string} Pyodide comes without it, so it is that of the Python on this machine. */
function pythonLicence() {
  const library = execFileSync("python3", ["-c", "import sysconfig; print(sysconfig.get_path('stdlib'))"], { encoding: "utf8" });
  return readFileSync(join(library.trim(), "LICENSE.txt"), "utf8").trim();
}

/**
 * @param {Library} library
 * @returns {string[]}
 */
function licenceTexts({ name, license, manifest_path }) {
  if (!license || license.includes("GPL")) throw new Error(`${name} may not ship: its licence is ${license}`);
  const folder = dirname(manifest_path);
  const files = readdirSync(folder).filter((file) => /^((un)?licen[cs]e|copying|copyright|notice)/i.test(file));
  if (files.length > 0) return files.sort().map((file) => readFileSync(join(folder, file), "utf8").trim());
  // Unlike MIT's, the Apache licence's text names no author, so Clew's copy serves.
  if (license.split(" OR ").includes("Apache-2.0")) return [APACHE];
  throw new Error(`${name} comes without the text of its licence, ${license}`);
}

/** @type {Map<string, string[]>} Many libraries have the same text. */
const usersOfText = new Map([
  [APACHE, ["The Rust standard library (MIT OR Apache-2.0) https://github.com/rust-lang/rust"]],
  [MOZILLA, [`Pyodide ${pyodideVersion} (MPL-2.0) https://github.com/pyodide/pyodide`]],
  [pythonLicence(), ["CPython, in Pyodide (PSF-2.0) https://github.com/python/cpython"]],
  [IN_THE_WHEEL, ["NumPy (BSD-3-Clause) https://github.com/numpy/numpy"]],
]);
for (const library of [...shippedCrates(), ...editorPackages()]) {
  const title = `${library.name} ${library.version} (${library.license}) ${library.repository ?? ""}`.trim();
  for (const text of new Set(licenceTexts(library))) usersOfText.set(text, [...(usersOfText.get(text) ?? []), title]);
}

console.log("The libraries in Clew's site, and their licences. Each text follows the libraries that it covers.");
for (const [text, users] of usersOfText) console.log(["", "=".repeat(80), ...users, "-".repeat(80), text].join("\n"));
