// Skips a step of the build whose inputs have not changed since it last ran.

import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { root } from "./process.mjs";

/**
 * @param {string} path a file or a folder, from the root
 * @returns {string[]}
 */
function filesIn(path) {
  const stats = statSync(join(root, path), { throwIfNoEntry: false });
  if (!stats) return [];
  if (stats.isFile()) return [path];
  const names = readdirSync(join(root, path)).sort();
  return names.flatMap((name) => filesIn(join(path, name)));
}

/**
 * @param {string[]} paths
 * @param {string} setting
 */
function digest(paths, setting) {
  const hash = createHash("sha256").update(setting);
  for (const file of paths.flatMap(filesIn)) {
    hash.update(file);
    hash.update(readFileSync(join(root, file)));
  }
  return hash.digest("hex");
}

/**
 * Runs `make`, unless it has already made `target` from the same inputs. Paths are from the root.
 * @param {string} target
 * @param {string[]} inputs
 * @param {() => void | Promise<void>} make
 * @param {string} setting what else the result depends on
 */
export async function makeIfStale(target, inputs, make, setting = "") {
  const stamp = join(root, "build", "stamps", target);
  const current = digest(inputs, setting);
  const isMade = existsSync(join(root, target)) && existsSync(stamp);
  if (isMade && readFileSync(stamp, "utf8") === current) return;
  console.error(`Building ${target}...`);
  rmSync(stamp, { force: true });
  await make();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, current);
}
