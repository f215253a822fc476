// What is wrong with an action that is not the solution, and the reply that shows it.

import { stepsBetween } from "../board/squares.ts";
import { Catalogue } from "../engine/catalogue.ts";
import type { Advice, Game, Played } from "../engine/index.ts";
import { preview } from "../engine/preview.ts";
import { describeAction } from "../engine/words.ts";
import type { Mistake } from "../learn/exercise.ts";
import { paragraph, t } from "../text/index.ts";
import type { Puzzle } from "./puzzle.ts";

/** The search blocks the page, so it is one that a person does not notice. */
const SEARCH = { ms: 120, nodes: 40_000, seed: 1 };

/** `after` is the game after the wrong action. */
export function explain(puzzle: Puzzle, played: Played, after: Game, isLast: boolean): Mistake {
  if (played.outcome) return { text: t("puzzle-wrong-ends") };
  if (puzzle.goal === "mate") return whyNoMate(played, after, isLast);
  if (puzzle.goal === "material") return whyNoGain(played, after);
  if (puzzle.goal === "point") return whyNotBest(puzzle, played, after);
  if (puzzle.goal === "capture" && isLast) return { text: t("puzzle-wrong-no-capture") };
  const id = puzzle.goal === "save" ? "puzzle-wrong-save" : "puzzle-wrong-capture";
  const reply = after.turn === played.color ? undefined : replyAtStones(puzzle.marks, after);
  return reply ? refuted(id, reply, after) : { text: t(id) };
}

function refuted(id: string, refutation: string, game: Game): Mistake {
  const reply = describeAction(preview(game, refutation), Catalogue.of(game.rules));
  return { text: paragraph(t(id), reply), refutation };
}

const isMating = ({ mate }: Advice): boolean => (mate ?? 0) > 0;
const isMated = ({ mate }: Advice): boolean => (mate ?? 0) < 0;

function whyNoMate({ check }: Played, after: Game, isLast: boolean): Mistake {
  if (isLast && !check) return { text: t("puzzle-wrong-no-check") };
  const reply = after.search(SEARCH);
  if (isLast) return refuted("puzzle-wrong-only-check", reply.action, after);
  if (isMating(reply)) return refuted("puzzle-wrong-mated", reply.action, after);
  return refuted(
    isMated(reply) ? "puzzle-wrong-slow" : "puzzle-wrong-no-mate",
    reply.action,
    after,
  );
}

function whyNoGain({ captured }: Played, after: Game): Mistake {
  const reply = after.search(SEARCH);
  if (isMating(reply)) return refuted("puzzle-wrong-mated", reply.action, after);
  const id = captured.length > 0 ? "puzzle-wrong-small-gain" : "puzzle-wrong-no-gain";
  return refuted(id, reply.action, after);
}

/** A reply shows something only if it captures, or takes the point that was missed. */
function whyNotBest({ solution }: Puzzle, { color, newPhase }: Played, after: Game): Mistake {
  const reply =
    after.turn === color || newPhase ? undefined : preview(after, after.search(SEARCH).action);
  const isTelling = reply && (reply.captured.length > 0 || reply.action === solution[0]);
  return isTelling
    ? refuted("puzzle-wrong-point", reply.action, after)
    : { text: t("puzzle-wrong-point") };
}

/** The opponent's best drop at the marked stones. One elsewhere may be better, but shows nothing. */
function replyAtStones(marks: readonly string[], game: Game): string | undefined {
  const drops = game.legalActions().filter((action) => action.startsWith("@"));
  const capture = drops.find((drop) =>
    game.optionsAt(drop.slice(1)).captures.some((square) => marks.includes(square)),
  );
  const actions = drops.filter((drop) =>
    marks.some((mark) => stepsBetween(mark, drop.slice(1)) === 1),
  );
  return capture ?? (actions.length > 0 ? game.search({ ...SEARCH, actions }).action : undefined);
}
