// The little of WebDriver that the journey needs. Playwright cannot drive a stock Firefox or WebKit.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

const firefox = (binary) => ({
  driver: (port) => ["geckodriver", `--port=${port}`],
  capabilities: { "moz:firefoxOptions": { binary, args: ["-headless"] } },
});

export const ENGINES = {
  "the oldest Firefox": firefox(process.env.OLDEST_FIREFOX),
  Firefox: firefox(process.env.FIREFOX),
  WebKit: {
    driver: (port) => ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1400x900x24", "WebKitWebDriver", `--port=${port}`],
    capabilities: {},
  },
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Runs `use` with a browser of this engine. */
export async function withBrowser({ driver, capabilities }, use) {
  const port = await freePort();
  const [program, ...rest] = driver(port);
  const child = spawn(program, rest, { detached: true, stdio: "ignore" });
  const call = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, headers: { "content-type": "application/json" }, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  try {
    await expect(() => call("GET", "/status")).toPass({ timeout: 30_000 });
    const { sessionId } = await call("POST", "/session", { capabilities: { alwaysMatch: capabilities } });
    const post = (path, body = {}) => call("POST", `/session/${sessionId}${path}`, body);
    await post("/timeouts", { implicit: 20_000 });
    const resize = (width, height) => post("/window/rect", { width, height });
    await resize(1366, 860);
    await use({
      resize,
      open: (url) => post("/url", { url }),
      reload: () => post("/refresh"),
      run: (script, ...args) => post("/execute/sync", { script: `return (${script})(...arguments)`, args }),
      screenshot: async () => Buffer.from(await call("GET", `/session/${sessionId}/screenshot`), "base64"),
      async click(xpath) {
        const find = () => post("/element", { using: "xpath", value: xpath });
        await find();
        // The page ignores a tap that may be the second half of a double one, from when the control appears.
        await post("/element", { using: "css selector", value: "body:not(.ignoring-taps)" });
        const element = await find();
        await post(`/element/${element[ELEMENT]}/click`);
      },
      type(text) {
        const actions = [...text].flatMap((value) => [{ type: "keyDown", value }, { type: "keyUp", value }]);
        return post("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
      },
    });
    await call("DELETE", `/session/${sessionId}`);
  } finally {
    process.kill(-child.pid);
  }
}
