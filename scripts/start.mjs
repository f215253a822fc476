// `npm start`: sets up, builds what it takes to play, and serves. Its arguments go to the server.

import { spawn } from "node:child_process";
import { root } from "./lib/process.mjs";
import { buildSite } from "./lib/product.mjs";

await buildSite();
await import("../bin/gochess.mjs");

const rest = spawn(process.execPath, ["scripts/build.mjs", "--rest"], {
  cwd: root,
  stdio: "ignore",
});
console.error("Meanwhile the commands, the embed scripts and the offline file are being built.");
rest.on("exit", (code) =>
  console.error(code === 0 ? "All is built." : "That failed. `npm run build` will say why."),
);
process.on("exit", () => rest.kill());
