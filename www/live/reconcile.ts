// Brings a friend's line into the match. Only the side to move adds to a line, so two honest lines
// part only where a resignation or an agreed draw has crossed an action. The side to move then
// prevails, and the ending follows if the game is not over.

import { attempt } from "../common/attempt.ts";
import type { Color } from "../engine/index.ts";
import { Game } from "../engine/index.ts";
import { isEnding } from "../engine/words.ts";
import type { Line } from "../match/lines.ts";
import type { Players } from "../match/players.ts";
import type { Step } from "../match/tree.ts";
import { treeOf } from "../match/tree.ts";
import type { SyncMessage } from "./sync-message.ts";
import { MAX_ACTIONS } from "./sync-message.ts";

export interface ReconcileContext {
  friend: Color;
  /** The length of the line when this side offered a draw, if it has. */
  offeredAt: number | undefined;
  /** Whether both sides have had the same result, which then never changes. */
  isSettled: boolean;
  /** The least time that the friend's next action has taken. */
  minSpent: number;
}

/** The line of a link, if every action of it is legal. */
export function lineOf(link: string): Line | undefined {
  const game = attempt(() => Game.fromLink(link));
  const line = game && treeOf(game).steps;
  game?.free();
  return line;
}

/** Whether a side has played on since the line had this length. */
export function hasPlayedSince(line: Line, color: Color, at: number): boolean {
  return line.slice(at).some((step) => step.color === color && !isEnding(step));
}

/** The same ending, whoever is to move. */
const endingOf = ({ kind, color }: Step): string => (kind === "draw" ? "draw" : `resign-${color}`);

const mayCross = ({ kind }: Step): boolean => kind === "draw" || kind === "resign";

/** Takes in all that a message adds, or nothing. */
export function reconcile(
  players: Players,
  { link, readings }: SyncMessage,
  context: ReconcileContext,
): void {
  const { match } = players;
  const { friend, offeredAt } = context;
  const { shared = 0, length = 0 } = match.game.compareLink(link) ?? {};
  const line = length > shared && length - shared <= MAX_ACTIONS ? lineOf(link) : undefined;
  if (!line) return;
  const [ours, theirs] = [match.history.slice(shared), line.slice(shared)];
  const isTheirs = (step: Step): boolean =>
    step.kind === "draw"
      ? offeredAt !== undefined && !hasPlayedSince(line, friend, offeredAt)
      : players.mayAct("live", step.color);

  const [own] = ours;
  const wasOutOfTurn =
    own?.kind === "draw" ? own.color === friend : own?.action.startsWith("resign-");
  if (own && !wasOutOfTurn) {
    const [ending] = theirs;
    const hasCrossed = ours.every(({ color }) => color !== friend) && !match.game.outcome;
    if (ending && hasCrossed && mayCross(ending) && isTheirs(ending)) match.play(endingOf(ending));
    return;
  }

  const isOwn = (step: Step): boolean =>
    own !== undefined && mayCross(step) && endingOf(step) === endingOf(own);
  if ((own && context.isSettled) || !theirs.every((step) => isTheirs(step) || isOwn(step))) return;
  if (own) match.takeBack(shared);
  for (const [index, step] of theirs.entries()) {
    const timing = {
      spent: index === 0 ? context.minSpent : 0,
      reading: readings.at(index - theirs.length),
    };
    if (step.kind === "draw" || isOwn(step)) match.play(step.action);
    else players.act("live", step.action, timing);
  }
  if (own && !match.game.outcome) match.play(endingOf(own));
}
