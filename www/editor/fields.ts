// The fields of a position that the board does not show, and that must outlast a change to it.

import { attempt } from "../common/attempt.ts";
import { Catalogue } from "../engine/catalogue.ts";
import type { Color, Diagram } from "../engine/index.ts";
import { describeRules, Game, readDiagram, writeDiagram } from "../engine/index.ts";
import { COLORS, isAtom } from "../engine/words.ts";

/** The codes of the kinds to which each side's pawns may promote. */
export type Armies = Record<Color, readonly string[]>;

export interface Board {
  rules: string;
  /** A position text or a FEN, possible or not. */
  board: string;
  /** The squares of the rooks that have moved. A text names only those that have not. */
  movedRooks?: readonly string[] | undefined;
}

/** What a pawn that is set up by hand may become, besides the kinds on the board. */
const ORTHODOX = ["Q", "R", "B", "N"];

function field(text: string, name: string): string | undefined {
  return new RegExp(`\\s${name}=(\\S+)`, "i").exec(text)?.[1];
}

function withField(text: string, name: string, value: string | undefined): string {
  const without = text.replace(new RegExp(`\\s${name}=\\S+`), "");
  return value ? `${without} ${name}=${value}` : without;
}

/** The text as the engine writes it, if the position is possible. */
function written(text: string, rules: string): string | undefined {
  const game = attempt(() => new Game(rules, text));
  const position = game?.position();
  game?.free();
  return position;
}

function kindsOf({ units }: Diagram, color: Color): string[] {
  return units.filter((unit) => unit.color === color).map(({ code }) => code);
}

function isOfficer(code: string): boolean {
  return !isAtom(code) && !["K", "P", "pile"].includes(code);
}

function byColor(army: (color: Color) => readonly string[]): Armies {
  return { white: army("white"), black: army("black") };
}

/** The kinds that an army can list under these rules. None if promotion does not go by army. */
export function promotionKinds(rules: string): string[] {
  const { kinds, isShogi } = Catalogue.of(rules);
  const promotion = describeRules(rules).options.find(({ key }) => key === "promotion");
  if (isShogi || promotion?.value !== "army") return [];
  const codes = kinds.flatMap(({ code, buildable }) => (buildable && isOfficer(code) ? code : []));
  return [...new Set([...ORTHODOX.filter((code) => codes.includes(code)), ...codes])];
}

export function canPromote(diagram: Diagram, color: Color): boolean {
  const isChess = diagram.phase === "chess" || diagram.phase === "together";
  return isChess && kindsOf(diagram, color).includes("P");
}

function statedArmies(text: string): Armies | undefined {
  const sides = field(text, "army")?.toUpperCase().split(",");
  return sides && byColor((color) => sides[COLORS.indexOf(color)]?.split(".") ?? []);
}

/** The armies as the engine takes them. */
export function armiesOf({ rules, board }: Board): Armies {
  const diagram = readDiagram(board, rules);
  const stated = statedArmies(written(board, rules) ?? board);
  const kinds = promotionKinds(rules);
  return byColor((color) =>
    kinds.filter((code) => (stated?.[color] ?? kindsOf(diagram, color)).includes(code)),
  );
}

/** `diagram` as a text, with what `before` said of promotion, castling and en passant. */
export function changedBoard(
  before: Board,
  diagram: Diagram,
  rules: string,
  armies?: Armies,
): Board {
  const plain = writeDiagram(diagram, rules);
  if (diagram.units.length === 0) return { rules, board: plain };
  const old = readDiagram(before.board, before.rules);
  const oldText = written(before.board, before.rules);

  const stays = (square: string): boolean => {
    const [was, is] = [old, diagram].map(({ units }) =>
      units.find((unit) => unit.square === square),
    );
    return was?.code === is?.code && was?.color === is?.color;
  };
  const movedRooks = (before.movedRooks ?? movedIn(old, oldText, before.rules)).filter(stays);
  const rights = castlingRights(plain).filter((square) => !movedRooks.includes(square));
  const castled = withField(plain, "castle", rights.join());

  const kept =
    armies ?? carriedArmies(old, oldText ?? before.board, oldText !== undefined, diagram);
  const text = withField(castled, "army", kept && writeArmies(kept, rules));
  const passant = withField(text, "ep", field(oldText ?? "", "ep"));
  const isStillOpen = field(written(passant, rules) ?? "", "ep") !== undefined;
  return { rules, board: isStillOpen ? passant : text, movedRooks };
}

function castlingRights(text: string): string[] {
  return field(text, "castle")?.split(",") ?? [];
}

function movedIn(diagram: Diagram, text: string | undefined, rules: string): string[] {
  if (text === undefined) return [];
  const rights = castlingRights(text);
  return castlingRights(writeDiagram(diagram, rules)).filter((square) => !rights.includes(square));
}

/** The old armies with the kinds that have just been placed. None while no pawn has needed them. */
function carriedArmies(
  old: Diagram,
  text: string,
  isPossible: boolean,
  diagram: Diagram,
): Armies | undefined {
  const stated = statedArmies(text);
  const hasPawns = COLORS.some((color) => canPromote(old, color) || canPromote(diagram, color));
  if (!stated && !hasPawns) return undefined;
  return byColor((color) => {
    const had = kindsOf(old, color);
    const placed = kindsOf(diagram, color).filter((code) => !had.includes(code));
    // Only a pawn in a possible position has been promised the kinds on the board, and no others.
    const hasArmy = isPossible && canPromote(old, color) && had.some(isOfficer);
    return [...(stated?.[color] ?? (hasArmy ? had : [...had, ...ORTHODOX])), ...placed];
  });
}

function writeArmies(armies: Armies, rules: string): string | undefined {
  const kinds = promotionKinds(rules);
  const write = (color: Color): string =>
    kinds.filter((code) => armies[color].includes(code)).join(".") || "-";
  return kinds.length > 0 ? COLORS.map(write).join() : undefined;
}
