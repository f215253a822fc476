/** Allows so many things at once, and so many more each second. */
export class TokenBucket {
  #most: number;
  #perSecond: number;
  #left: number;
  #at = Date.now();

  constructor(max: number, perSecond: number) {
    this.#most = this.#left = max;
    this.#perSecond = perSecond;
  }

  take(): boolean {
    const now = Date.now();
    const earned = (Math.max(0, now - this.#at) * this.#perSecond) / 1000;
    this.#left = Math.min(this.#most, this.#left + earned);
    this.#at = now;
    if (this.#left < 1) return false;
    this.#left--;
    return true;
  }
}
