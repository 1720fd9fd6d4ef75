// Finds what a release needs that one of the oldest supported browsers lacks, by MDN's compatibility data.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { parse as parseScript } from "acorn";
import { ancestor as walkScript } from "acorn-walk";
import { load } from "cheerio";
import { parse as parseStyles, walk as walkStyles } from "css-tree";
import loadWabt from "wabt";
import { BROWSERS } from "./browsers.js";
import { LAZY_FOLDER, SCANNER, isLazy, listFiles } from "./release.js";

/** @typedef {import("@mdn/browser-compat-data").Identifier} Feature */
/** @typedef {import("@mdn/browser-compat-data").BrowserName} BrowserName */

/** @type {import("@mdn/browser-compat-data").CompatData} */
const { api, css, javascript, webassembly } = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** The page works without these. */
const OPTIONAL = new Set([
  // A browser that lacks one of these ignores it, and only looks differ.
  "align-content: safe",
  "cursor",
  "forced-color-adjust",
  "resize",
  "scrollbar-width",
  // A booklet's landscape pages. Without them, the print dialog has the choice.
  "@page",
  "size",
  // web/drag.rs uses these only in a touch's event, which Safari on a Mac never sends.
  "TouchEvent",
  ".touches",
  // web/clipboard.rs uses these only if the browser has the first.
  ".read",
  ".getType",
  "ClipboardItem",
  // wasm-bindgen tests for the first. The second is its name for the wasm's memory.
  ".detached",
  ".memory",
  // The scanner's function, and the address of a lazy file.
  ".scan",
  ".path",
  // Methods of the editor and of Python, in site/program.
  ".destroy",
  ".run",
]);

/** WABT's names for the features of WebAssembly, and MDN's. */
const WASM_FEATURES = {
  bulk_memory: "bulk-memory-operations",
  exceptions: "exceptionsFinal",
  extended_const: "extended-constant-expressions",
  function_references: "typedFunctionReferences",
  gc: "garbage-collection",
  memory64: "memory64",
  multi_memory: "multiMemory",
  multi_value: "multi-value",
  reference_types: "reference-types",
  relaxed_simd: "relaxed-SIMD",
  sat_float_to_int: "non-trapping-float-to-int-conversions",
  sign_extension: "sign-extension-operations",
  simd: "fixed-width-SIMD",
  tail_call: "tail-calls",
  threads: "threads-and-atomics",
};

/**
 * @param {string} version
 * @param {string | false | undefined} since
 * @returns {boolean}
 */
function hasReached(version, since) {
  return Boolean(since) && version.localeCompare(String(since).replace("≤", ""), "en", { numeric: true }) >= 0;
}

/**
 * @param {Feature} feature
 * @param {{ isPrefixed?: boolean }} [options] Whether the build adds a vendor's prefix where one is needed.
 * @returns {string[]} The browsers that lack it.
 */
function lacking(feature, { isPrefixed = false } = {}) {
  return BROWSERS.filter(({ name, version }) => {
    const support = feature.__compat?.support[/** @type {BrowserName} */ (name.replace("ios_saf", "safari_ios"))];
    if (!support) return false;
    return ![support].flat().some((range) => {
      const isPlain = !range.flags && !range.alternative_name && (isPrefixed || !range.prefix);
      return isPlain && hasReached(version, range.version_added) && !hasReached(version, range.version_removed);
    });
  }).map(({ name, version }) => `${name} ${version}`);
}

/**
 * @param {Feature} group
 * @returns {Feature[]}
 */
function withChildren(group) {
  return [group, ...Object.keys(group).map((name) => group[name])];
}

/**
 * @param {string} name
 * @param {string[]} browsers
 * @returns {string[]} One sentence, or none if nothing is wrong.
 */
function describe(name, browsers) {
  return browsers.length === 0 || OPTIONAL.has(name) ? [] : [`${name} is not in ${browsers.join(", ")}`];
}

/**
 * @param {import("css-tree").CssNode} node
 * @param {string} property The property whose value holds the node, if any.
 * @returns {[string, Feature | undefined] | undefined}
 */
