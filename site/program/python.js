// Downloads Python, starts it in a sandbox, and runs the tracer there.
import { download } from "../downloads.js";
import { openSandbox } from "./sandbox.js";

/** In characters, for one run. */
const MESSAGE_LIMIT = 64 * 2 ** 20;
/** Each message counts as at least so many, since it costs the page a render. */
const LEAST_MESSAGE = 2 ** 13;

/** @typedef {"off" | "starting" | "idle" | "preparing" | "installing" | "running"} Stage */

/**
 * What the worker may say at each stage, and the stage that follows. The program could forge a message,
 * so anything else counts as a crash.
 * @type {Map<string, Stage>}
 */
const NEXT_STAGE = new Map([
  ["starting ready", "idle"],
  ["preparing needs-numpy", "installing"],
  ["preparing running", "running"],
  ["installing running", "running"],
  ["running log", "running"],
  ["running done", "idle"],
]);

/**
 * @callback Listener
 * @param {string} kind "progress", "ready", "running", "log", "done" or "failed".
 * @param {string} detail A percentage, a line from the tracer, or why it failed: "download", "unsupported" or "crashed".
 * @returns {void}
 */

class Python {
  #listener;
  /** @type {Stage} */
  #stage = "off";
  /** @type {import("./sandbox.js").Sandbox | undefined} */
  #sandbox;
  #downloads = new AbortController();
  /** @type {Map<LazyFile, Uint8Array<ArrayBuffer>>} */
  #bytes = new Map();
  /** @type {string | undefined} The request that waits for Python to start. */
  #waiting;
  #received = 0;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    this.#start();
  }

  /** @param {string} request It replaces any run that has not ended. */
  run(request) {
    this.stop();
    if (this.#stage === "off") this.#start();
    if (this.#stage === "idle") this.#begin(request);
    else this.#waiting = request;
  }

  stop() {
    this.#waiting = undefined;
    if (!["preparing", "installing", "running"].includes(this.#stage)) return;
    this.#end();
    this.#start();
  }

  close() {
    this.#end();
    this.#bytes.clear();
  }

  #start() {
    this.#stage = "starting";
    this.#received = 0;
    const files = [FILES.runtime, FILES.worker, FILES.wasm, FILES.library, FILES.tracer];
    this.#withBytes(files, ([runtime, worker, wasm, library, tracer]) => {
      this.#sandbox = openSandbox([runtime, worker], (message) => this.#hear(message));
      this.#sandbox.post({ start: { wasm, library, tracer } });
    });
  }

  /** @param {string} request */
  #begin(request) {
    this.#stage = "preparing";
    this.#waiting = undefined;
    this.#received = 0;
    this.#sandbox?.post({ request });
  }

  #end() {
    this.#stage = "off";
    this.#waiting = undefined;
    this.#sandbox?.destroy();
    this.#downloads.abort();
    this.#downloads = new AbortController();
  }

  /** @param {"download" | "unsupported" | "crashed"} reason */
  #fail(reason) {
    this.#end();
    this.#tell("failed", reason);
  }

  /**
   * @param {LazyFile[]} files
   * @param {(bytes: Uint8Array<ArrayBuffer>[]) => void} use Not called if this Python has been ended meanwhile.
   */
  async #withBytes(files, use) {
    const { signal } = this.#downloads;
    let bytes = files.flatMap((file) => this.#bytes.get(file) ?? []);
    try {
      if (bytes.length === 0) bytes = await download(files, signal, (percent) => this.#tell("progress", String(percent)));
    } catch {
      if (!signal.aborted) this.#fail("download");
      return;
    }
    if (signal.aborted) return;
    files.forEach((file, index) => this.#bytes.set(file, bytes[index]));
    use(bytes);
  }

  /** @param {unknown} message A kind, a space, and the detail. */
  #hear(message) {
    const text = typeof message === "string" ? message : "";
    const [kind] = text.split(" ", 1);
    const next = NEXT_STAGE.get(`${this.#stage} ${kind}`);
    this.#received += Math.max(text.length, LEAST_MESSAGE);
    if (!next || this.#received > MESSAGE_LIMIT) return this.#fail(this.#stage === "starting" ? "unsupported" : "crashed");

    this.#stage = next;
    if (kind === "needs-numpy") return this.#withBytes([FILES.numpy], ([numpy]) => this.#sandbox?.post({ numpy }));
    if (this.#waiting !== undefined) this.#begin(this.#waiting);
    // Last, because the listener may call any method.
    this.#tell(kind, text.slice(kind.length + 1));
  }

  /** @type {Listener} */
  #tell(kind, detail) {
    try {
      this.#listener(kind, detail);
    } catch (error) {
      // The page's crash must not pass for a failed download.
      reportError(error);
    }
  }
}

/**
 * @param {Listener} listener It is never called from inside this function, or from inside a method of the result.
 * @returns {Python}
 */
export function startPython(listener) {
  return new Python(listener);
}
