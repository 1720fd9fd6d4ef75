// The page's one inline script. It starts the wasm, and takes over if that crashes.

/** Anything that a visitor does begins with one of these. */
const VISITOR_EVENTS = ["pointerdown", "click", "keydown", "paste", "drop"];

/** What the wasm may listen for outside <body>. */
const WINDOW_EVENTS = ["keydown", "keyup", "pointerup", "paste", "dragover", "drop", "focus", "focusin", "hashchange", "visibilitychange"];

let hasVisitorActed = false;
let hasCrashed = false;

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * A panic ends in a trap. Any other exception that passes through wasm also leaves Rust's work half done.
 * A worker's error reaches the page with no error object, and so does not count.
 * @param {Partial<Error> | null | undefined} error
 * @returns {boolean}
 */
function isFromWasm(error) {
  return error?.name === "RuntimeError" || String(error?.stack).includes("wasm-function[");
}

/** Puts an inert copy in the page's place. The wasm holds no node of the copy, so it cannot draw or take the focus. */
function freezePage() {
  const body = document.createElement("body");
  const copy = body.appendChild(document.createElement("div"));
  copy.inert = true;
  copy.append(...document.body.cloneNode(true).childNodes);
  for (const dialog of copy.querySelectorAll("dialog")) dialog.remove();
  document.body = body;
}

function linkToSolveTab() {
  const link = new URLSearchParams(location.hash.slice(1));
  link.set("mode", "solve");
  history.replaceState(null, "", `#${link}`);
}

function showCrash() {
  if (hasCrashed) return;
  hasCrashed = true;
  // A tab that crashes by itself would crash again after every reload.
  const shouldOpenSolve = !hasVisitorActed;

  freezePage();
  document.body.append(/** @type {HTMLTemplateElement} */ (element("crash")).content);
  const reload = element("crash-reload");
  reload.addEventListener("click", () => {
    if (shouldOpenSolve) linkToSolveTab();
    location.reload();
  });
  reload.focus();
}

for (const type of VISITOR_EVENTS) addEventListener(type, () => (hasVisitorActed = true), { capture: true, once: true });

// After a crash the wasm must not swallow the keys that press Reload, nor save from a broken state.
// These listeners are added before its own, so that they run first.
for (const type of WINDOW_EVENTS) {
  addEventListener(type, (event) => hasCrashed && event.stopImmediatePropagation(), { capture: true });
}

addEventListener("error", (event) => isFromWasm(event.error) && showCrash());
addEventListener("unhandledrejection", (event) => isFromWasm(event.reason) && showCrash());

const failedImports = { tools: 0, scanner: 0 };

/**
 * A browser remembers a failed import, so each retry has a new address.
 * @param {"tools" | "scanner"} name
 * @returns {Promise<unknown>}
 */
function loadLazyModule(name) {
  const loading = import(`${element("start").dataset[name]}?${failedImports[name]}`);
  loading.catch(() => failedImports[name]++);
  return loading;
}

// The wasm calls the first for the editor and Python, and the second to read a picture.
Object.assign(globalThis, { loadProgramTools: () => loadLazyModule("tools"), loadScanner: () => loadLazyModule("scanner") });

async function start() {
  // Trunk writes the files' hashed names here.
  const { script, wasm } = element("start").dataset;
  const page = await import(String(script));
  await page.default({ module_or_path: wasm });
}

start().catch((error) => {
  console.error(error);
  if (isFromWasm(error)) showCrash();
  else element("cannot-start").hidden = false;
});
