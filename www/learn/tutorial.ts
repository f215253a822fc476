import { Notifier } from "../common/notifier.ts";
import { Game } from "../engine/index.ts";
import { LEVELS } from "../match/opponents.ts";
import { against } from "../match/seats.ts";
import type { ScreenHost } from "../panels/screen.ts";
import { EXAMPLE_GAME, LESSONS, SHOGI_LESSONS } from "./course.ts";
import type { Exercise } from "./exercise.ts";
import { ExerciseRun } from "./exercise-run.ts";
import { PUZZLES } from "./puzzles.ts";

/** Which exercise is open, if any, and the ways back into the page. */
export class Tutorial extends Notifier {
  run: ExerciseRun | undefined;
  #host: ScreenHost;

  constructor(host: ScreenHost) {
    super();
    this.#host = host;
  }

  /** Goes to an exercise's address, or to that of the list of them. */
  open(exercise: Exercise | undefined): void {
    this.#host.go(exercise ? `learn/${exercise.id}` : "learn");
  }

  /** Starts the exercise with this id or, if there is none, shows the list. */
  show(id: string): void {
    const exercise = [...LESSONS, ...PUZZLES, ...SHOGI_LESSONS].find((known) => known.id === id);
    this.run?.dispose();
    this.run = exercise && new ExerciseRun(exercise);
    this.run?.subscribe(() => this.notify());
    this.notify();
  }

  leave(): void {
    this.#host.go();
  }

  /** Starts a game against the computer. As in the lessons, the learner is White, and nothing lines up. */
  play(rules = "sprint"): void {
    this.#host.startGame(rules, against(LEVELS.min, "white"));
  }

  watchExample(): void {
    this.#host.openGame(Game.fromRecord(EXAMPLE_GAME), undefined, (view) => {
      view.set({ showsResult: false, tab: "moves" });
      view.cursor.show(0);
    });
  }
}
