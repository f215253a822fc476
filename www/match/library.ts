import CRC32 from "crc-32";
import * as v from "valibot";
import { attempt } from "../common/attempt.ts";
import { Notifier } from "../common/notifier.ts";
import type { Area, Entry } from "../storage/store.ts";
import { Store } from "../storage/store.ts";
import { t } from "../text/index.ts";
import { stopped } from "./clock.ts";
import { sharedLength } from "./lines.ts";
import type { MatchData } from "./match.ts";
import { Match, newId } from "./match.ts";
import { merged } from "./merge.ts";
import type { SavedMatch } from "./saved-match.ts";
import { isSameData, isSameVersion, SavedSchema, Time } from "./saved-match.ts";
import { unknownOf } from "./set-aside.ts";

/**
 * What became of a backup's entry. It was `new` here, added nothing to the `same` game, or was
 * `merged` with it, perhaps with something `set-aside`; or storage `refused` it.
 */
export type Restored = "new" | "same" | "merged" | "set-aside" | "refused";

/** How many records of one match are known again. */
const MAX_RECORDS = 100;

/** Both versions as one, unless one is damaged or they are too large. */
function mergedData(
  stored: MatchData,
  arriving: MatchData,
  isNewer: (arriving: Match, stored: Match) => boolean,
): MatchData | undefined {
  const [one, other] = [stored, arriving].map((data) => attempt(() => Match.fromData("", data)));
  const both =
    one && other && attempt(() => (isNewer(other, one) ? merged(other, one) : merged(one, other)));
  one?.dispose();
  other?.dispose();
  return both;
}

/** A tab that has missed a save is the newer only if it has missed no action. */
function hasAllActions({ history }: Match, stored: Match): boolean {
  return sharedLength(stored.history, history) === stored.history.length;
}

/**
 * Every match of this browser, one entry each. A version that storage refuses stays with the tab,
 * through reloads too, until there is room for it.
 */
export class Library extends Notifier {
  /** Why storage last refused a match, as a sentence. */
  failure: string | undefined;
  #stored: Store<SavedMatch>;
  #overflow: Store<SavedMatch>;
  #unsaved = new Map<string, SavedMatch>();
  /** What is left of a deleted match, so that its addresses do not bring it back. */
  #deleted: Store<object>[];
  /** What a game with a friend keeps of a match, which goes with it. `friend/pairing.ts` has the rest. */
  #pairings: Store<{ secret: string }>;
  /** When a tab last had a match's clock running. */
  #ticks: Store<{ at: number }>;
  /** The checksums of a match's records that were saved or opened here. */
  #records: Store<{ checksums: number[] }>;
  #secret: string;

