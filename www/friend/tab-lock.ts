/** Of a browser's tabs, one at a time speaks for a game. One that loses the lock waits for it again. */
export class TabLock {
  state: "taking" | "held" | "waiting" = "waiting";
  #name: string;
  #onChange: () => void;
  /** Aborted to give up the present request, or the lock that it has won. */
  #request: AbortController | undefined;

  constructor(name: string, onChange: () => void) {
    this.#name = `gochess.friend.${name}`;
    this.#onChange = onChange;
  }

  /** Joins the queue, unless it is in it. */
  wait(): void {
    if (!this.#request) this.#ask(false);
  }

  /** Takes the lock from whichever tab has it. */
  take(): void {
    if (this.state === "waiting") this.#ask(true);
  }

  release(): void {
    this.#request?.abort();
    this.#request = undefined;
    this.state = "waiting";
  }

  #ask(steal: boolean): void {
    this.release();
    const request = new AbortController();
    const { signal } = request;
    this.#request = request;
    this.state = steal ? "taking" : "waiting";
    const hold = async (): Promise<void> => {
      if (signal.aborted) return;
      const released = new Promise((resolve) => signal.addEventListener("abort", resolve));
      this.state = "held";
      this.#onChange();
      await released;
    };
    navigator.locks
      .request(this.#name, steal ? { steal } : { signal }, hold)
      .catch((error: Error) => {
        if (signal.aborted) return;
        // Where storage is blocked so are locks, and there no two tabs have the same game.
        if (error.name === "SecurityError") return hold();
        this.#ask(false);
        return this.#onChange();
      });
  }
}
