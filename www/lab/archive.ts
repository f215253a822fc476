// Every report that this browser has made or opened. They are too large for `localStorage`.

import { del, get, keys, set } from "idb-keyval";
import * as v from "valibot";
import { newId } from "../match/match.ts";

/** The first release kept one report, as a bare `Blob` under this very key. */
const PREFIX = "gochess.report";

const StoredSchema = v.object({
  version: v.literal(1),
  /** The report as JSON. */
  file: v.blob(),
  /** When it was stored, in milliseconds since 1970. */
  saved: v.number(),
  /** The rules of each trial; of a sweep, only the first. */
  rules: v.array(v.string()),
  sweep: v.optional(v.string()),
  games: v.number(),
});

type Contents = Omit<v.InferOutput<typeof StoredSchema>, "version">;

export type ArchivedReport = Contents & { key: string };

/**
 * An entry is never changed. A report that grows is stored under a new key before the old one goes,
 * so two tabs that add to one report cannot overwrite each other's games.
 */
export class Archive {
  /** What the browser would not store. It lasts as long as the tab. */
  #held = new Map<string, Contents>();

  get hasUnstored(): boolean {
    return this.#held.size > 0;
  }

  /** The latest first. */
  async list(): Promise<ArchivedReport[]> {
    const all = await keys().catch(() => []);
    const ours = all.map(String).filter((key) => key.startsWith(PREFIX));
    const reports = await Promise.all([...ours, ...this.#held.keys()].map((key) => this.read(key)));
    return reports.flatMap((report) => report ?? []).sort((a, b) => b.saved - a.saved);
  }

  async read(key: string): Promise<ArchivedReport | undefined> {
    const held = this.#held.get(key);
    if (held) return { ...held, key };
    const stored: unknown = await get(key).catch(() => undefined);
    if (stored instanceof Blob) return { key, file: stored, saved: 0, rules: [], games: 0 };
    return v.is(StoredSchema, stored) ? { ...stored, key } : undefined;
  }

  /** Returns the new entry's key. The entry `superseded` must hold no game that this one lacks. */
  async add(contents: Contents, superseded?: string): Promise<string> {
    const key = `${PREFIX}.${newId()}`;
    try {
      await set(key, { ...contents, version: 1 });
      if (superseded) await this.remove(superseded);
    } catch {
      this.#held.set(key, contents);
      if (superseded) this.#held.delete(superseded);
    }
    return key;
  }

  async remove(key: string): Promise<void> {
    if (!this.#held.delete(key)) await del(key).catch(() => {});
  }
}
