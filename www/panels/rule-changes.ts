import type { Catalogue } from "../engine/catalogue.ts";
import type { PieceRule } from "../engine/index.ts";
import { atomsInWords } from "../engine/words.ts";

/** What some rules say of a kind, beyond the standard game. */
export function pieceSentences(piece: PieceRule, catalogue: Catalogue): string[] {
  const { name, code, betza, own } = piece;
  if (piece.max === 0) return [`The ${name} is banned.`];
  return [
    own ? `${name} (${code}), in Betza ${betza}: ${catalogue.find(code)?.description}` : "",
    own || piece.costChanged ? `The ${name} costs ${atomsInWords(piece)}.` : "",
    piece.max === null ? "" : `The ${name} is limited to ${piece.max} for each side.`,
    piece.needs.length > 0
      ? `To build the ${name} you need: ${catalogue.namesOf(piece.needs)}.`
      : "",
  ].filter(Boolean);
}
