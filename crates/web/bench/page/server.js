// Serves a folder on loopback with gzip, as a host would, and counts what it sends.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { gzipSync } from "node:zlib";

/** A browser works out any other type from the contents. */
const TYPES = new Map([
  [".css", "text/css"],
  [".html", "text/html"],
  [".js", "text/javascript"],
  [".json", "application/json"],
  [".mjs", "text/javascript"],
  [".svg", "image/svg+xml"],
  [".wasm", "application/wasm"],
]);

/** @param {string} folder */
export async function serveGzipped(folder) {
  let bytesSent = 0;
  const server = createServer(async (request, response) => {
    try {
      const file = fileAt(folder, request.url ?? "/");
      const body = gzipSync(await readFile(file));
      bytesSent += body.length;
      response.setHeader("content-type", TYPES.get(extname(file)) ?? "application/octet-stream");
      response.setHeader("content-encoding", "gzip");
      response.end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    origin: `http://127.0.0.1:${port}`,
    bytesSent: () => bytesSent,
    close: () => server.close().closeAllConnections(),
  };
}

/**
 * @param {string} folder
 * @param {string} address
 */
function fileAt(folder, address) {
  const path = decodeURIComponent(new URL(address, "http://127.0.0.1").pathname);
  // The path starts at the root, so once it is normalised it cannot climb out of the folder.
  return join(folder, normalize(path), path.endsWith("/") ? "index.html" : "");
}
