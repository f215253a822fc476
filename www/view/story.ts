// Who won each phase, in a sentence each.

import type { Catalogue } from "../engine/catalogue.ts";
import type { Color, Outcome, Played, State } from "../engine/index.ts";
import { lineUpInWords, opposite } from "../engine/words.ts";
import { pathOf } from "../match/lines.ts";
import { t } from "../text/index.ts";
import { subject, yourSide } from "./names.ts";
import type { View } from "./view.ts";

type Scores = Record<Color, number>;

/** What a side has on the board and in hand, in pawns. */
export function materialOf(
  { units, hands = [] }: State,
  side: Color,
  catalogue: Catalogue,
): number {
  const worths = [
    ...units.filter(({ color }) => color === side).map(({ code }) => catalogue.worthOf(code)),
    ...hands
      .filter(({ color }) => color === side)
      .map(({ code, count }) => count * catalogue.worthOf(code)),
  ];
  return Math.round(worths.reduce((sum, worth) => sum + worth, 0));
}

export function stonesOf({ units }: State, side: Color): number {
  const own = units.filter(({ color }) => color === side);
  return own.reduce((sum, { wazirs, ferzes }) => sum + wazirs + ferzes, 0);
}

/** `id` says who leads, and its attribute `level` that nobody does. */
function contest(view: View, id: string, scores: Scores): string {
  if (scores.white === scores.black) return t(`${id}.level`, { each: scores.white });
  const leader = scores.white > scores.black ? "white" : "black";
  return t(id, { ...subject(view, leader), more: scores[leader], less: scores[opposite(leader)] });
}

/** What came of the phase that an action of the game has ended. */
function phaseResult(view: View, handover: Played): string[] {
  const { history, game, catalogue } = view.match;
  const length = history.findIndex(({ played }) => played.newPhase === handover.newPhase) + 1;
  const past = game.at(pathOf(history.slice(0, length)));
  const state = past.state();
  past.free();
  const lines: string[] = [];
  if (handover.phase === "drop") {
    const stones = { white: stonesOf(state, "white"), black: stonesOf(state, "black") };
    lines.push(contest(view, "story-go", stones));
  }
  if (handover.newPhase === "chess") {
    const white = materialOf(state, "white", catalogue);
    const black = materialOf(state, "black", catalogue);
    lines.push(contest(view, "story-armies", { white, black }));
  }
  return lines;
}

/** What a stop between two phases tells. */
export function handoverInWords(view: View, handover: Played): string[] {
  return [...phaseResult(view, handover), lineUpInWords(handover)].filter(Boolean);
}

export function resultHeadline(view: View, { winner }: Outcome): string {
  if (!winner) return t("result-draw");
  if (yourSide(view) === opposite(winner)) return t("story-you-lost");
  return t("story-won", subject(view, winner));
}

/** A finished game in up to three lines: the Go, the armies and the chess. */
export function storyOf(view: View): string[] {
  const actions = view.match.history.map(({ played }) => played);
  const handovers = actions.filter(({ newPhase }) => newPhase);
  const lines = handovers.flatMap((handover) => phaseResult(view, handover));
  return [...lines, ...chessInWords(view, actions)];
}

function chessInWords(view: View, actions: readonly Played[]): string[] {
  const moves = actions.filter(
    ({ phase, moved, kind }) => phase === "chess" && (moved || kind === "hand"),
  );
  if (moves.length === 0) return [];
  const side = yourSide(view) ?? view.match.game.outcome?.winner ?? "white";
  const takenBy = (taker: Color): number =>
    moves.filter(({ color }) => color === taker).flatMap(({ captured }) => captured).length;
  const args = {
    ...subject(view, side),
    game: view.match.catalogue.game,
    moves: Math.ceil(moves.length / 2),
    taken: takenBy(side),
    lost: takenBy(opposite(side)),
  };
  return [t("story-chess", args)];
}
