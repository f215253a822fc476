// One storage key for each thing kept, so that tabs and damage touch one thing at a time.

import * as v from "valibot";
import { attempt } from "../common/attempt.ts";
import { t } from "../text/index.ts";

const VERSION = 1;

/** Added to a name that is taken. It is stored, and so is the same in every language. */
export const RESTORED_MARK = "(restored)";

const Versioned = v.looseObject({ version: v.number() });

/** Merely naming `localStorage` throws where it is blocked, so it is asked for at each use. */
export type Area = () => Storage;

export interface Entry<Value> {
  id: string;
  raw: string;
  /** Missing if the entry is damaged, or from a later version. */
  value: Value | undefined;
  isNewer: boolean;
}

/** Everything of one sort. Reading never throws; writing returns why it failed, as a sentence. */
export class Store<Value extends object> {
  readonly prefix: string;
  #schema: v.GenericSchema<unknown, Value>;
  #area: Area;

  constructor(name: string, schema: v.GenericSchema<unknown, Value>, area?: Area) {
    this.prefix = `gochess.${name}.`;
    this.#schema = schema;
    this.#area = area ?? (() => localStorage);
  }

  ids(): string[] {
    const keys = attempt(() => Object.keys(this.#area())) ?? [];
    return keys.flatMap((key) =>
      key.startsWith(this.prefix) ? key.slice(this.prefix.length) : [],
    );
  }

  read(id: string, known?: Entry<Value>): Entry<Value> | undefined {
    const raw = attempt(() => this.#area().getItem(this.prefix + id));
    if (typeof raw !== "string") return undefined;
    return raw === known?.raw ? known : this.parse(id, raw);
  }

  /** What is unchanged since `earlier` was read is not parsed again. */
  all(earlier: readonly Entry<Value>[] = []): Entry<Value>[] {
    const known = new Map(earlier.map((entry) => [entry.id, entry]));
    return this.ids().flatMap((id) => this.read(id, known.get(id)) ?? []);
  }

  parse(id: string, raw: string): Entry<Value> {
    const stored = attempt(() => v.parse(Versioned, JSON.parse(raw)));
    const checked = stored?.version === VERSION ? v.safeParse(this.#schema, stored) : undefined;
    const value = checked?.success ? checked.output : undefined;
    return { id, raw, value, isNewer: stored !== undefined && stored.version > VERSION };
  }

  stringify(value: Value): string {
    return JSON.stringify({ version: VERSION, ...value });
  }

  write(id: string, value: Value): string | undefined {
    return this.writeRaw(id, this.stringify(value));
  }

  /** What stood there and could not be read is set aside, not overwritten. */
  writeRaw(id: string, raw: string): string | undefined {
    const key = this.prefix + id;
    const before = this.read(id);
    try {
      if (before && !before.value) this.#area().setItem(`gochess.unreadable.${key}`, before.raw);
      this.#area().setItem(key, raw);
      return undefined;
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      return t(isFull ? "storage-full" : "storage-blocked");
    }
  }

  /** Takes in an entry of a backup, beside any other of that name. Returns whether it is stored now. */
  restore(id: string, raw: string): boolean {
    const there = this.read(id);
    if (!there) return this.writeRaw(id, raw) === undefined;
    return there.raw === raw || this.restore(`${id} ${RESTORED_MARK}`, raw);
  }

  remove(id: string): void {
    attempt(() => this.#area().removeItem(this.prefix + id));
  }
}
