// Prints the licence texts of the libraries that are compiled into the site.
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";

/**
 * @typedef {object} Crate
 * @property {string} name
 * @property {string} version
 * @property {string | null} license
 * @property {string | null} repository
 * @property {string} manifest_path
 */

const TARGET = "wasm32-unknown-unknown";
const APACHE = "Used under the Apache License 2.0, whose text is in LICENSE-APACHE.";

/**
 * The page's features include the worker's.
 * @param {string[]} command
 * @returns {string}
 */
function cargo(...command) {
  const options = ["--locked", "--no-default-features", "--features", "page"];
  return execFileSync("cargo", [...command, ...options], { encoding: "utf8", maxBuffer: Infinity });
}

/** @returns {Crate[]} */
function shippedCrates() {
  // Only `cargo tree` can leave out what runs at build time. Its first line is Clew.
  const tree = cargo("tree", "--target", TARGET, "--edges", "normal,no-proc-macro", "--prefix", "none");
  const shipped = new Set(tree.split("\n").slice(1).map((line) => line.replace(" (*)", "")));
  /** @type {{ packages: Crate[] }} */
  const { packages } = JSON.parse(cargo("metadata", "--format-version", "1", "--filter-platform", TARGET));
  return packages.filter(({ name, version }) => shipped.has(`${name} v${version}`));
}

/**
 * @param {Crate} crate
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

/** @type {Map<string, string[]>} Many crates have the same text. */
const usersOfText = new Map([[APACHE, ["The Rust standard library (MIT OR Apache-2.0) https://github.com/rust-lang/rust"]]]);
for (const crate of shippedCrates()) {
  const title = `${crate.name} ${crate.version} (${crate.license}) ${crate.repository ?? ""}`.trim();
  for (const text of new Set(licenceTexts(crate))) usersOfText.set(text, [...(usersOfText.get(text) ?? []), title]);
}

console.log("The libraries in Clew's site, and their licences. Each text follows the libraries that it covers.");
for (const [text, users] of usersOfText) console.log(["", "=".repeat(80), ...users, "-".repeat(80), text].join("\n"));
