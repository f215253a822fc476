// The engine of the last release, built from this repository's history.

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../scripts/lib/process.mjs";

const RELEASE = "9247eab3ab85d856c3700d38862a3713ce365d9e";

/** @returns {Promise<typeof import("../www/engine/index.ts")>} */
export async function releasedEngine() {
  const folder = join(root, "target", `release-${RELEASE.slice(0, 7)}`);
  const entry = join(folder, "dist", "engine.js");
  if (!existsSync(entry)) {
    mkdirSync(folder, { recursive: true });
    const input = execFileSync("git", ["archive", RELEASE], { cwd: root, maxBuffer: 2 ** 28 });
    execFileSync("tar", ["-x"], { cwd: folder, input });
    execFileSync(process.execPath, ["scripts/build.mjs", "--engine"], {
      cwd: folder,
      stdio: "inherit",
    });
  }
  const released = await import(pathToFileURL(entry).href);
  await released.default();
  return released;
}
