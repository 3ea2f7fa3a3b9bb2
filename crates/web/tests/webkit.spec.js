// The main flow in WebKit, the engine of Safari, through WebKitGTK's WebDriver.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { mainFlow } from "./main-flow.js";
import { expect, test as base } from "./site.js";

const { FOURFALL_WEBKIT, FOURFALL_XVFB } = process.env;
const KEYS = { Enter: "\uE006", ArrowLeft: "\uE012", ArrowUp: "\uE013" };

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

const test = base.extend({
  // It has no headless mode, so it is given a display that nobody sees.
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads its needs from this pattern.
  display: async ({}, use) => {
    const xvfb = spawn(FOURFALL_XVFB, ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x800x24"], { stdio: ["ignore", "pipe", "ignore"] });
    const [number] = await once(xvfb.stdout, "data");
    await use(`:${String(number).trim()}`);
    xvfb.kill();
  },

  /** Sends a command to a browser of its own. */
  command: async ({ display }, use) => {
    const port = await freePort();
    const env = { ...process.env, DISPLAY: display, GDK_BACKEND: "x11" };
    const driver = spawn(FOURFALL_WEBKIT, ["--host=127.0.0.1", `--port=${port}`], { env, stdio: "ignore" });
    const send = async (method, path, body) => {
      const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
      const { value } = await response.json();
      if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
      return value;
    };
    try {
      await expect(() => send("GET", "status")).toPass();
      const { sessionId } = await send("POST", "session", { capabilities: {} });
      await use((name, body = {}) => send("POST", `session/${sessionId}/${name}`, body));
      await send("DELETE", `session/${sessionId}`);
    } finally {
      driver.kill();
    }
  },
});

test.skip(!FOURFALL_WEBKIT || !FOURFALL_XVFB, "there is no WebKitWebDriver, or no Xvfb");

test("WebKit plays a game, reviews it, retries a piece and keeps the record", async ({ site, command }) => {
  test.slow();
  await mainFlow(site, {
    visit: (url) => command("url", { url }),
    reload: () => command("refresh"),
    evaluate: (script) => command("execute/sync", { script: `return (${script})()`, args: [] }),
    press(key) {
      const actions = ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] ?? key }));
      return command("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
  });
});
