/** How long to wait after each sort of failure: at first, and at most. It doubles in between. */
const WAIT_MS = {
  unreachable: [1000, 60_000],
  limited: [15_000, 300_000],
  refused: [1000, 900_000],
} as const;

export interface Trouble {
  kind: keyof typeof WAIT_MS;
  /** In the relay's own words. */
  reason: string;
}

/** Tries something again after each failure, ever more slowly. */
export class Backoff {
  #retry: () => void;
  #trouble: Trouble | undefined;
  #failures = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(retry: () => void) {
    this.#retry = retry;
  }

  get isWaiting(): boolean {
    return this.#timer !== undefined;
  }

  /** Whether the relay itself has asked for the wait. */
  get isLimited(): boolean {
    return this.isWaiting && this.#trouble?.kind === "limited";
  }

  /** A single failure is not worth telling of. */
  get trouble(): Trouble | undefined {
    return this.#failures > 1 ? this.#trouble : undefined;
  }

  fail(trouble: Trouble): void {
    const isSameSort = trouble.kind === this.#trouble?.kind;
    if (this.isWaiting && isSameSort) return;
    this.#trouble = trouble;
    this.#failures = isSameSort ? this.#failures + 1 : 1;
    const [first, most] = WAIT_MS[trouble.kind];
    clearTimeout(this.#timer);
    this.#timer = setTimeout(
      () => this.retryNow(),
      Math.min(most, first * 2 ** (this.#failures - 1)),
    );
  }

  succeed(): void {
    if (this.isWaiting) return;
    this.#trouble = undefined;
    this.#failures = 0;
  }

  retryNow(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#retry();
  }
}
