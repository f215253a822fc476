// The palette of pieces: what it shows, and what choosing a piece does.

import type { Kind } from "../engine/catalogue.ts";
import type { Color, Outlook, Way } from "../engine/index.ts";
import { atomsInWords, opposite } from "../engine/words.ts";
import { messageOf, t } from "../text/index.ts";
import { looseStones, outlookOf, waysOf } from "./outlook.ts";
import { EMPTY } from "./selection.ts";
import type { View } from "./view.ts";

export interface Palette {
  side: Color;
  /** Whether the side may act now. While it waits, it can only look and plan. */
  isOurTurn: boolean;
  /** What is chosen from: the position on show, or what the draft would leave of it. */
  outlook: Outlook;
  /** The piece that is pointed at or selected. */
  code: string | undefined;
  /** The suggested way to build that piece. */
  way: Way | undefined;
  /** What that way, or the army that is pointed at or being built, would lead to. */
  after: Outlook | undefined;
}

export function paletteOf(view: View): Palette | undefined {
  const { cursor, planner, input, match } = view;
  const { side, draft, pointed } = planner;
  const { selection } = input;
  const isShown = view.isGuided ? view.isPlayable && cursor.state.canCombine : planner.isOpen;
  if (!side || !isShown || view.readOnly) return undefined;

  const outlook = outlookOf(cursor, side, draft);
  const selected = selection.kind === "sites" ? selection.code : undefined;
  const code = typeof pointed === "string" ? pointed : selected;
  const [way] = code ? waysOf(cursor, outlook, code) : [];
  const army =
    typeof pointed === "object"
      ? pointed.actions
      : planner.running?.remaining(match).map(({ action }) => action);
  const actions = way ? [...draft, way.action] : army;
  return {
    side,
    isOurTurn: view.isPlayable && cursor.state.turn === side,
    outlook,
    code,
    way,
    after: actions && outlookOf(cursor, side, actions),
  };
}

/** The king, and then the dearest pieces first. */
export function inPaletteOrder(kinds: readonly Kind[]): Kind[] {
  const rank = ({ code, wazirs, ferzes }: Kind): number => (code === "K" ? 100 : wazirs + ferzes);
  return kinds.toSorted(
    (first, second) =>
      rank(second) - rank(first) || (second.worthHere ?? 0) - (first.worthHere ?? 0),
  );
}

export function canBuild({ pieces }: Outlook, code: string): boolean {
  return pieces.some((piece) => piece.code === code && piece.ways.length > 0);
}

/** Whether the opponent's pieces alone fill a shared cap. */
export function isTakenByOpponent({ cursor }: View, { state }: Outlook, code: string): boolean {
  const { catalogue } = cursor;
  const built = state.units.filter((unit) => (catalogue.plainOf(unit.code) ?? unit).code === code);
  return state.taken.includes(code) && built.every(({ color }) => color !== state.turn);
}

/** Why a piece has no way to be built. */
export function whyNot(view: View, outlook: Outlook, kind: Kind): string {
  const { state, pieces } = outlook;
  if (isTakenByOpponent(view, outlook, kind.code))
    return t("palette-taken", { side: opposite(state.turn) });
  const refusal = pieces.find(({ code }) => code === kind.code)?.refusal;
  if (refusal) return messageOf(refusal, view.cursor.catalogue);
  const loose = looseStones(state);
  const lacking = {
    wazirs: Math.max(0, kind.wazirs - loose.wazirs),
    ferzes: Math.max(0, kind.ferzes - loose.ferzes),
  };
  if (lacking.wazirs + lacking.ferzes > 0)
    return t("palette-too-few", { stones: atomsInWords(lacking) });
  return t(state.canChain ? "palette-apart" : "palette-no-stack");
}

/**
 * Builds a piece, adds it to the draft, or selects it so that its square can be chosen. A piece is
 * built only once its stones have been shown, which a finger's first tap does.
 */
export function choosePiece(view: View, code: string, hasSeenStones: boolean): void {
  const { cursor, planner, input } = view;
  const palette = paletteOf(view);
  if (!palette) return;
  const ways = waysOf(cursor, palette.outlook, code);
  const [way] = ways;
  const isSelected = input.selection.kind === "sites" && input.selection.code === code;
  const hasChoice = ways.length > 1 && !cursor.state.lineUp;
  const isReady = way && palette.isOurTurn;

  if (way && planner.page === "draft") {
    input.setSelection(EMPTY);
    planner.showDraft([...planner.draft, way.action]);
  } else if (isReady && (isSelected || (hasSeenStones && !hasChoice))) view.play(way.action);
  else input.setSelection(isSelected ? EMPTY : { kind: "sites", code, sites: isReady ? ways : [] });
}
