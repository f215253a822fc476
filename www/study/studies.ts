// A study is a title, an author and a list of chapters. Each chapter is a match of the library.

import * as v from "valibot";
import { refusal } from "../common/refusal.mjs";
import type { Game } from "../engine/index.ts";
import type { Library } from "../match/library.ts";
import { Match, newId } from "../match/match.ts";
import { ONE_SCREEN } from "../match/seats.ts";
import type { Area, Entry } from "../storage/store.ts";
import { Store } from "../storage/store.ts";
import { t } from "../text/index.ts";

export const MAX_CHAPTERS = 200;

export interface Chapter {
  /** The id of its match. */
  id: string;
  name: string;
}

export interface Study {
  title: string;
  author: string;
  chapters: readonly Chapter[];
  /** When these fields last changed, in milliseconds since 1970. */
  updated: number;
}

const Text = v.fallback(v.string(), "");

const StudySchema = v.object({
  title: Text,
  author: Text,
  chapters: v.array(v.object({ id: v.string(), name: Text })),
  updated: v.fallback(v.pipe(v.number(), v.minValue(0), v.maxValue(8e15)), 0),
});

export function titleOf({ title }: Study): string {
  return title.trim() || t("study-untitled");
}

export function nameOf({ name }: Chapter, index: number): string {
  return name.trim() || t("study-numbered-chapter", { number: index + 1 });
}

/** The newer version, and after its chapters those that only the older one has. */
function merged(current: Study, incoming: Study): Study {
  const [older, newer] =
    incoming.updated < current.updated ? [incoming, current] : [current, incoming];
  const known = new Set(newer.chapters.map(({ id }) => id));
  const added = older.chapters.filter(({ id }) => !known.has(id));
  return { ...newer, chapters: [...newer.chapters, ...added] };
}

/** Every study of this browser. Each call reads storage anew, so two tabs keep each other's work. */
export class Studies {
  readonly library: Library;
  #store: Store<Study>;

  constructor(library: Library, area?: Area) {
    this.library = library;
    this.#store = new Store<Study>("study", StudySchema, area);
  }

  /** As they are stored, readable or not. */
  entries(): Entry<Study>[] {
    return this.#store.all();
  }

  /** A study, without the chapters that have been deleted. */
  get(id: string): Study | undefined {
    const study = this.#store.read(id)?.value;
    return study && { ...study, chapters: study.chapters.filter(({ id }) => this.library.has(id)) };
  }

  /** For each match that is a chapter, the id of its study. */
  owners(): Map<string, string> {
    return new Map(
      this.entries().flatMap(
        ({ id, value }) => value?.chapters.map((chapter) => [chapter.id, id] as const) ?? [],
      ),
    );
  }

  /** Returns the id of a new, empty study. */
  create(author: string): string {
    const id = newId();
    this.#write(id, { title: "", author, chapters: [], updated: Date.now() });
    return id;
  }

  change(id: string, changes: Partial<Study>): void {
    const study = this.#existing(id);
    this.#write(id, { ...study, ...changes, updated: Math.max(Date.now(), study.updated + 1) });
  }

  renameChapter(id: string, chapterId: string, name: string): void {
    const chapters = this.#existing(id).chapters.map((chapter) =>
      chapter.id === chapterId ? { ...chapter, name } : chapter,
    );
    this.change(id, { chapters });
  }

  /** Moves a chapter so many places towards the end. */
  moveChapter(id: string, chapterId: string, places: number): void {
    const chapters = [...this.#existing(id).chapters];
    const index = chapters.findIndex((chapter) => chapter.id === chapterId);
    if (index < 0) return;
    const moved = chapters.splice(index, 1);
    chapters.splice(Math.max(0, index + places), 0, ...moved);
    this.change(id, { chapters });
  }

  /** Takes a game over as the last chapter. */
  addChapter(id: string, game: Game, name: string): void {
    const match = new Match(game, ONE_SCREEN);
    try {
      this.checkRoom(id, 1);
      this.change(id, { chapters: [...this.#existing(id).chapters, { id: match.id, name }] });
      this.library.save(match.id, match.toData(), undefined);
    } finally {
      match.dispose();
    }
  }

  /** Throws unless a study can take so many more chapters. */
  checkRoom(id: string, added: number): void {
    const count = (this.get(id)?.chapters.length ?? 0) + added;
    if (count <= MAX_CHAPTERS) return;
    const message = `A study may have ${MAX_CHAPTERS} chapters, and this one would have ${count}.`;
    throw refusal("too-many-chapters", message, { limit: MAX_CHAPTERS, count });
  }

  /** Takes in a version of a study from a file. */
  merge(id: string, incoming: Study): void {
    const current = this.#store.read(id)?.value;
    this.#write(id, current ? merged(current, incoming) : incoming);
  }

  /** Takes in an entry of a backup. Returns whether it is stored now. */
  restore(id: string, raw: string): boolean {
    const incoming = this.#store.parse(id, raw).value;
    const current = this.#store.read(id)?.value;
    if (!incoming || !current) return this.#store.restore(id, raw);
    return this.#store.write(id, merged(current, incoming)) === undefined;
  }

  /** Its chapters stay, as ordinary games. */
  remove(id: string): void {
    this.#store.remove(id);
  }

  #existing(id: string): Study {
    const study = this.get(id);
    if (!study) throw refusal("no-study", "This study has been deleted.");
    return study;
  }

  #write(id: string, study: Study): void {
    const cause = this.#store.read(id)?.isNewer
      ? t("study-taken-over")
      : this.#store.write(id, study);
    if (cause) throw refusal("not-saved", `The study cannot be saved. ${cause}`, { cause });
  }
}