  constructor(lasting: Area, forThisTab: Area) {
    super();
    this.#stored = new Store("game", SavedSchema, lasting);
    this.#overflow = new Store("game", SavedSchema, forThisTab);
    this.#deleted = [lasting, forThisTab].map((area) => new Store("deleted", v.object({}), area));
    this.#pairings = new Store("live", v.object({ secret: v.string() }), lasting);
    this.#ticks = new Store("tick", v.object({ at: Time }), lasting);
    this.#records = new Store("records", v.object({ checksums: v.array(v.number()) }), lasting);
    const browser = new Store("browser", v.object({ secret: v.string() }), lasting);
    const known = browser.read("self")?.value;
    this.#secret = known?.secret ?? newId();
    if (!known) browser.write("self", { secret: this.#secret });
    for (const { id, value } of this.#overflow.all()) if (value) this.#unsaved.set(id, value);
    this.#flush();
  }

  get hasUnsaved(): boolean {
    return this.#unsaved.size > 0;
  }

  isUnsaved(id: string): boolean {
    return this.#unsaved.has(id);
  }

  /** Whether anything is kept under this id, readable or not. */
  has(id: string): boolean {
    return this.#unsaved.has(id) || this.#stored.read(id) !== undefined;
  }

  get(id: string): SavedMatch | undefined {
    return this.#unsaved.get(id) ?? this.#stored.read(id)?.value;
  }

  /** The latest first, and last what cannot be read. Passing the `earlier` ones saves time. */
  entries(earlier?: readonly Entry<SavedMatch>[]): Entry<SavedMatch>[] {
    const unsaved = [...this.#unsaved].map(([id, value]) => {
      return { id, value, raw: this.#stored.stringify(value), isNewer: false };
    });
    const stored = this.#stored.all(earlier).filter(({ id }) => !this.#unsaved.has(id));
    const time = ({ value }: Entry<SavedMatch>): number => value?.updated ?? -1;
    return [...unsaved, ...stored].sort((first, second) => time(second) - time(first));
  }

  isDeleted(id: string): boolean {
    return this.#deleted.some((store) => store.read(id)) && !this.#stored.read(id);
  }

  /** This browser's mark on a match's addresses. It differs from match to match. */
  markFor(id: string): string {
    const checksum = CRC32.str(id + this.#secret) >>> 0;
    return (checksum % 36 ** 4).toString(36);
  }

  noteTick(id: string): void {
    this.#ticks.write(id, { at: Date.now() });
  }

  lastTick(id: string): number {
    return this.#ticks.read(id)?.value?.at ?? 0;
  }

  /** Notes a record that is saved or opened. Returns whether it was known, and so holds no news. */
  noteRecord(id: string, record: string): boolean {
    const checksum = CRC32.str(record);
    const known = this.#records.read(id)?.value?.checksums ?? [];
    if (known.includes(checksum)) return true;
    this.#records.write(id, { checksums: [...known, checksum].slice(-MAX_RECORDS) });
    return false;
  }

  /** Saves what was made of the version `base`. Any other version that is there is merged in. */
  save(id: string, data: MatchData, base: SavedMatch | undefined): SavedMatch {
    this.#flush();
    for (const store of this.#deleted) store.remove(id);
    const saved = this.#put(id, data, this.get(id), base);
    this.notify();
    return saved;
  }

  /** Each entry's id and text, for a backup. A running clock is written as stopped. */
  backUp(): [id: string, raw: string][] {
    return this.entries().map(({ id, raw, value }) => {
      const at = this.lastTick(id);
      if (!value?.clock || at < (value.clock.since ?? Infinity)) return [id, raw];
      return [id, this.#stored.stringify({ ...value, clock: stopped(value.clock, at) })];
    });
  }

  /** Takes in an entry of a backup. */
  restore(id: string, raw: string): Restored {
    const { value } = this.#stored.parse(id, raw);
    if (this.#stored.read(id)?.raw === raw) return "same";
    if (!this.has(id)) {
      for (const store of this.#deleted) store.remove(id);
      return this.#stored.writeRaw(id, raw) ? "refused" : "new";
    }
    const current = this.get(id);
    if (!value || !current) return this.restore(`${id}-`, raw);
    const arriving = { ...value, clock: value.clock && stopped(value.clock, 0) };
    const isNewer = value.updated > current.updated;
    const both = mergedData(current, arriving, () => isNewer);
    if (!both) return this.restore(`${id}-`, raw);
    const isSame = isSameData(both, current);
    // It is only as new as its parts, so that backups may be restored in any order.
    if (isNewer || !isSame)
      this.#writeVersion(id, both, isNewer ? value.updated : current.updated + 1);
    if (this.isUnsaved(id)) return "refused";
    if (isSame) return "same";
    return unknownOf(both.setAside, current.setAside).length > 0 ? "set-aside" : "merged";
  }

  get hasPairings(): boolean {
    return this.#pairings.ids().length > 0;
  }

  /** Each online game's seat, for a backup. */
  pairings(): Entry<object>[] {
    return this.#pairings.all();
  }

  /** Takes in a backup's seat, unless this browser has one in that game. Returns whether storage has refused it. */
  restorePairing(id: string, raw: string): boolean {
    const secret = this.#pairings.parse(id, raw).value?.secret;
    const isKnown = this.#pairings
      .all()
      .some((entry) => entry.id === id || entry.value?.secret === secret);
    return !isKnown && this.has(id) && this.#pairings.writeRaw(id, raw) !== undefined;
  }

  delete(id: string): void {
    this.#stored.remove(id);
    for (const store of [this.#pairings, this.#ticks, this.#records]) store.remove(id);
    this.#forgetUnsaved(id);
    // If lasting storage refuses the note of deletion, this tab's storage takes it.
    for (const store of this.#deleted) {
      const failure = store.write(id, {});
      if (!failure) break;
    }
    this.refresh();
  }

  /** Catches up with other tabs, and with any room that has been made. */
  refresh(): void {
    this.#flush();
    this.notify();
  }

  #flush(): void {
    for (const [id, unsaved] of [...this.#unsaved]) {
      const stored = this.#stored.read(id)?.value;
      if (this.isDeleted(id)) this.#forgetUnsaved(id);
      else if (!stored || stored.updated === unsaved.parent) this.#write(id, unsaved);
      else this.#put(id, unsaved, stored, undefined);
    }
  }

  #put(id: string, data: MatchData, current?: SavedMatch, base?: SavedMatch): SavedMatch {
    const isOvertaken = current !== undefined && !isSameVersion(current, base);
    const both = isOvertaken ? mergedData(current, data, hasAllActions) : data;
    // Two versions too large to be one game, or one of them damaged, are both kept.
    if (!both && current) this.restore(`${id}-`, this.#stored.stringify(current));
    const latest = Math.max(current?.updated ?? 0, this.#unsaved.get(id)?.updated ?? 0);
    return this.#writeVersion(id, both ?? data, Math.max(Date.now(), latest + 1));
  }

  #writeVersion(id: string, data: MatchData, updated: number): SavedMatch {
    const saved = { ...data, updated, parent: this.#stored.read(id)?.value?.updated ?? 0 };
    this.#write(id, saved);
    return saved;
  }

  #write(id: string, saved: SavedMatch): void {
    const failure = this.#stored.read(id)?.isNewer
      ? t("storage-taken-over")
      : this.#stored.write(id, saved);
    if (failure) {
      this.failure = failure;
      this.#unsaved.set(id, saved);
      this.#overflow.write(id, saved);
    } else {
      this.#forgetUnsaved(id);
    }
  }

  #forgetUnsaved(id: string): void {
    this.#unsaved.delete(id);
    this.#overflow.remove(id);
  }
}
