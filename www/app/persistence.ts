import * as v from "valibot";
import { Store } from "../storage/store.ts";

/** Whether the page runs from Apple's Home Screen or Dock, where it has a storage of its own. */
export function isAppleApp(): boolean {
  return isApple() && matchMedia("(display-mode: standalone)").matches;
}

export function isApple(): boolean {
  return navigator.vendor.startsWith("Apple");
}

const store = new Store("asked", v.object({}));

/** Whether the browser has promised to keep our storage when it runs short of room. */
export class Persistence {
  isPersistent = false;
  /** Set in Safari once a game has been saved, until it is dismissed. That may be visits later. */
  showsWarning = store.read("safari") !== undefined;
  #hasAsked = false;
  #changed: () => void;

  constructor(changed: () => void) {
    this.#changed = changed;
    this.#learn(navigator.storage?.persisted?.());
  }

  /** Pages served over plain http have no one to ask. */
  get canAsk(): boolean {
    return !this.isPersistent && navigator.storage?.persist !== undefined;
  }

  ask(): void {
    this.#learn(navigator.storage?.persist?.());
  }

  /** Firefox puts the question to its user, so it is put unbidden only once. */
  askOnce(): void {
    if (this.#hasAsked) return;
    this.#hasAsked = true;
    if (store.read("persistence")) return;
    store.write("persistence", {});
    this.showsWarning = isApple() && !isAppleApp();
    if (this.showsWarning) store.write("safari", {});
    this.ask();
  }

  dismiss(): void {
    this.showsWarning = false;
    store.remove("safari");
    this.#changed();
  }

  #learn(answer: Promise<boolean> | undefined): void {
    const note = (isPersistent: boolean): void => {
      this.isPersistent = isPersistent;
      this.#changed();
    };
    answer?.then(note, () => note(false));
  }
}
