// site/lazy-files.js defines these.

type LazyFile = import("../downloads.js").LazyFile;

declare const FILES: Record<"runtime" | "wasm" | "library" | "worker" | "tracer" | "numpy", LazyFile>;

/** The sandbox's page, with frame.js in it. */
declare const FRAME: string;

/** Pyodide's two scripts, which are put in front of worker.js. */
declare const PYODIDE: {
  loadPyodide: typeof import("pyodide").loadPyodide;
  createPyodideModule: import("pyodide").PyodideConfig["createPyodideModule"];
  /** It lists no package. */
  lockFile: import("pyodide").Lockfile;
};
