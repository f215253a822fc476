// The rules of a game in a few sentences, chosen by its options. No DOM.

import type { Catalogue, Kind } from "../engine/catalogue.ts";
import type { Phase } from "../engine/index.ts";
import { atomsInWords } from "../engine/words.ts";
import { type Args, t } from "../text/index.ts";

export interface PhaseSummary {
  phase: Phase;
  sentences: string[];
  /** The pieces to show with their costs, where they are few enough. */
  kinds: Kind[];
}

const MAX_KINDS_SHOWN = 8;
const MAX_GOAL_SENTENCES = 3;

/** A sentence, or `false` where these rules have no need of it. */
type Optional = string | false;

const kept = (...sentences: Optional[]): string[] => sentences.filter((text) => text !== false);

const sizeOf = ({ wazirs, ferzes }: Kind): number => wazirs + ferzes;

class Summary {
  #catalogue: Catalogue;
  /** What can be built: the king, and then the others by size. */
  #kinds: Kind[];

  constructor(catalogue: Catalogue) {
    const order = (kind: Kind): number => (kind.code === "K" ? 0 : sizeOf(kind));
    this.#catalogue = catalogue;
    this.#kinds = catalogue.kinds
      .filter(({ buildable }) => buildable)
      .toSorted((a, b) => order(a) - order(b));
  }

