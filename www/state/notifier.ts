/** Tells listeners that something has changed. */
export class Notifier {
  #listeners = new Set<() => void>();

  /** Returns the function that unsubscribes. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  notify(): void {
    // One listener may unsubscribe another, which must then hear no more.
    for (const listener of [...this.#listeners]) if (this.#listeners.has(listener)) listener();
  }
}
