const BAR_WIDTH = 24;
/** A terminal has one line redrawn. A log gets a new line, and so gets it seldom. */
const PERIOD_MS = { terminal: 250, log: 30_000 };

/** @param {number} ms */
function duration(ms) {
  const seconds = Math.ceil(ms / 1000);
  if (seconds < 100) return `${seconds} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

/** A progress bar with the time left, on stderr. */
export class Progress {
  done = 0;
  #total;
  #start = performance.now();
  #isTerminal = process.stderr.isTTY;
  #timer = setInterval(() => this.#tick(), PERIOD_MS[this.#isTerminal ? "terminal" : "log"]);

  /** @param {number} total */
  constructor(total) {
    this.#total = total;
  }

  end() {
    clearInterval(this.#timer);
    this.#show(` in ${duration(performance.now() - this.#start)}`);
    if (this.#isTerminal) process.stderr.write("\n");
  }

  #tick() {
    const left = ((performance.now() - this.#start) / this.done) * (this.#total - this.done);
    this.#show(this.done > 0 ? `, about ${duration(left)} left` : "");
  }

  /** @param {string} time */
  #show(time) {
    const bar = "#"
      .repeat(Math.floor((BAR_WIDTH * this.done) / this.#total))
      .padEnd(BAR_WIDTH, ".");
    const line = `[${bar}] ${this.done} of ${this.#total} games${time}`;
    process.stderr.write(this.#isTerminal ? `\r${line}\x1b[K` : `${line}\n`);
  }
}
