import { Notifier } from "../common/notifier.ts";
import { LEVELS } from "../match/opponents.ts";
import { against } from "../match/seats.ts";
import type { ScreenHost } from "../panels/screen.ts";
import { EXERCISES, type Part } from "./course.ts";
import { exampleGame } from "./example-game.ts";
import type { Exercise } from "./exercise.ts";
import { ExerciseRun } from "./exercise-run.ts";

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
    const exercise = EXERCISES.find((known) => known.id === id);
    this.run?.dispose();
    this.run = exercise && new ExerciseRun(exercise);
    this.run?.subscribe(() => this.notify());
    this.notify();
  }

  /** Whether leaving leads to a game, and not to the first screen. */
  get hasGame(): boolean {
    return this.#host.hasGame;
  }

  leave(): void {
    this.#host.go();
  }

  /** Starts the game that a part teaches, against the computer. As in the lessons, the learner is White. */
  play({ rules }: Part): void {
    this.#host.startGame(rules, against(LEVELS.min, "white"));
  }

  watchExample(): void {
    this.#host.openGame(exampleGame(), undefined, (view) => {
      view.set({ showsResult: false, tab: "moves" });
      view.cursor.show(0);
    });
  }
}
