// The engines of earlier releases, built from this repository's history.

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { fail, root } from "../scripts/lib/process.mjs";

export const LAST_RELEASE = "3e78d9eaa629d606e75390d0df928d5824e5cfeb";

/**
 * Builds a commit's engine, unless that is done, and returns the folder of its checkout.
 * @param {string} commit
 */
export function builtCheckout(commit) {
  const folder = join(root, "target", `release-${commit.slice(0, 7)}`);
  if (existsSync(join(folder, "dist", "engine.js"))) return folder;
  mkdirSync(folder, { recursive: true });
  const input = execFileSync("git", ["archive", commit], { cwd: root, maxBuffer: 2 ** 28 });
  execFileSync("tar", ["-x"], { cwd: folder, input });
  execFileSync(process.execPath, ["scripts/build.mjs", "--engine"], {
    cwd: folder,
    stdio: "inherit",
  });
  return folder;
}

/**
 * @param {string} checkout a folder in which the engine has been built
 * @returns {Promise<typeof import("../www/engine/index.ts")>}
 */
export async function engineOf(checkout) {
  const entry = resolve(checkout, "dist", "engine.js");
  if (!existsSync(entry)) fail(`${entry} is missing. Run \`npm run build\` in that checkout.`);
  const engine = await import(pathToFileURL(entry).href);
  await engine.default();
  return engine;
}
