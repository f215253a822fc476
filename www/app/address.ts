import type { Seats } from "../state/seats.ts";
import { seatsFrom } from "./saved-games.ts";

/** What this tab knows about the game in its address, and a link from elsewhere lacks. */
export interface Provenance {
  id: string;
  seats: Seats;
}

/** Safari throws at the 100th rewrite of the address in 30 seconds. */
const REWRITES = 90;
const WINDOW_MS = 30_000;
const RESERVE = 40;

/** Keeps the game in the address bar. It rewrites the current entry, so Back leaves the page. */
export class Address {
  #rewrites: number[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;

  get fragment(): string {
    return location.hash.slice(1);
  }

  get provenance(): Provenance | undefined {
    const { id, seats } = (history.state ?? {}) as Partial<Provenance>;
    return typeof id === "string" ? { id, seats: seatsFrom(seats) } : undefined;
  }

  show(link: string, provenance: Provenance): void {
    this.hold();
    const now = performance.now();
    this.#rewrites = this.#rewrites.filter((time) => now - time < WINDOW_MS);
    const rewrite = (): void => {
      this.#rewrites.push(performance.now());
      history.replaceState(provenance, "", urlOf(link));
    };
    // Only the computer plays fast enough to use up the allowance; the last rewrites are spaced out.
    if (this.#rewrites.length < REWRITES - RESERVE) rewrite();
    else
      this.#timer = setTimeout(rewrite, (this.#rewrites.at(-1) ?? 0) + WINDOW_MS / RESERVE - now);
  }

  /** Cancels a delayed rewrite. */
  hold(): void {
    clearTimeout(this.#timer);
  }
}

export function urlOf(link: string): string {
  return `${location.href.split("#")[0]}#${link}`;
}
