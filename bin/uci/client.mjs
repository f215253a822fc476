// The other end of UCI: an outside program that is asked for moves.

import { spawn } from "node:child_process";
import { on } from "node:events";
import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { refusal } from "../../www/common/refusal.mjs";
import { toUci } from "./words.mjs";

/**
 * @typedef {object} Setup
 * @property {string} command a file, or a line for the shell
 * @property {{ name: string, value: string }[]} options
 * @property {string} go the words after `go`
 * @property {number} seconds how long it may take over any answer
 */
/** @typedef {{ rules: string, position?: string, actions: string[], isNewGame: boolean }} Question */

const HAS_GROUPS = process.platform !== "win32";
/** An engine may have much to load, however quickly it then moves. */
const START_SECONDS = 15;
/** How much of its stderr an error quotes. */
const QUOTED = 400;

export class Client {
  name;
  #setup;
  #child;
  #lines;
  /** The names of its options, in lower case. */
  #options = new Set();
  #stderr = "";
  #failure = new AbortController();

  /** @param {Setup} setup */
  constructor(setup) {
    const { command } = setup;
    const isFile = existsSync(command) && statSync(command).isFile();
    this.name = command;
    this.#setup = setup;
    // In a group of its own, whatever the shell starts can be ended with it.
    const how = { shell: true, detached: HAS_GROUPS };
    const child = spawn(isFile ? `"${resolve(command)}"` : command, how);
    this.#child = child;
    this.#lines = on(createInterface({ input: child.stdout }), "line", {
      signal: this.#failure.signal,
    });
    child.stderr.on("data", (text) => {
      this.#stderr = (this.#stderr + text).slice(-QUOTED);
    });
    // A broken pipe is reported as the program's end.
    child.stdin.on("error", () => {});
    child.on("error", (error) =>
      this.#fail("engine-not-started", `could not be started: ${error.message}`, {
        reason: error.message,
      }),
    );
    child.on("close", (code, signal) =>
      this.#fail("engine-ended", `ended (${signal ?? `code ${code}`})`, { exitCode: code, signal }),
    );
  }

  /** Learns the engine's name, and sets its options. */
  async greet() {
    const seconds = Math.max(this.#setup.seconds, START_SECONDS);
    for (const line of await this.#ask(["uci"], "uciok", seconds)) {
      this.name = /^id\s+name\s+(.+)/.exec(line)?.[1] ?? this.name;
      this.#options.add(/^option\s+name\s+(.+?)\s+type\s/.exec(line)?.[1]?.toLowerCase());
    }
    const settings = this.#setup.options.map(({ name, value }) => {
      if (!this.#options.has(name.toLowerCase()))
        this.#fail("engine-unknown-option", `has no option “${name}”`, { name });
      return `setoption name ${name} value ${value}`;
    });
    await this.#ask([...settings, "isready"], "readyok", seconds);
  }

  get takesRules() {
    return this.#options.has("rules");
  }

  /**
   * Asks the engine for its action. The answer may be any text.
   * @param {Question} question
   */
  async choose({ rules, position, actions, isNewGame }) {
    if (isNewGame) {
      const setting = this.takesRules ? [`setoption name Rules value ${rules || "standard"}`] : [];
      await this.#ask([...setting, "ucinewgame", "isready"], "readyok");
    }
    const start = position === undefined ? "startpos" : `fen ${position}`;
    const moves = actions.length > 0 ? ` moves ${actions.map(toUci).join(" ")}` : "";
    const lines = await this.#ask(
      [`position ${start}${moves}`, `go ${this.#setup.go}`],
      "bestmove",
    );
    return lines.at(-1)?.split(/\s+/)[1] ?? "";
  }

  /** Kills the engine, which may be hung and so deaf to `quit`. */
  close() {
    const { pid, stdin, stdout, stderr } = this.#child;
    for (const pipe of [stdin, stdout, stderr]) pipe.destroy();
    if (pid === undefined) return;
    try {
      if (HAS_GROUPS) process.kill(-pid, "SIGKILL");
      else spawn("taskkill", ["/pid", String(pid), "/t", "/f"], { stdio: "ignore" });
    } catch {
      // The process has ended already.
    }
  }

  /**
   * Sends commands, and returns the lines but `info` up to one that begins with the word `last`.
   * @param {string[]} commands
   * @param {string} last
   * @returns {Promise<string[]>}
   */
  async #ask(commands, last, seconds = this.#setup.seconds) {
    this.#failure.signal.throwIfAborted();
    this.#child.stdin.write(`${commands.join("\n")}\n`);
    const complain = () =>
      this.#fail("engine-timeout", `gave no “${last}” within ${seconds} s`, {
        awaited: last,
        seconds,
      });
    const timer = setTimeout(complain, 1000 * seconds).unref();
    try {
      const lines = [];
      for (;;) {
        const line = (await this.#lines.next()).value[0].trim();
        const [word] = line.split(/\s/, 1);
        if (word !== "info") lines.push(line);
        if (word === last) return lines;
      }
    } catch (error) {
      throw this.#failure.signal.reason ?? error;
    } finally {
      clearTimeout(timer);
    }
  }

  /**
   * Ends the wait for an answer, now and from now on.
   * @param {string} code
   * @param {string} what follows the engine's name in the message
   * @param {Record<string, unknown>} args
   */
  #fail(code, what, args) {
    const stderr = this.#stderr.trim();
    const quote = stderr ? ` It said: ${stderr}` : "";
    const message = `The engine “${this.name}” ${what}.${quote}`;
    this.#failure.abort(refusal(code, message, { engine: this.name, stderr, ...args }));
  }
}
