// Runs in the sandbox: starts Pyodide from the bytes that the page posts, and calls the tracer.

/** @typedef {Record<"wasm" | "library" | "tracer", Uint8Array<ArrayBuffer>>} Binaries */
/** @typedef {{ start: Binaries } | { request: string } | { numpy: Uint8Array }} Order */

const MEMORY_LIMIT = 512 * 2 ** 20;
const WASM_PAGE = 2 ** 16;
const TRACER_PATH = "/lib/tracer.zip";

/** @type {import("pyodide").PyodideAPI} */
let pyodide;
/** @type {{ imports(request: string): string, run(request: string, send: (text: string) => void): void }} */
let tracer;
let request = "";
let hasNumpy = false;

// Firefox 115 does not hold a worker's EventSource to the policy, and another worker would have one again.
for (const name of ["EventSource", "Worker"]) Reflect.deleteProperty(globalThis, name);

/**
 * @param {string} kind
 * @param {string} [detail]
 */
function tell(kind, detail = "") {
  postMessage(`${kind} ${detail}`);
}

/** When the memory cannot grow, malloc fails, and Python raises MemoryError. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * WASM_PAGE > MEMORY_LIMIT) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
}

/**
 * Pyodide has no option to take its files as bytes, so the two functions that it loads them with are replaced meanwhile.
 * @param {Binaries} binaries
 */
async function startPyodide({ wasm, library }) {
  const originals = { fetch, instantiateStreaming: WebAssembly.instantiateStreaming };
  globalThis.fetch = async (url) => new Response(String(url).endsWith(".zip") ? library : null);
  // Pyodide would only log a failure here, and wait for ever.
  WebAssembly.instantiateStreaming = (_, imports) => {
    const instance = WebAssembly.instantiate(wasm, imports);
    instance.catch(() => tell("failed"));
    return instance;
  };
  pyodide = await PYODIDE.loadPyodide({
    createPyodideModule: PYODIDE.createPyodideModule,
    indexURL: "file:///",
    lockFileContents: PYODIDE.lockFile,
    jsglobals: Object.create(null),
  });
  globalThis.fetch = originals.fetch;
  WebAssembly.instantiateStreaming = originals.instantiateStreaming;
}

/** @param {Binaries} binaries */
async function start(binaries) {
  limitMemory();
  await startPyodide(binaries);
  // The tracer gives the program streams of its own. What gets past those is dropped.
  const discard = { write: (/** @type {Uint8Array} */ bytes) => bytes.length };
  pyodide.setStdout(discard);
  pyodide.setStderr(discard);
  pyodide.setStdin({ stdin: () => null });
  pyodide.FS.writeFile(TRACER_PATH, binaries.tracer);
  tracer = pyodide.runPython(`import sys; sys.path.append("${TRACER_PATH}"); __import__("tracer")`);
  tell("ready");
}

/** @param {Uint8Array} wheel */
function installNumpy(wheel) {
  pyodide.unpackArchive(wheel, "wheel", { extractDir: pyodide.runPython("import site; site.getsitepackages()[0]") });
  // The first import is slow, and must not count against the program's time.
  pyodide.runPython("import importlib; importlib.invalidate_caches(); import numpy");
  hasNumpy = true;
}

function run() {
  if (!hasNumpy && JSON.parse(tracer.imports(request)).includes("numpy")) return tell("needs-numpy");
  let isRunning = true;
  tell("running");
  tracer.run(request, (text) => {
    if (isRunning) tell("log", text);
  });
  isRunning = false;
  tell("done");
}

/** @param {Order} order */
async function obey(order) {
  if ("start" in order) return start(order.start);
  if ("numpy" in order) installNumpy(order.numpy);
  else request = order.request;
  run();
}

// The tracer catches the program's exceptions. What reaches here has left Python unfit for another run.
addEventListener("message", ({ data }) =>
  obey(data).catch((error) => {
    console.warn(error);
    tell("failed");
  }),
);
