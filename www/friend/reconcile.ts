// Brings a friend's line into the match. Only the side to move adds to a line, so two honest lines
// part only where an ending has crossed an action. A claim on time then prevails. A resignation or
// an agreed draw follows the action, if the game is not over.

import { attempt } from "../common/attempt.ts";
import type { Color } from "../engine/index.ts";
import { Game } from "../engine/index.ts";
import { isEnding } from "../engine/words.ts";
import { clockForLine } from "../match/clock.ts";
import type { Line } from "../match/lines.ts";
import { sharedLength } from "../match/lines.ts";
import type { Match } from "../match/match.ts";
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
  /** Whether the friend can have had the right to claim the game on time. */
  acceptsClaim: boolean;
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

/** Makes a change to the line. If this side has resigned, it stays so. */
export function keepingResignation(match: Match, side: Color, change: () => void): void {
  const last = match.history.at(-1);
  change();
  const hasResigned = last?.kind === "resign" && last.color === side;
  if (hasResigned && !match.game.outcome) match.play(`resign-${side}`);
}

/** Makes a line the game's own, with the end of its clock's readings. What gives way is a variation. */
export function adoptLine(match: Match, line: Line, readings: readonly number[]): void {
  const shared = sharedLength(match.history, line);
  const [last] = line.slice(shared).slice(-1);
  // Only the latest action is heard and announced.
  const before = last ? line.slice(0, -1) : line;
  if (before.length !== shared || shared < match.history.length) match.follow(before);
  if (last) match.play(last.action);
  const { clock } = match;
  if (!clock) return;
  const known = readings.slice(Math.max(0, readings.length - line.length));
  match.setClock(clockForLine(clock, line, line.length - known.length, ...known));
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
  const ours = match.history.slice(shared);
  const theirs = line.slice(shared);
  const isClaim = (step: Step | undefined): boolean =>
    step?.kind === "timeout" && step.color !== friend && context.acceptsClaim;
  const isTheirs = (step: Step): boolean =>
    step.kind === "draw"
      ? offeredAt !== undefined && !hasPlayedSince(line, friend, offeredAt)
      : players.mayAct("live", step.color) || isClaim(step);

  const [own] = ours;
  if (own && isClaim(theirs[0])) {
    // A friend who has played on cannot go back to claim.
    const hasAnswered = hasPlayedSince(ours, friend, 0);
    if (!context.isSettled && !hasAnswered) adoptLine(match, line, readings);
    return;
  }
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
    if (step.kind === "draw" || isOwn(step) || isClaim(step)) match.play(step.action);
    else players.act("live", step.action, timing);
  }
  if (own && !match.game.outcome) match.play(endingOf(own));
}
