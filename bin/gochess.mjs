#!/usr/bin/env node
// Serves the built site on loopback.

import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import sirv from "sirv";

/** Saved games belong to an address, so the port stays the same from one run to the next. */
const USUAL_PORT = 8019;
const SPARE_PORTS = 20;
const HOST = "127.0.0.1";

const USAGE = `Usage: gochess [--port N]

Serves goChess on this computer only, and prints its address.
  --port N   the port (or set PORT); ${USUAL_PORT} or the next free one if left out, any free one if 0`;

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(message);
  process.exit(1);
}

function readOptions() {
  try {
    return parseArgs({
      options: { port: { type: "string" }, help: { type: "boolean", short: "h" } },
    }).values;
  } catch (error) {
    return fail(`${/** @type {Error} */ (error).message}\n\n${USAGE}`);
  }
}

const { port: wanted = process.env.PORT || undefined, help } = readOptions();
if (help) {
  console.log(USAGE);
  process.exit(0);
}
let port = Number(wanted ?? USUAL_PORT);
if (wanted !== undefined && !(/^\d+$/.test(wanted) && port <= 65535)) {
  fail(`The port must be a whole number from 0 to 65535, not “${wanted}”.`);
}

const site = fileURLToPath(new URL("../dist/site", import.meta.url));
const server = createServer(sirv(site, { dev: true, etag: true }));
server.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
  const mayMoveOn =
    error.code === "EADDRINUSE" && wanted === undefined && port < USUAL_PORT + SPARE_PORTS;
  if (!mayMoveOn) fail(`Cannot serve on port ${port} (${error.code}). Choose another with --port.`);
  server.listen(++port, HOST);
});
server.on("listening", () => {
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`goChess is at http://${HOST}:${address.port}/  (Ctrl+C stops it)`);
});
server.listen(port, HOST);
