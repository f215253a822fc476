// The files that a command reads and writes. A failure names the file and the cause.

import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { refusal } from "../www/common/refusal.mjs";

/** @type {Record<string, string>} */
const CAUSES = {
  EACCES: "permission is denied",
  EDQUOT: "the disk quota is used up",
  EFBIG: "it would be larger than a file may be here",
  EISDIR: "it is a folder",
  ENOSPC: "the disk is full",
  ENOTDIR: "a part of its path is not a folder",
  EPERM: "permission is denied",
  EROFS: "the disk is read-only",
};

/** @param {string} file */
export function readFile(file) {
  try {
    return fs.readFileSync(file);
  } catch (error) {
    const { code = "", message } = /** @type {NodeJS.ErrnoException} */ (error);
    if (code === "ENOENT") throw noSuchFile(file);
    const why = CAUSES[code] ?? message;
    throw refusal("file-not-read", `“${file}” cannot be read: ${why}.`, { file, cause: code });
  }
}

/** @param {string} file */
export function noSuchFile(file) {
  return refusal("no-such-file", `There is no file “${file}”.`, { file });
}

/**
 * Refuses a file that cannot be written, before time is spent on its content.
 * @param {string} file
 */
export function checkWritable(file) {
  writing(file, (target, old) => {
    if (old?.isDirectory()) throw Object.assign(new Error(), { code: "EISDIR" });
    if (old) fs.accessSync(target, fs.constants.W_OK);
    if (!old || old.isFile()) fs.accessSync(dirname(target), fs.constants.W_OK);
  });
}

/**
 * Writes all of a file or nothing: what stood there stays until the new content is on the disk.
 * @param {string} file
 * @param {string | Uint8Array} content
 */
export function writeFile(file, content) {
  checkWritable(file);
  writing(file, (target, old) => {
    // A pipe or a device has nothing to lose, and must not be replaced.
    if (old && !old.isFile()) return fs.writeFileSync(target, content);
    const temporary = join(dirname(target), `.gochess-${randomUUID()}.tmp`);
    try {
      fs.writeFileSync(temporary, content, { flag: "wx", flush: true });
      if (old) fs.chmodSync(temporary, old.mode);
      fs.renameSync(temporary, target);
    } finally {
      fs.rmSync(temporary, { force: true });
    }
  });
}

/**
 * Runs a task on the file behind any symbolic link, and words its failure.
 * @param {string} file
 * @param {(target: string, old: fs.Stats | undefined) => void} task
 */
function writing(file, task) {
  try {
    const old = fs.statSync(file, { throwIfNoEntry: false });
    task(old?.isFile() ? fs.realpathSync(file) : file, old);
  } catch (error) {
    const { code = "", message } = /** @type {NodeJS.ErrnoException} */ (error);
    const why = code === "ENOENT" ? "its folder does not exist" : (CAUSES[code] ?? message);
    const args = { file, cause: code };
    throw refusal("file-not-written", `“${file}” cannot be written: ${why}.`, args);
  }
}
