import type { Color, Game, Phase, Played } from "../engine/index.ts";
import { isEnding } from "../engine/words.ts";
import { type Computer, type Evaluation, evaluate } from "./evaluation.ts";
import { firstOf, type Judgement, judge, type Mistake } from "./judgement.ts";

/** Each such average loss, in points of chances, divides the accuracy by e. */
const TYPICAL_LOSS = 10;
const DECIDING_MOMENTS = 3;
/** The winner's mistakes were given back, so they decided less. */
const WINNERS_WEIGHT = 0.4;
/** Mistakes this close together that miss the same action are one, unless the loss has grown so much. */
const REPEAT_SPAN = 6;
const REPEAT_GROWTH = 1.3;

/** What an action is for. One piece can be built in many ways. */
function aimOf({ color, kind, action, placed }: Played): string {
  return [color, ...(kind === "combine" ? placed.map(({ code }) => code) : [action])].join();
}

/** The computer's opinion of a whole game, which fills in from the first action to the last. */
export class Report {
  /** The actions that are judged. Giving up or agreeing a draw says nothing about the board. */
  readonly actions: readonly Played[];
  /** The evaluation of each position reached so far, beginning with the start. */
  readonly evaluations: Evaluation[] = [];
  /** One for each action so far. */
  readonly judgements: (Judgement | undefined)[] = [];
  /** In the order of the game. */
  readonly mistakes: Mistake[] = [];
  #winner: Color | null | undefined;

  constructor(history: readonly Played[]) {
    this.actions = history.filter((played) => !isEnding(played));
    this.#winner = history.at(-1)?.outcome?.winner;
  }

  get isDone(): boolean {
    return this.evaluations.length > this.actions.length;
  }

  /** White's chances at each position. In building, a plan that was missed once makes no spike. */
  get curve(): number[] {
    return this.evaluations.map(({ chances, armies }, at, all) => {
      const [before, after] = [all[at - 1], all[at + 1]];
      if (!armies || !before || !after) return chances;
      const low = Math.min(before.chances, after.chances);
      const high = Math.max(before.chances, after.chances);
      return Math.min(high, Math.max(low, chances));
    });
  }

  /** The gravest mistakes, above all the loser's, in the order of the game. */
  get decidingMoments(): Mistake[] {
    const weight = ({ loss, worse }: Mistake): number =>
      firstOf(worse).color === this.#winner ? WINNERS_WEIGHT * loss : loss;
    return this.mistakes
      .toSorted((first, second) => weight(second) - weight(first))
      .slice(0, DECIDING_MOMENTS)
      .toSorted((first, second) => first.at - second.at);
  }

  /** From 0 to 100. There is none until an action of that side in that phase has been judged. */
  accuracy(side: Color, phase: Phase): number | undefined {
    const losses = this.actions.flatMap((played, at) =>
      played.color === side && played.phase === phase ? (this.judgements[at]?.loss ?? []) : [],
    );
    if (losses.length === 0) return undefined;
    const average = losses.reduce((sum, loss) => sum + loss, 0) / losses.length;
    return 100 * Math.exp(-average / TYPICAL_LOSS);
  }

  /** Judges `atOnce` actions at a time. It takes over `game`, which stands at the start. */
  async gather(computer: Computer, game: Game, atOnce: number, changed: () => void): Promise<void> {
    const start = evaluate(computer, game);
    const cases = this.#cases(computer, game, start);
    const coming = Array.from({ length: atOnce }, () => cases.next().value);
    this.evaluations.push(await start);
    changed();
    for (let next = await coming.shift(); next; next = await coming.shift()) {
      coming.push(cases.next().value);
      this.evaluations.push(next.after);
      this.judgements.push(next.judgement);
      if (next.judgement?.mistake) this.#note(next.judgement.mistake);
      changed();
    }
  }

  /** Begins to judge each action, as it is iterated. */
  *#cases(computer: Computer, game: Game, start: Promise<Evaluation>) {
    let latest = start;
    for (const [at, played] of this.actions.entries()) {
      // If the computer never answers, the garbage collector frees it.
      const copy = game.clone();
      const previous = latest;
      game.play(played.action);
      latest = evaluate(computer, game);
      yield Promise.all([previous, latest]).then(async ([before, after]) => {
        const judgement = await judge(computer, copy, { at, played, before, after });
        copy.free();
        return { after, judgement };
      });
    }
    game.free();
    return undefined;
  }

  /** A side that overlooks one thing for several turns has made one mistake. */
  #note(mistake: Mistake): void {
    const isRepeated = this.mistakes.some(({ at, better, loss }) => {
      const isSame = aimOf(firstOf(better)) === aimOf(firstOf(mistake.better));
      return isSame && mistake.at - at <= REPEAT_SPAN && mistake.loss < REPEAT_GROWTH * loss;
    });
    if (!isRepeated) this.mistakes.push(mistake);
  }
}
