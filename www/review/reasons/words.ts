// Pieces, stones and points, as parts of a reason.

import type { Catalogue } from "../../engine/catalogue.ts";
import type { Unit } from "../../engine/index.ts";
import { isAtom, piecesInWords } from "../../engine/words.ts";
import { listed, t } from "../../text/index.ts";

/** "the Rook, 2 × Pawn and 3 stones". An own piece's name has no known plural. */
export function unitsInWords(units: readonly { code: string }[], catalogue: Catalogue): string {
  const codes = units.map(({ code }) => (isAtom(code) ? "" : code));
  return listed(
    [...new Set(codes)].map((code) => {
      const count = codes.filter((other) => other === code).length;
      if (!code) return t("review-stones", { count });
      return t("review-pieces", { count, piece: catalogue.nameOf(code) });
    }),
  );
}

/** "the Rook on c3", or "2 stones on c3 and c4". */
export function groupInWords(units: readonly Unit[], catalogue: Catalogue): string {
  const squares = units.map(({ square }) => square);
  const [square = ""] = squares;
  if (units.length === 1)
    return units.every(({ code }) => isAtom(code))
      ? t("review-stone-on-square", { square })
      : piecesInWords(units, catalogue);
  const pieces = unitsInWords(units, catalogue);
  return squares.length > 3
    ? t("review-large-group", { pieces, square })
    : t("review-group", { pieces, squares: listed(squares) });
}
