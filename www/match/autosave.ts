import { addressOf } from "./envelope.ts";
import type { Library } from "./library.ts";
import { Match } from "./match.ts";
import type { SavedMatch } from "./saved-match.ts";
import { isSameVersion } from "./saved-match.ts";
import { stopIfAbandoned } from "./timekeeper.ts";

/** Keeps an open match and its entry alike, whichever of them changes. */
export class Autosave {
  readonly match: Match;
  #library: Library;
  /** The version from which the match goes on. Missing until it is first saved. */
  #base: SavedMatch | undefined;
  #isSaving = false;
  #knowsOfDeletion: boolean;
  #subscriptions: (() => void)[];

  /** Takes the match over. It is saved at its first change. */
  constructor(library: Library, match: Match, base?: SavedMatch) {
    this.match = match;
    this.#library = library;
    this.#base = base;
    this.#knowsOfDeletion = this.isDeleted;
    this.#subscriptions = [
      match.subscribe(({ isFromOtherTab }) => {
        if (!isFromOtherTab) this.#saveChange();
      }),
      library.subscribe(() => {
        if (!this.#isSaving) this.#catchUp();
      }),
    ];
  }

  /** Throws if the entry's record is damaged. */
  static open(library: Library, id: string): Autosave | undefined {
    const saved = library.get(id);
    if (!saved) return undefined;
    const autosave = new Autosave(library, Match.fromData(id, saved), saved);
    stopIfAbandoned(autosave.match, library.lastTick(id));
    return autosave;
  }

  get isDeleted(): boolean {
    return this.#library.isDeleted(this.match.id);
  }

  /** `page` with this match in it. */
  addressOn(page: string, fragment?: string): string {
    return addressOf(page, this.match, this.#library.markFor(this.match.id), fragment);
  }

  save(): void {
    const data = this.match.toData();
    this.#isSaving = true;
    this.#base = this.#library.save(this.match.id, data, this.#base);
    this.#isSaving = false;
    this.#knowsOfDeletion = false;
    // A merge makes this list anew.
    const wasMerged = this.#base.setAside !== data.setAside;
    if (wasMerged) this.match.load(this.#base, { isFromOtherTab: true });
  }

  dispose(): void {
    for (const unsubscribe of this.#subscriptions) unsubscribe();
    this.match.dispose();
  }

  /** Only a change that is made in spite of a deletion undoes it, not one that has crossed it. */
  #saveChange(): void {
    if (this.isDeleted && !this.#knowsOfDeletion) this.#library.refresh();
    else this.save();
  }

  #catchUp(): void {
    this.#knowsOfDeletion = this.isDeleted;
    const current = this.#library.get(this.match.id);
    const base = this.#base;
    if (!current || isSameVersion(current, base)) return;
    // Storage has no locks, so another tab may have written over a version that it never saw.
    const missesOurs = base !== undefined && (current.parent ?? Infinity) < base.updated;
    if (missesOurs) {
      this.save();
      return;
    }
    try {
      this.#base = current;
      this.match.load(current, { isFromOtherTab: true });
    } catch {
      // The entry is damaged. The next save keeps it beside the game.
      this.#base = base;
    }
  }
}
