// A static server for the release build. It serves from a sub-folder, as many hosts do.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

const FOLDER = "/some/folder/";
export const DIST = new URL("../../dist/", import.meta.url);
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * Set `root` on the result to publish another build at the same address, and `isDown` to drop every request.
 * `rules` gives a path in the folder an answer of its own, as a status, headers and a body.
 */
export async function serveSite(rules = {}) {
  const site = { root: DIST, isDown: false };
  const server = createServer(async (request, response) => {
    if (site.isDown) return response.destroy();
    const { pathname } = new URL(request.url, "http://localhost");
    const rule = rules[`./${pathname.slice(FOLDER.length)}`];
    if (rule) return response.writeHead(rule[0], rule[1]).end(rule[2]);
    const file = pathname.slice(FOLDER.length) || "index.html";
    const body = pathname.startsWith(FOLDER) && (await readFile(new URL(`./${file}`, site.root)).catch(() => null));
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(file)] ?? "text/plain" });
    response.end(body || "not found");
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  site.url = `http://127.0.0.1:${server.address().port}${FOLDER}`;
  site.close = () => server.close().closeAllConnections();
  return site;
}
