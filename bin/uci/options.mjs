// The options of `setoption`.

import { Game } from "../../dist/engine.js";
import { refusal } from "../../www/common/refusal.mjs";
import { readRules } from "../orthodox.mjs";

const SPINS = /** @type {const} */ ([
  { name: "Level", min: 1, max: 8 },
  { name: "MultiPV", min: 1, max: 500 },
  { name: "Seed", min: 0, max: 2 ** 31 - 1 },
  { name: "Move Overhead", min: 0, max: 10_000 },
  // Chess programs set these two for every engine, and give up on one that refuses their value.
  { name: "Hash", min: 1, max: 2 ** 20 },
  { name: "Threads", min: 1, max: 1024 },
]);

/** @type {import("../../dist/engine.js").Style[]} */
const STYLES = ["classic", "fighter", "builder", "cavalry", "giants"];

export class Options {
  Rules = "chess";
  Level = 8;
  MultiPV = 1;
  Style = STYLES[0];
  /** 0 is a new one for each search. */
  Seed = 0;
  /** The milliseconds that each answer loses on its way to the clock. */
  "Move Overhead" = 0;
  /** The search sizes its own tables, which stay within this many megabytes. */
  Hash = 32;
  Threads = 1;

  static declarations() {
    const defaults = new Options();
    const spins = SPINS.map(
      ({ name, min, max }) =>
        `option name ${name} type spin default ${defaults[name]} min ${min} max ${max}`,
    );
    const style = `option name Style type combo default ${defaults.Style} var ${STYLES.join(" var ")}`;
    return [`option name Rules type string default ${defaults.Rules}`, ...spins, style];
  }

  /** @param {string[]} words those after `setoption` */
  set(words) {
    const [, name, value = ""] = /^name (.+?)(?: value(?: (.*))?)?$/i.exec(words.join(" ")) ?? [];
    if (name === undefined)
      throw refusal("uci-syntax", "Write “setoption name NAME value VALUE”.", {
        command: "setoption",
      });
    if (name.toLowerCase() === "rules") return this.#setRules(value === "<empty>" ? "" : value);
    if (name.toLowerCase() === "style") return this.#setStyle(value);
    const spin = SPINS.find((spin) => spin.name.toLowerCase() === name.toLowerCase());
    if (!spin)
      throw refusal("uci-unknown-option", `There is no option “${name}”. “uci” lists them.`, {
        name,
      });
    const { min, max } = spin;
    if (!/^\d+$/.test(value) || Number(value) < min || Number(value) > max) {
      const message = `${spin.name} must be a whole number from ${min} to ${max}, not “${value}”.`;
      throw refusal("uci-bad-option", message, {
        name: spin.name,
        value,
        expected: "whole-number",
        min,
        max,
      });
    }
    this[spin.name] = Number(value);
  }

  /** What a client should know of a value that is accepted, and cannot be followed. */
  notices() {
    const { Hash } = new Options();
    return [
      ...(this.Threads > 1 ? ["The search uses one thread, whatever Threads says."] : []),
      ...(this.Hash < Hash ? [`A long search takes up to ${Hash} MB, whatever Hash says.`] : []),
    ];
  }

  /** @returns {import("../../dist/engine.js").SearchOptions} */
  forSearch() {
    const lines = this.MultiPV > 1 ? this.MultiPV : null;
    return { level: this.Level, style: this.Style, seed: this.Seed || null, lines };
  }

  /** @param {string} text */
  #setStyle(text) {
    const style = STYLES.find((style) => style === text.toLowerCase());
    if (!style) {
      const message = `Style must be one of ${STYLES.join(", ")}, not “${text}”.`;
      throw refusal("uci-bad-option", message, {
        name: "Style",
        value: text,
        expected: "one-of",
        choices: STYLES,
      });
    }
    this.Style = style;
  }

  /** @param {string} text */
  #setRules(text) {
    const { rules, position } = readRules(text);
    // Bad rules are refused now, and not with the next position.
    new Game(rules, position).free();
    this.Rules = text;
  }
}
