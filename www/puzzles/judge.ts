// Whether an action is right, and if not, why. No DOM.

import { attempt } from "../common/attempt.ts";
import type { Game, Played } from "../engine/index.ts";
import { preview } from "../engine/preview.ts";
import { isAtom, isEnding } from "../engine/words.ts";
import type { Mistake } from "../learn/exercise.ts";
import type { Match } from "../match/match.ts";
import { t } from "../text/index.ts";
import { explain } from "./explain.ts";
import { isAboutBuilding, type Puzzle } from "./puzzle.ts";

export type Ruling = "right" | "solved" | Mistake;

/** The pieces that are still to be built after some actions. */
export function stillWanted({ pieces }: Puzzle, actions: readonly Played[]): string[] {
  const wanted = [...pieces];
  for (const { code } of actions.flatMap(({ placed }) => placed))
    if (wanted.includes(code)) wanted.splice(wanted.indexOf(code), 1);
  return wanted;
}

/** Judges a legal action, without playing it on the match. */
export function judge(puzzle: Puzzle, match: Match, action: string): Ruling {
  const after = match.game.clone();
  try {
    const played = after.play(action);
    if (isEnding(played)) return { text: t("puzzle-wrong-gives-up") };
    if (isAboutBuilding(puzzle)) return judgeBuild(puzzle, match, played, after);
    if (played.outcome?.winner === played.color) return "solved";
    const step = match.history.length;
    const isLast = step === puzzle.solution.length - 1;
    const answers = [puzzle.solution[step], ...(isLast ? puzzle.also : [])];
    if (answers.includes(played.action)) return isLast ? "solved" : "right";
    if (puzzle.goal !== "better") return explain(puzzle, played, after, isLast);
    return judgeAgainstGame(puzzle, match.game, played);
  } finally {
    after.free();
  }
}

/** Any stones, squares and order will do. The opponent passes. */
function judgeBuild(puzzle: Puzzle, match: Match, played: Played, after: Game): Ruling {
  const { catalogue } = match;
  const [built] = played.placed;
  if (played.kind !== "combine" || !built) return { text: t("puzzle-wrong-no-build") };
  const earlier = match.history.map((step) => step.played);
  const piece = catalogue.nameOf(built.code);
  if (!stillWanted(puzzle, earlier).includes(built.code))
    return { text: t(`puzzle-wrong-piece-${puzzle.goal}`, { piece }) };
  if (puzzle.goal === "army" && !played.used.every(({ code }) => isAtom(code)))
    return { text: t("puzzle-wrong-uses-piece") };
  const wanted = stillWanted(puzzle, [...earlier, played]);
  if (wanted.length === 0) return "solved";
  if (after.turn !== played.color) after.play("pass");
  const buildable = after.buildable();
  const lost = wanted.find((code) => !buildable.includes(code));
  return lost ? { text: t("puzzle-wrong-stones", { lost: catalogue.nameOf(lost) }) } : "right";
}

const piecesBuilt = ({ kind, placed }: Played): string =>
  kind === "combine"
    ? placed
        .map(({ code }) => code)
        .sort()
        .join()
    : "";

const stonesUsed = ({ used }: Played): string =>
  used
    .map(({ square }) => square)
    .sort()
    .join();

/**
 * A review lists only one of the many ways to build a piece. So any way will do, unless the game's
 * mistake was to build that very piece from other stones.
 */
function judgeAgainstGame(puzzle: Puzzle, game: Game, played: Played): Ruling {
  const tried = (action = ""): Played | undefined => attempt(() => preview(game, action));
  const mistake = tried(puzzle.played);
  if (played.action === mistake?.action) return { text: t("puzzle-wrong-as-in-game") };
  const pieces = piecesBuilt(played);
  const stonesMatter = mistake !== undefined && piecesBuilt(mistake) === pieces;
  const isAlike = (answer: Played | undefined): boolean =>
    answer !== undefined &&
    piecesBuilt(answer) === pieces &&
    (!stonesMatter || stonesUsed(answer) === stonesUsed(played));
  const isAccepted = pieces !== "" && [...puzzle.solution, ...puzzle.also].map(tried).some(isAlike);
  return isAccepted ? "solved" : { text: t("puzzle-wrong-better") };
}
