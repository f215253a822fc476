// What codes stand for. Two games may give one code to different pieces, so it depends on the rules.

import { type Emblem, emblemOf } from "../art/index.ts";
import { listed, t } from "../text/index.ts";
import { atomsInWords, pieceName, yesOrNo } from "../text/terms.ts";
import type { CatalogueEntry, PieceRule, RulesDescription, Unit } from "./index.ts";
import { catalogue, describeRules } from "./index.ts";
import { sharesCaps } from "./options.ts";
import { movesInWords } from "./piece-moves.ts";

/** What a kind's picture is drawn from. */
export interface PieceArt {
  code: string;
  emblem?: Emblem | undefined;
  isShogi?: boolean | undefined;
}

/** Its name and its description are in the page's language. */
export interface Kind extends CatalogueEntry, PieceArt {}

/** What `describeRules` gives, with the pieces' names in the page's language. */
export function describeNamed(rules?: string): RulesDescription {
  const description = describeRules(rules);
  const game = description.rules.split(",").includes("set=shogi") ? "shogi" : "chess";
  const pieces = description.pieces.map((piece) => ({
    ...piece,
    get name() {
      return pieceName(piece, game);
    },
  }));
  return { ...description, pieces };
}

const MAX_CACHED = 16;

const kept = new Map<string | undefined, Catalogue>();

export class Catalogue {
  readonly kinds: readonly Kind[];
  readonly isShogi: boolean;
  #rules: string | undefined;
  #description: RulesDescription | undefined;

  private constructor(rules: string | undefined) {
    const entries = catalogue(rules);
    const isShogi = entries.some(({ promotesTo }) => promotesTo);
    this.#rules = rules;
    this.isShogi = isShogi;
    this.kinds = entries.map((entry) => ({
      ...entry,
      // A catalogue may outlast a change of language.
      get name() {
        return pieceName(entry, isShogi ? "shogi" : "chess");
      },
      get description() {
        return movesInWords(entry.descriptionData);
      },
      isShogi,
      emblem: entry.own ? emblemOf(entry.paths) : undefined,
    }));
  }

  /** Without rules, every built-in kind. It throws if the rules cannot be played. */
  static of(rules?: string): Catalogue {
    const known = kept.get(rules) ?? new Catalogue(rules);
    if (kept.size >= MAX_CACHED) kept.clear();
    kept.set(rules, known);
    return known;
  }

  get description(): RulesDescription {
    this.#description ??= describeNamed(this.#rules);
    return this.#description;
  }

  /** What the rules say of each piece, and whether that is the standard. */
  get pieceRules(): readonly PieceRule[] {
    return this.description.pieces;
  }

  /** The last phase, as the argument `$game` of a message. */
  get game(): "chess" | "shogi" {
    return this.isShogi ? "shogi" : "chess";
  }

  get sharesCaps(): boolean {
    return sharesCaps(this.description);
  }

  isFromLeftovers(code: string): boolean {
    return this.kinds.some((kind) => kind.code === code && kind.fromLeftovers);
  }

  /** Whether a kind is kept out of the game. A promoted kind shares the lot of its plain one. */
  isBanned({ code, max }: Pick<PieceRule, "code" | "max">): boolean {
    return max === 0 && !this.isFromLeftovers(this.plainOf(code)?.code ?? code);
  }

  capInWords({ max }: Kind): string {
    return max ? t("piece-cap", { max, shared: yesOrNo(this.sharesCaps) }) : "";
  }

  /** An editor or a diagram may show a built-in kind that these rules lack. */
  find(code: string): Kind | undefined {
    const isIt = (kind: Kind): boolean => kind.code === code;
    return this.kinds.find(isIt) ?? (this.isShogi ? undefined : Catalogue.of().kinds.find(isIt));
  }

  /** The kind that promotes to this one. */
  plainOf(code: string): Kind | undefined {
    return this.kinds.find(({ promotesTo }) => promotesTo === code);
  }

  artOf(code: string): PieceArt {
    return { code, emblem: this.find(code)?.emblem, isShogi: this.isShogi };
  }

  /** In pawns, on this board. A kind that has no worth counts as nothing. */
  worthOf(code: string): number {
    return this.find(code)?.worthHere ?? 0;
  }

  nameOf(code: string): string {
    return this.find(code)?.name ?? t("pile-name");
  }

  /** Codes as a list of names: "Rook and Bishop". */
  namesOf(codes: readonly string[]): string {
    return listed(codes.map((code) => this.nameOf(code)));
  }

  unitName(unit: Unit): string {
    return unit.code === "pile"
      ? t("pile-of-side", { side: unit.color, stones: atomsInWords(unit) })
      : t("piece-of-side", { side: unit.color, piece: this.nameOf(unit.code) });
  }
}
