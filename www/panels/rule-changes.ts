import type { Catalogue } from "../engine/catalogue.ts";
import type { PieceRule } from "../engine/index.ts";
import { atomsInWords } from "../engine/words.ts";
import { listed } from "../text/index.ts";

/** The bans in one sentence, if there are any: the pieces that are out, or the fewer that are in. */
export function banSentences(catalogue: Catalogue): string[] {
  const pieces = catalogue.pieceRules.filter(({ exists }) => exists);
  const banned = pieces.filter((piece) => catalogue.isBanned(piece));
  const allowed = pieces.filter((piece) => !banned.includes(piece));
  const names = (some: readonly PieceRule[]): string => listed(some.map(({ name }) => name));
  if (banned.length > allowed.length) return [`Only these pieces: ${names(allowed)}.`];
  if (banned.length === 0) return [];
  return [`The ${names(banned)} ${banned.length > 1 ? "are" : "is"} banned.`];
}

/** What some rules say of a kind that is not banned, beyond the standard game. */
export function pieceSentences(piece: PieceRule, catalogue: Catalogue): string[] {
  const { name, code, betza, own } = piece;
  if (piece.max === 0 || catalogue.isFromLeftovers(code)) return [];
  const whom = catalogue.sharesCaps ? "both sides together" : "each side";
  return [
    own ? `${name} (${code}), in Betza ${betza}: ${catalogue.find(code)?.description}` : "",
    own || piece.costChanged ? `The ${name} costs ${atomsInWords(piece)}.` : "",
    piece.max === null ? "" : `The ${name} is limited to ${piece.max} for ${whom}.`,
    piece.needs.length > 0
      ? `To build the ${name} you need: ${catalogue.namesOf(piece.needs)}.`
      : "",
  ].filter(Boolean);
}
