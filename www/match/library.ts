import CRC32 from "crc-32";
import * as v from "valibot";
import { attempt } from "../common/attempt.ts";
import { Notifier } from "../common/notifier.ts";
import { COLORS } from "../engine/words.ts";
import type { Area, Entry } from "../storage/store.ts";
import { Store } from "../storage/store.ts";
import { sharedLength } from "./lines.ts";
import type { MatchData } from "./match.ts";
import { Match, newId } from "./match.ts";
import type { Seat } from "./seats.ts";
import { isSeat, ONE_SCREEN } from "./seats.ts";
import { readAllowance, writeAllowance } from "./time-control.ts";

export interface SavedMatch extends MatchData {
  /** Milliseconds since 1970. It rises with every save, and so also names this version. */
  updated: number;
  /** The version that was in storage when this one was written. */
  parent?: number | undefined;
}

export const SeatsSchema = v.fallback(
  v.object({ white: v.custom<Seat>(isSeat), black: v.custom<Seat>(isSeat) }),
  ONE_SCREEN,
);

const Time = v.pipe(v.number(), v.minValue(0), v.maxValue(8e15));

const AllowanceSchema = v.pipe(
  v.object({ base: Time, increment: Time, periods: Time, period: Time }),
  v.check((allowance) => readAllowance(writeAllowance(allowance)) !== undefined),
);

const ClockSchema = v.object({
  control: v.object({ white: AllowanceSchema, black: AllowanceSchema }),
  readings: v.array(Time),
  spent: Time,
  since: v.optional(Time),
});

/** Only the record is needed. A game is not given up for a fault in anything else. */
const SavedSchema = v.object({
  record: v.string(),
  link: v.fallback(v.string(), ""),
  seats: SeatsSchema,
  drawOffer: v.fallback(v.optional(v.picklist(COLORS)), undefined),
  undone: v.fallback(v.array(v.string()), []),
  clock: v.fallback(v.optional(ClockSchema), undefined),
  updated: v.fallback(Time, 0),
  parent: v.fallback(v.optional(Time), undefined),
});

/** All that two versions of a match hold. The first one's line stays, unless the second carries it on. */
function merged(first: SavedMatch, second: MatchData & { updated?: number }): MatchData {
  const one = Match.fromData("", first);
  const other = Match.fromData("", second);
  try {
    const shared = sharedLength(one.history, other.history);
    const isLater = other.history.length > shared || (second.updated ?? Infinity) > first.updated;
    const isCarriedOn = shared === one.history.length && isLater;
    const [kept, added] = isCarriedOn ? [other, first] : [one, second];
    kept.merge(added.record);
    return kept.toData();
  } finally {
    one.dispose();
    other.dispose();
  }
}

/**
 * Every match of this browser, one entry each. A version that storage refuses stays with the tab,
 * through reloads too, until there is room for it.
 */
export class Library extends Notifier {
  /** Why storage last refused a match. */
  failure: string | undefined;
  #stored: Store<SavedMatch>;
  #overflow: Store<SavedMatch>;
  #unsaved = new Map<string, SavedMatch>();
  /** What is left of a deleted match, so that its addresses do not bring it back. */
  #deleted: Store<object>[];
  /** What live play keeps of a match, which goes with it. */
  #keys: Store<object>;
  #secret: string;

  constructor(lasting: Area, forThisTab: Area) {
    super();
    this.#stored = new Store("game", SavedSchema, lasting);
    this.#overflow = new Store("game", SavedSchema, forThisTab);
    this.#deleted = [lasting, forThisTab].map((area) => new Store("deleted", v.object({}), area));
    this.#keys = new Store("live", v.object({}), lasting);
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

  /** The latest first, and last what cannot be read. */
  entries(): Entry<SavedMatch>[] {
    const unsaved = [...this.#unsaved].map(([id, value]) => {
      return { id, value, raw: this.#stored.stringify(value), isNewer: false };
    });
    const stored = this.#stored.all().filter(({ id }) => !this.#unsaved.has(id));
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

  /** Saves what was made of the version `base`. Any other version that is there is merged in. */
  save(id: string, data: MatchData, base: SavedMatch | undefined): SavedMatch {
    this.#flush();
    for (const store of this.#deleted) store.remove(id);
    const saved = this.#put(id, data, this.get(id), base);
    this.notify();
    return saved;
  }

  /** Takes in an entry of a backup. Returns whether it is stored now. */
  restore(id: string, raw: string): boolean {
    const { value } = this.#stored.parse(id, raw);
    const there = this.#stored.read(id);
    if (there?.raw === raw) return true;
    if (!this.has(id)) {
      for (const store of this.#deleted) store.remove(id);
      return this.#stored.writeRaw(id, raw) === undefined;
    }
    const current = this.get(id);
    const both = value && current && attempt(() => merged(current, value));
    if (!both) return this.restore(`${id}-`, raw);
    if (both.record !== current.record) this.#put(id, both, current, current);
    return !this.isUnsaved(id);
  }

  delete(id: string): void {
    this.#stored.remove(id);
    this.#keys.remove(id);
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
    const both = isOvertaken ? attempt(() => merged(current, data)) : data;
    // Two versions too large to be one game, or one of them damaged, are both kept.
    if (!both && current) this.restore(`${id}-`, this.#stored.stringify(current));
    const latest = Math.max(current?.updated ?? 0, this.#unsaved.get(id)?.updated ?? 0);
    const updated = Math.max(Date.now(), latest + 1);
    const saved = {
      ...(both ?? data),
      updated,
      parent: this.#stored.read(id)?.value?.updated ?? 0,
    };
    this.#write(id, saved);
    return saved;
  }

  #write(id: string, saved: SavedMatch): void {
    const failure = this.#stored.read(id)?.isNewer
      ? "a later version of goChess has taken it over"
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

/** Two tabs may save in the same millisecond, so the time alone does not tell. */
export function isSameVersion(first: SavedMatch, second: SavedMatch | undefined): boolean {
  return first.updated === second?.updated && first.record === second.record;
}
