// The games of one file, to search and choose from. No DOM.

import type { Collection } from "../engine/index.ts";
import { nameFromTags } from "../study/study-file.ts";
import { t } from "../text/index.ts";

type Tags = Record<string, string>;

const DETAILS = ["Result", "Event", "Round", "Date", "ECO"];
/** How much of a game without names is shown and searched. */
const EXCERPT_LENGTH = 200;

/** Letter case and accents do not matter to a search. */
function folded(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

export class GameList {
  #games: Collection;
  #tags: readonly Tags[];
  /** What a search looks through, made at the first one. */
  #texts: readonly string[] | undefined;

  constructor(games: Collection) {
    this.#games = games;
    this.#tags = games.entries().map(({ tags }) => tags);
  }

  get length(): number {
    return this.#tags.length;
  }

  /** The indexes of the games in which every word of the query is found. */
  search(query: string): number[] {
    const words = folded(query)
      .split(/[\s,–]+/)
      .filter(Boolean);
    const all = [...this.#tags.keys()];
    if (words.length === 0) return all;
    this.#texts ??= this.#tags.map((tags, index) =>
      folded([...Object.values(tags), this.#excerpt(index)].join(" ")),
    );
    const texts = this.#texts;
    return all.filter((index) => words.every((word) => texts[index]?.includes(word)));
  }

  describe(index: number): { title: string; detail: string } {
    const tags = this.#tags[index] ?? {};
    const name = nameFromTags(tags);
    const details = DETAILS.map((tag) => tags[tag] ?? "")
      .map((value) => value.replaceAll(".??", ""))
      .filter((value) => value !== name && !/^[?*\s-]*$/.test(value));
    return {
      title: `${index + 1}. ${name || t("collection-unnamed")}`,
      detail: details.join(" · ") || this.#excerpt(index),
    };
  }

  /** A game without names, such as a line of EPD, is known by its own text. */
  #excerpt(index: number): string {
    const hasName = nameFromTags(this.#tags[index] ?? {}) !== "";
    return hasName ? "" : this.#games.text(index).slice(0, EXCERPT_LENGTH).trim();
  }
}
