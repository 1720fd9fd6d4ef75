// Makes target/other-release from dist, for the tests of upgrading.
// It has other bytes in both of Clew's wasm files, another lazy module, and the same Python.
import { appendFileSync, cpSync, readdirSync, renameSync, rmSync, rmdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { LAZY_FOLDER, WORKER_FILES, editPage, makeRelease } from "./release.js";

// A custom section, which browsers ignore: its id, its size, and a name of one letter.
const EMPTY_SECTION = Uint8Array.of(0, 2, 1, "x".charCodeAt(0));
const PAGE_WASM = "./page-other_bg.wasm";
const TOOLS = `./${LAZY_FOLDER}/tools-other/tools.js`;

const folder = join(import.meta.dirname, "../target/other-release");
rmSync(folder, { recursive: true, force: true });
cpSync(join(import.meta.dirname, "../dist"), folder, { recursive: true });

editPage(folder, ($) => {
  // Take the release apart.
  const workerFolder = join(folder, `worker-${$("meta[name=release]").attr("content")}`);
  for (const file of WORKER_FILES) renameSync(join(workerFolder, file), join(folder, file));
  rmdirSync(workerFolder);
  rmSync(join(folder, "service-worker.js"));

  // Trunk names the page's wasm after its bytes, so other bytes need another name.
  const wasm = String($("script#start").attr("data-wasm"));
  renameSync(join(folder, wasm), join(folder, PAGE_WASM));
  $("script#start").attr("data-wasm", PAGE_WASM);
  $(`link[href="${wasm}"]`).attr("href", PAGE_WASM);

  const tools = String($("script#start").attr("data-tools"));
  renameSync(join(folder, dirname(tools)), join(folder, dirname(TOOLS)));
  $("script#start").attr("data-tools", TOOLS);
});

for (const file of readdirSync(folder).filter((name) => name.endsWith(".wasm"))) {
  appendFileSync(join(folder, file), EMPTY_SECTION);
}
makeRelease(folder);
