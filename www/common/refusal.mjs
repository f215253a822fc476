// Errors that a program can tell apart and word for itself. The engine's have the same shape.
// This file is JavaScript because bin/ imports it too, without a build.

/**
 * @typedef {object} RefusalData
 * @property {string} code the same in every release
 * @property {string} message in English
 * @property {Record<string, unknown>} args all that the message tells, as data
 */

/**
 * @param {string} code
 * @param {string} message
 * @param {Record<string, unknown>} [args]
 * @returns {Error & RefusalData}
 */
export function refusal(code, message, args = {}) {
  return Object.assign(new Error(message), { code, args });
}

/**
 * Whatever was thrown, as plain data. An `Error` loses its `code` and `args` in `postMessage`.
 * @param {unknown} error
 * @param {string} [fallbackCode] for an error that has no code of its own
 * @returns {RefusalData}
 */
export function refusalData(error, fallbackCode = "internal") {
  const { code, message = String(error), args = {} } = Object(error);
  return { code: typeof code === "string" ? code : fallbackCode, message, args };
}
