// Own pieces in a rules text. The engine judges every text that is put together here.

import { type Emblem, emblemOf } from "../art/index.ts";
import type { PieceDescription, PieceRule, Refusal, RulesDescription } from "../engine/index.ts";
import { describePiece, describeRules } from "../engine/index.ts";
import { movesInWords } from "../engine/piece-moves.ts";
import { messageOf, t } from "../text/index.ts";

export type OwnPiece = Pick<PieceRule, "code" | "name" | "betza" | "wazirs" | "ferzes">;

/** All that the engine makes of a Betza text, and its picture. */
export type Movement = PieceDescription & { emblem: Emblem };

/** Reads a Betza text, and throws if the engine refuses it. */
export function movementOf(betza: string): Movement {
  const described = describePiece(betza);
  return {
    ...described,
    description: movesInWords(described.descriptionData),
    emblem: emblemOf(described.paths),
  };
}

export function ownPiecesOf({ pieces }: RulesDescription): PieceRule[] {
  return pieces.filter(({ own }) => own);
}

function definition({ code, name, betza }: OwnPiece): string[] {
  return [`piece.${code}=${betza}`, ...(name && name !== code ? [`name.${code}=${name}`] : [])];
}

function price({ code, wazirs, ferzes }: OwnPiece): string {
  return `cost.${code}=${wazirs}W${ferzes}F`;
}

function limits({ code, max, needs }: Pick<PieceRule, "code" | "max" | "needs">): string[] {
  return [`max.${code}=${max ?? "none"}`, `needs.${code}=${needs.join("+") || "none"}`];
}

function amended(rules: string, options: readonly string[]): string {
  return describeRules([rules, ...options].join()).rules;
}

export function withoutPieces(rules: string, pieces: readonly { code: string }[]): string {
  return amended(
    rules,
    pieces.map(({ code }) => `piece.${code}=none`),
  );
}

/** Adds a piece, or puts it in the place of another, whose cap and prerequisites it takes over. */
export function withPiece(before: RulesDescription, piece: OwnPiece, old?: OwnPiece): string {
  const renamed = (code: string): string => (code === old?.code ? piece.code : code);
  const inherited = before.pieces
    .filter(({ code, needs }) => old && [code, ...needs].includes(old.code))
    .flatMap(({ code, max, needs }) =>
      limits({ code: renamed(code), max, needs: needs.map(renamed) }),
    );
  const rules = withoutPieces(before.rules, old ? [old] : []);
  return amended(rules, [...definition(piece), price(piece), ...inherited]);
}

/** Carries the own pieces of `source` over to rules that have none. */
export function withPiecesOf(source: RulesDescription, rules: string): string {
  const options = ownPiecesOf(source).flatMap((piece) => [
    ...definition(piece),
    // A piece that was typed into the rules' text may have no cost yet.
    ...(piece.wazirs + piece.ferzes > 0 ? [price(piece)] : []),
    ...limits(piece),
  ]);
  return amended(rules, options);
}

function refusalOf(rules: string, code: string): Refusal | undefined {
  try {
    amended(rules, [`piece.${code}=W`]);
    return undefined;
  } catch (refusal) {
    return refusal as Refusal;
  }
}

/** Why a piece beside `others` cannot have this code, if so. */
export function codeError(code: string, others: readonly OwnPiece[]): string | undefined {
  const holder = others.find((other) => other.code === code);
  if (holder) return t("designer-code-taken", { code, name: holder.name });
  const refusal = refusalOf("", code);
  return refusal && messageOf(refusal);
}

/** The first free code of these: `preferred`, the name's initials, its first letter with another. */
export function suggestCode(name: string, others: readonly OwnPiece[], preferred = ""): string {
  const plain = name.normalize("NFD").replace(/\p{M}/gu, "").toUpperCase();
  const words = plain.match(/[A-Z]+/g) ?? [];
  const [first = "X", ...letters] = words.join("");
  const seconds = [...words.slice(1).map((word) => word.charAt(0)), ...letters, ..."123456789"];
  const spare = [..."XY"].flatMap((letter) => [..."123456789"].map((digit) => letter + digit));
  const codes = [preferred, ...seconds.map((second) => first + second), ...spare];
  return codes.find((code) => code && !codeError(code, others)) ?? "";
}

/** Why these rules have no room for another piece, if so. */
export function whyFull(description: RulesDescription): string | undefined {
  const refusal = refusalOf(description.rules, suggestCode("", ownPiecesOf(description)));
  return refusal?.code === "too-many-pieces" ? messageOf(refusal) : undefined;
}