  phases(): PhaseSummary[] {
    const kinds = this.#showsKinds ? this.#kinds : [];
    if (this.#is("schedule", "together"))
      return [{ phase: "together", sentences: this.#together(), kinds }];
    return [
      { phase: "drop", sentences: this.#dropping(), kinds: [] },
      { phase: "combine", sentences: this.#building(), kinds },
      { phase: "chess", sentences: this.#playing(), kinds: [] },
    ];
  }

  goal(phase: Phase): string[] {
    const linesUp = this.#is("line-up", "yes");
    switch (phase) {
      case "drop":
        return this.#is("territory", "filled")
          ? [t("help-goal-claim"), t("help-goal-points")]
          : [t("help-goal-gather"), this.#say("help-marks"), this.#kingCost()];
      case "combine":
        return kept(
          this.#fusing(),
          this.#catalogue.sharesCaps && this.#caps(),
          this.#say(linesUp ? "help-goal-pawns" : "help-goal-squares"),
          !linesUp && this.#say("help-leftovers"),
        );
      case "chess":
        return kept(this.#mating(), this.#counted("help-grace", "grace"), this.#buildingOn());
      case "together":
        return [t("help-together"), this.#say("help-marks"), t("help-together-king")];
    }
  }

  #dropping(): string[] {
    const hasTerritory = this.#is("territory", "filled");
    return kept(
      this.#say(`help-drop-${this.#option("drops")}`),
      hasTerritory && t(this.#is("safe-home", "yes") ? "help-territory-safe" : "help-territory"),
      this.#say("help-marks"),
      !hasTerritory && this.#kingCost(),
      this.#counted("help-extra-stones", "extra-stones"),
      !this.#is("combine-from", "none") &&
        t("help-build-early", { count: this.#number("combine-from") }),
    );
  }

  /** Before a line-up it hardly matters where a piece stands, so moving and the truce are left out. */
  #building(): string[] {
    const squaresMatter = this.#is("line-up", "no");
    return kept(
      this.#fusing(),
      squaresMatter && this.#say("help-march"),
      squaresMatter && t("help-truce"),
      ...this.#limits(),
      this.#counted("help-extra-turns", "extra-turns"),
    );
  }

  #playing(): string[] {
    return kept(
      this.#say(this.#is("line-up", "yes") ? "help-line-up" : "help-leftovers"),
      this.#mating(),
      this.#counted("help-grace", "grace"),
      this.#buildingOn(),
    );
  }

  #together(): string[] {
    return kept(
      t("help-together"),
      this.#say(`help-drop-${this.#option("drops")}`),
      this.#say("help-marks"),
      this.#say("help-build", { count: 0 }),
      t("help-together-king"),
      ...this.#limits(),
      this.#say("help-leftovers"),
    );
  }

  /** What may be built, where the pictures of the pieces do not show it. */
  #limits(): Optional[] {
    return [
      !this.#showsKinds && t("help-costs"),
      (!this.#showsKinds || this.#catalogue.sharesCaps) && this.#caps(),
      this.#is("build-order", "ladder") && t("help-ladder"),
      this.#kinds.some(({ needs }) => needs.length > 0) && t("help-needs"),
      !this.#is("fission", "none") && t("help-fission"),
      this.#is("catalyst", "yes") && t("help-catalyst"),
    ];
  }

  #caps(): Optional {
    const caps = new Set(this.#kinds.filter(({ code }) => code !== "K").map(({ max }) => max ?? 0));
    const [cap = 0] = caps;
    if (caps.size <= 1 && cap === 0) return false;
    const id = this.#catalogue.sharesCaps ? "help-caps-shared" : "help-caps";
    return t(id, { count: caps.size === 1 ? cap : 0 });
  }

  #fusing(): string {
    return this.#say("help-build", { count: this.#number("combine-turns") });
  }

  #kingCost(): string {
    const [king = { wazirs: 1, ferzes: 1 }] = this.#kinds;
    return t("help-king-cost", { cost: atomsInWords(king) });
  }

  #mating(): string {
    if (this.#catalogue.isShogi) return t("help-shogi");
    const hasPawns = this.#is("line-up", "yes") || this.#kinds.some(({ code }) => code === "P");
    const isLimited = hasPawns && this.#is("promotion", "army") && this.#is("combine-until", "0");
    return this.#say(isLimited ? "help-chess-own-promotions" : "help-chess");
  }

  #buildingOn(): Optional {
    const count = this.#number("combine-until");
    return !this.#is("combine-until", "0") && t("help-build-on", { count });
  }

  get #showsKinds(): boolean {
    return this.#kinds.length <= MAX_KINDS_SHOWN;
  }

  /** A sentence about an option that counts something, unless that is 0. */
  #counted(id: string, key: string): Optional {
    const count = this.#number(key);
    return count > 0 && this.#say(id, { count });
  }

  /** A message, with the options that any of them may select by. */
  #say(id: string, args: Args = {}): string {
    const stones = this.#number("stones");
    const dropTurns = this.#number("drop-turns");
    return t(id, {
      game: this.#catalogue.game,
      limit: limitOf(stones, dropTurns),
      stones,
      dropTurns,
      home: this.#number("home"),
      enemyHome: this.#option("enemy-home"),
      mark: this.#option("mark"),
      combine: this.#option("combine"),
      touch: this.#option("touch"),
      march: this.#option("march"),
      atoms: this.#option("atoms"),
      castling: this.#option("castling"),
      ...args,
    });
  }

  #option(key: string): string {
    const option = this.#catalogue.description.options.find((known) => known.key === key);
    if (!option) throw new ReferenceError(key);
    return option.value;
  }

  #is(key: string, value: string): boolean {
    return this.#option(key) === value;
  }

  /** 0 where the option has a word, such as "none" or "auto". */
  #number(key: string): number {
    return Number(this.#option(key)) || 0;
  }
}

function limitOf(stones: number, turns: number): string {
  if (stones > 0) return turns > 0 ? "both" : "stones";
  return turns > 0 ? "turns" : "none";
}

/** What a newcomer must know of each phase. */
export function summarize(catalogue: Catalogue): PhaseSummary[] {
  return new Summary(catalogue).phases();
}

/** The one to three sentences that state a phase's goal. */
export function phaseGoal(phase: Phase, catalogue: Catalogue): string[] {
  return new Summary(catalogue).goal(phase).slice(0, MAX_GOAL_SENTENCES);
}
