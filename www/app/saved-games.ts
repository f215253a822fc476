import type { Seats } from "../state/seats.ts";
import { isSeat, ONE_SCREEN } from "../state/seats.ts";
import type { Table } from "../state/table.ts";
import type { Entry, Stored } from "./storage.ts";
import { Shelf } from "./storage.ts";

export interface SavedGame {
  id: string;
  record: string;
  /** Lets a link be matched with its game without replaying any. */
  link: string;
  seats: Seats;
  /** Milliseconds since 1970. */
  updated: number;
}

const shelf = new Shelf("game");

export function seatsFrom(value: unknown): Seats {
  const { white, black } = (value ?? {}) as Stored;
  return isSeat(white) && isSeat(black) ? { white, black } : ONE_SCREEN;
}

function parse({ id, value }: Entry): SavedGame | undefined {
  const { record, link, seats, updated } = value ?? {};
  if (typeof record !== "string") return undefined;
  return { id, record, link: String(link), seats: seatsFrom(seats), updated: Number(updated) || 0 };
}

/** The latest first. */
export function savedGames(): SavedGame[] {
  return shelf
    .all()
    .flatMap((entry) => parse(entry) ?? [])
    .toSorted((first, second) => second.updated - first.updated);
}

/** Entries that cannot be opened. They stay until the player deletes them. */
export function unreadableGames(): Entry[] {
  return shelf.all().filter((entry) => !parse(entry));
}

export function savedGame(id: string): SavedGame | undefined {
  const entry = shelf.read(id);
  return entry && parse(entry);
}

export function deleteGame(id: string): void {
  shelf.remove(id);
}

const newId = (): string => `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;

/** Keeps one table's game saved, and never overwrites what another tab has made of it. */
export class Autosave {
  id: string;
  /** The record that this tab last saw under `id`. */
  #known: string | undefined;

  constructor(saved?: SavedGame) {
    this.id = saved?.id ?? newId();
    this.#known = saved?.record;
  }

  save(
    { session: { game }, seats }: Table,
    link: string,
  ): { forked: boolean; failure: string | undefined } {
    const [record, stored] = [game.record(), shelf.read(this.id)];
    const forked =
      stored !== undefined &&
      stored.value?.record !== this.#known &&
      stored.value?.record !== record;
    if (forked) this.id = newId();
    const failure = shelf.write(this.id, { record, link, seats, updated: Date.now() });
    if (!failure) this.#known = record;
    return { forked, failure };
  }
}
