// A real `fourfall-server` on loopback, a line to it that can be slowed or cut, and a terminal's bot.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { BINARY } from "./site.js";

/** @import { AddressInfo, Socket } from "node:net" */

/** Nothing that is started here outlives a test or benchmark that hangs. */
const LONGEST_LIFE_MS = 600_000;

/**
 * @param {string} program
 * @param {string[]} words
 * @param {string} home
 */
function run(program, words, home) {
  const env = { ...process.env, FOURFALL_HOME: home };
  const child = spawn(program, words, { env, stdio: ["ignore", "pipe", "inherit"], timeout: LONGEST_LIFE_MS });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const ended = once(child, "exit");
  return {
    line: async () => String((await lines.next()).value ?? `${program} has ended`),
    stop: () => (child.kill("SIGKILL"), ended),
  };
}

/** It serves the built site. `binary` is the game's, and the server's is beside it. */
export async function startServer({ binary = BINARY, flags = /** @type {string[]} */ ([]) } = {}) {
  const home = mkdtempSync(join(tmpdir(), "fourfall-"));
  const server = run(`${binary}-server`, ["--listen", "127.0.0.1:0", "--site", "dist/site", ...flags], home);
  const programs = [server];
  const port = Number((await server.line()).match(/http:\/\/127\.0\.0\.1:(\d+)/)?.[1]);
  const address = `http://127.0.0.1:${port}/`;
  return {
    port,
    address,
    /**
     * A terminal's bot joins a room, to play one round.
     * @param {string} link Only its `#room=` counts.
     * @param {number} level
     */
    join(link, level) {
      const terminal = run(binary, ["join", address + new URL(link).hash, "--bot", String(level), "--json"], home);
      programs.push(terminal);
      return { next: async () => JSON.parse(await terminal.line()) };
    },
    async stop() {
      await Promise.all(programs.map((program) => program.stop()));
      rmSync(home, { recursive: true, force: true });
    },
  };
}

/**
 * Passes everything on to a port on loopback, and counts it.
 * @param {number} port
 * @param {number} delay Each way, in ms.
 */
export async function lineTo(port, delay = 0) {
  /** @type {Set<Socket>} */
  const open = new Set();
  const bytes = { up: 0, down: 0 };
  /** @param {Socket} from @param {Socket} to @param {"up" | "down"} way */
  const pass = (from, to, way) => {
    open.add(from.setNoDelay());
    from.on("data", (data) => ((bytes[way] += data.length), setTimeout(() => to.write(data), delay)));
    from.on("close", () => (open.delete(from), setTimeout(() => to.end(), delay)));
    from.on("error", () => {});
  };
  let isCut = false;
  const relay = createServer((near) => {
    if (isCut) return near.destroy();
    const far = connect(port, "127.0.0.1");
    pass(near, far, "up");
    pass(far, near, "down");
  });
  await once(relay.unref().listen(0, "127.0.0.1"), "listening");
  const cut = () => ((isCut = true), open.forEach((socket) => socket.destroy()));
  const { port: own } = /** @type {AddressInfo} */ (relay.address());
  return { address: `http://127.0.0.1:${own}/`, bytes, cut, mend: () => (isCut = false), close: () => (relay.close(), cut()) };
}