function styleFeature(node, property) {
  switch (node.type) {
    case "Atrule":
      return [`@${node.name}`, css["at-rules"][node.name]];
    case "Feature":
      return [`(${node.name})`, css["at-rules"].media[node.name]];
    case "NestingSelector":
      return ["&", css.selectors.nesting];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return node.name.startsWith("-") ? undefined : [`:${node.name}`, css.selectors[node.name]];
    case "Declaration":
      return node.property.startsWith("-") ? undefined : [node.property, css.properties[node.property]];
    case "Identifier":
      return [`${property}: ${node.name}`, css.properties[property]?.[node.name]];
    case "Function":
      return [`${node.name}()`, withChildren(css.types).find((type) => node.name in type)?.[node.name]];
    case "Dimension":
      return [node.unit, css.types.length[node.unit]];
  }
}

/**
 * Rules inside `@supports` are left out, since they ask first.
 * @param {string} code
 * @returns {string[]}
 */
export function checkStyles(code) {
  /** @type {string[]} */
  const faults = [];
  walkStyles(parseStyles(code, { parseCustomProperty: true }), function (node) {
    if (node.type === "Atrule" && node.name === "supports") return this.skip;
    if (node.type === "Declaration" && OPTIONAL.has(node.property)) return this.skip;
    const [name, feature] = styleFeature(node, this.declaration?.property ?? "") ?? [];
    if (name && feature) faults.push(...describe(name, lacking(feature, { isPrefixed: true })));
  });
  return [...new Set(faults)];
}

const GLOBALS = { ...api, ...javascript.builtins };
const INTERFACES = withChildren(GLOBALS);

/**
 * Without types, a member is known only by its name. So it passes if any interface has one of that name
 * in every browser. wasm-bindgen's script names each member that the Rust code uses.
 * @param {import("acorn").MemberExpression} node
 * @returns {string[]}
 */
function checkMember({ object, property, computed }) {
  if (computed || property.type !== "Identifier") return [];
  const owner = object.type === "Identifier" && Object.hasOwn(GLOBALS, object.name) ? object.name : "";
  const features = (owner ? [GLOBALS[owner]] : INTERFACES).flatMap((members) =>
    [property.name, `${property.name}_static`].filter((name) => Object.hasOwn(members, name)).map((name) => members[name]),
  );
  const [fewest = []] = features.map((feature) => lacking(feature)).sort((one, other) => one.length - other.length);
  return describe(`${owner}.${property.name}`, fewest);
}

/**
 * This checks the APIs. The syntax is esbuild's, which lowers it or fails.
 * @param {string} code
 * @returns {string[]}
 */
export function checkScript(code) {
  /** @type {string[]} */
  const faults = [];
  walkScript(parseScript(code, { ecmaVersion: "latest", sourceType: "module" }), {
    MemberExpression(node, _, ancestors) {
      // Setting a member that a browser lacks does no harm.
      const parent = /** @type {import("acorn").AnyNode} */ (ancestors.at(-2));
      if (parent.type !== "AssignmentExpression" || parent.left !== node) faults.push(...checkMember(node));
    },
    Identifier({ name }) {
      const members = [GLOBALS, api.Window].find((members) => Object.hasOwn(members, name));
      if (members) faults.push(...describe(name, lacking(members[name])));
    },
  });
  return [...new Set(faults)];
}

const wabt = await loadWabt();

/**
 * Validates the module with only the features that every browser has.
 * @param {Uint8Array} bytes
 * @returns {string[]}
 */
export function checkWasm(bytes) {
  const features = Object.fromEntries(
    Object.entries(WASM_FEATURES).map(([flag, name]) => [flag, lacking(webassembly[name]).length === 0]),
  );
  try {
    wabt.readWasm(bytes, { ...features, check: true }).destroy();
    return [];
  } catch (error) {
    return [`not valid with the WebAssembly features that every browser has: ${error}`];
  }
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function checkFile(path) {
  if (path.endsWith(".wasm")) return checkWasm(new Uint8Array(readFileSync(path)));
  if (path.endsWith(".js")) return checkScript(readFileSync(path, "utf8"));
  if (!path.endsWith(".html")) return [];
  const $ = load(readFileSync(path, "utf8"));
  return [...checkStyles($("style").text()), ...checkScript($("script").text())];
}

/**
 * The lazy files, but for the scanner, are left out. They are mostly CodeMirror and Pyodide, which test for the newer features
 * that they use, and whose own members share names with new APIs.
 * `./dev engines` runs them in the oldest Firefox instead.
 * @param {string} folder
 * @returns {string[]} A line for each fault.
 */
export function checkRelease(folder) {
  const files = listFiles(folder).filter((file) => !isLazy(file) || file.startsWith(`${LAZY_FOLDER}/${SCANNER}-`));
  return files.flatMap((file) => checkFile(join(folder, file)).map((fault) => `${file}: ${fault}`));
}
