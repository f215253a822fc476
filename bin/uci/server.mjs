// The engine's end of UCI: what each command does.

import { readFileSync } from "node:fs";
import { refusal } from "../../www/common/refusal.mjs";
import { isRefusal } from "../command.mjs";
import { readLimits } from "./limits.mjs";
import { Options } from "./options.mjs";
import { isSearchable, readPosition } from "./position.mjs";
import { Searcher } from "./searcher.mjs";

const { version } = JSON.parse(
  readFileSync(new URL("../../package.json", import.meta.url), "utf8"),
);

export class Server {
  hasQuit = false;
  #say;
  #searcher;
  #options = new Options();
  /**
   * None after a refused position, lest a move be given for the one before.
   * @type {import("../../dist/engine.js").Game | undefined}
   */
  #game;

  /** @type {Record<string, (words: string[]) => unknown>} */
  #commands = {
    uci: () => {
      const names = [`id name goChess ${version}`, "id author the goChess project"];
      for (const line of [...names, ...Options.declarations(), "uciok"]) this.#say(line);
    },
    isready: () => this.#searcher.ready.then(() => this.#say("readyok")),
    setoption: (words) => {
      const rules = this.#options.Rules;
      const told = this.#options.notices();
      this.#options.set(words);
      for (const notice of this.#options.notices())
        if (!told.includes(notice)) this.#say(`info string ${notice}`);
      if (this.#options.Rules !== rules) this.#setUp(["startpos"]);
    },
    ucinewgame: () => this.#setUp(["startpos"]),
    position: (words) => this.#setUp(words),
    go: (words) => this.#go(words),
    stop: () => this.#searcher.stop(),
    ponderhit: () => this.#searcher.stop(),
    quit: () => {
      this.#searcher.stop();
      this.hasQuit = true;
    },
    debug: () => {},
    register: () => {},
  };

  /** @param {(line: string) => void} say */
  constructor(say) {
    this.#say = say;
    this.#searcher = new Searcher(say);
    this.#setUp(["startpos"]);
  }

  /** @param {string} line */
  async obey(line) {
    const words = line.match(/\S+/g) ?? [];
    // The protocol has unknown words before a command skipped.
    const at = words.findIndex((word) => Object.hasOwn(this.#commands, word));
    try {
      if (at >= 0) await this.#commands[words[at] ?? ""]?.(words.slice(at + 1));
      else if (words[0])
        throw refusal("uci-unknown-command", `There is no command “${words[0]}”.`, {
          command: words[0],
        });
    } catch (error) {
      if (!isRefusal(error)) throw error;
      this.#say(`info string ${error.message}`);
    }
  }

  /** Lets searches that have a limit finish. */
  close() {
    return this.#searcher.close();
  }

  /** @param {string[]} words */
  #go(words) {
    const game = this.#game;
    const overhead = this.#options["Move Overhead"];
    const { limits, moves, ignored } = readLimits(words, game?.turn ?? "white", overhead);
    const actions = moves.filter((move) => game && isSearchable(game, move));
    ignored.push(...moves.filter((move) => !actions.includes(move)));
    if (ignored.length > 0) this.#say(`info string Ignored: ${ignored.join(" ")}`);
    const options = { ...this.#options.forSearch(), ...(actions.length > 0 && { actions }) };
    this.#searcher.add({ link: game?.link(), limits, options });
  }

  /** @param {string[]} words */
  #setUp(words) {
    this.#game?.free();
    this.#game = undefined;
    this.#game = readPosition(this.#options.Rules, words);
  }
}
