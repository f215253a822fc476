// Serves the built site on loopback.

import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { fail, readFlags, TEXT, wholeNumber } from "./command.mjs";

/** Saved games belong to an address, so the port stays the same from one run to the next. */
const DEFAULT_PORT = 8019;
const SPARE_PORTS = 20;
const HOST = "127.0.0.1";

const USAGE = `Usage: gochess [--port N]

Serves goChess on this computer only, and prints its address.
  --port N   the port (or set PORT); ${DEFAULT_PORT} or the next free one if left out, any free one if 0

Other commands, each with its own --help:
  gochess playtest   the computer plays itself under any rules, and reports what it finds
  gochess merge      joins the reports of several playtests
  gochess analyse    prints the computer's best lines for a link, a record or a position
  gochess render     saves a picture of a link, a record or a position, or the piece chart
  gochess puzzles    finds puzzles in the computer's games, and proves them
  gochess uci        the computer as an engine for chess programs`;

/** @param {string[]} args */
export function serve(args) {
  const { values } = readFlags(USAGE, { args, options: { port: TEXT } });
  const wanted = wholeNumber("The port", values.port ?? (process.env.PORT || undefined), 0, 65535);
  let port = wanted ?? DEFAULT_PORT;

  const site = fileURLToPath(new URL("../dist/site", import.meta.url));
  const server = createServer(sirv(site, { dev: true, etag: true }));
  server.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
    const mayMoveOn =
      error.code === "EADDRINUSE" && wanted === undefined && port < DEFAULT_PORT + SPARE_PORTS;
    if (!mayMoveOn)
      fail(`Cannot serve on port ${port} (${error.code}). Choose another with --port.`);
    server.listen(++port, HOST);
  });
  server.on("listening", () => {
    const address = /** @type {import("node:net").AddressInfo} */ (server.address());
    console.log(`goChess is at http://${HOST}:${address.port}/  (Ctrl+C stops it)`);
  });
  server.listen(port, HOST);
}
