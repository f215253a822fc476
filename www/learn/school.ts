import type { App } from "../app/app.ts";
import { savedGames } from "../app/saved-games.ts";
import { Game } from "../engine/index.ts";
import { Notifier } from "../state/notifier.ts";
import { against, LEVELS, ONE_SCREEN } from "../state/seats.ts";
import { EXAMPLE_GAME } from "./course.ts";
import { Drill } from "./drill.ts";
import type { Exercise } from "./exercise.ts";

/** Which exercise is open, if any, and the ways back into the page. */
export class School extends Notifier {
  drill: Drill | undefined;
  #app: App;

  constructor(app: App) {
    super();
    this.#app = app;
  }

  /** Starts an exercise, or shows the list of them. */
  open(exercise: Exercise | undefined): void {
    this.drill?.dispose();
    this.drill = exercise && new Drill(exercise);
    this.drill?.subscribe(() => this.notify());
    this.notify();
  }

  leave(): void {
    this.#app.visit(undefined);
  }

  /** As White, like every lesson. */
  play(): void {
    this.#app.startGame("quick", against(LEVELS.least, "white"));
  }

  watchExample(): void {
    const game = Game.fromRecord(EXAMPLE_GAME);
    const record = game.record();
    // Opening a game saves it, and one copy is enough.
    const saved = savedGames().find((candidate) => candidate.record === record);
    if (saved) {
      game.free();
      this.#app.resume(saved);
    } else {
      this.#app.openGame(game, ONE_SCREEN);
    }
    this.#app.table.set({ showsResult: false, tab: "moves" });
    this.#app.table.session.show(0);
  }
}
