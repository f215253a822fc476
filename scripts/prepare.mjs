// npm runs this before it packs the package, or installs it from git.

import { existsSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { root } from "./lib/process.mjs";

await import("./build.mjs");

// Installing from git with `-g`, npm links its temporary clone into the global folder by mistake,
// unpacks the package through that link, and then deletes the clone. It also loses what it has
// installed for the package by then, which is why package.json bundles the dependencies.
const { npm_config_global: isGlobal, npm_config_global_prefix: prefix = "" } = process.env;
const installed = join(
  prefix,
  process.platform === "win32" ? "" : "lib",
  "node_modules",
  "gochess",
);
const isClone = isGlobal === "true" && basename(root).startsWith("git-clone");
if (isClone && existsSync(installed) && realpathSync(installed) === realpathSync(root)) {
  unlinkSync(installed);
  mkdirSync(installed);
}
