/** Tells listeners that something has changed. */
export class Notifier<Change = void> {
  #listeners = new Set<(change: Change) => void>();

  /** Returns the function that unsubscribes. */
  subscribe(listener: (change: Change) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  notify(change: Change): void {
    // One listener may unsubscribe another, which must then hear no more.
    for (const listener of [...this.#listeners])
      if (this.#listeners.has(listener)) listener(change);
  }
}
