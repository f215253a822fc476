import type { Catalogue } from "../engine/catalogue.ts";
import type { PieceRule } from "../engine/index.ts";
import { optionsInForce } from "../engine/options.ts";
import { listed, t } from "../text/index.ts";
import { atomsInWords, yesOrNo } from "../text/terms.ts";

/** The bans in one sentence, if there are any: the pieces that are out, or the fewer that are in. */
export function banSentences(catalogue: Catalogue): string[] {
  const pieces = catalogue.pieceRules.filter(({ exists }) => exists);
  const banned = pieces.filter((piece) => catalogue.isBanned(piece));
  const allowed = pieces.filter((piece) => !banned.includes(piece));
  const names = (some: readonly PieceRule[]): string => listed(some.map(({ name }) => name));
  if (banned.length > allowed.length) return [t("rule-only-pieces", { pieces: names(allowed) })];
  if (banned.length === 0) return [];
  return [t("rule-banned", { pieces: names(banned), count: banned.length })];
}

/** What some rules say of a kind that is not banned, beyond the standard game. */
export function pieceSentences(piece: PieceRule, catalogue: Catalogue): string[] {
  const { name, code, betza, own } = piece;
  if (piece.max === 0 || catalogue.isFromLeftovers(code)) return [];
  const description = catalogue.find(code)?.description ?? "";
  const shared = yesOrNo(catalogue.sharesCaps);
  return [
    own ? t("rule-own-piece", { name, code, betza, description }) : "",
    own || piece.costChanged ? t("rule-cost", { name, cost: atomsInWords(piece) }) : "",
    piece.max === null ? "" : t("rule-cap", { name, max: piece.max, shared }),
    piece.needs.length > 0 ? t("rule-needs", { name, needs: catalogue.namesOf(piece.needs) }) : "",
  ].filter(Boolean);
}

/** All in which some rules differ from the standard game, a sentence each. Only `pieces` are told of one by one. */
export function changesInWords(catalogue: Catalogue, pieces = catalogue.pieceRules): string[] {
  return [
    ...optionsInForce(catalogue.description)
      .filter((option) => option.value !== option.default)
      .map(({ sentence }) => sentence),
    ...banSentences(catalogue),
    ...pieces.flatMap((piece) => pieceSentences(piece, catalogue)),
  ];
}
