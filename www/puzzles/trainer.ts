import { attempt } from "../common/attempt.ts";
import { Notifier } from "../common/notifier.ts";
import { analysisRoute, type ScreenHost } from "../panels/screen.ts";
import type { Entry } from "../storage/store.ts";
import { type Attempt, logAttempt } from "./attempts.ts";
import { dailyPuzzle, suitablePuzzle, topicsOf } from "./choose.ts";
import { today } from "./days.ts";
import { type PersonalPuzzle, personalStore } from "./personal.ts";
import { gameOf, type Puzzle, personalAsPuzzle, type SetPuzzle } from "./puzzle.ts";
import { PuzzleRun } from "./puzzle-run.ts";
import { type PuzzleSummary, puzzleSummary } from "./summary.ts";

/** In an address, this stands in the place of an id, and `AGAIN` in that of a topic. */
export const DAILY = "daily";
export const AGAIN = "again";

/** The state of the screen: which puzzle is open, if any, and where the player stands. No DOM. */
export class Trainer extends Notifier {
  puzzles: readonly SetPuzzle[] = [];
  loading: "not-begun" | "under-way" | "failed" | "done" = "not-begun";
  summary: PuzzleSummary = puzzleSummary();
  daily: { day: number; puzzle: SetPuzzle | undefined } | undefined;
  run: PuzzleRun | undefined;
  /** What the next puzzle is chosen from: a theme, a piece, `AGAIN`, or "" for all. */
  topic = "";
  /** What the open run has added to the log. */
  logged: Attempt | undefined;
  /** Why that could not be stored. */
  failure: string | undefined;
  /** The personal puzzle that was deleted last, until the page moves on. */
  deleted: Entry<PersonalPuzzle> | undefined;
  /** The id in the address, while the screen is on show. */
  #wanted = "";
  #host: Pick<ScreenHost, "go" | "hasGame">;
  #loadPuzzles: () => Promise<SetPuzzle[]>;

  constructor(host: Pick<ScreenHost, "go" | "hasGame">, loadPuzzles: () => Promise<SetPuzzle[]>) {
    super();
    this.#host = host;
    this.#loadPuzzles = loadPuzzles;
  }

  /** Whether the address names a puzzle that is not there. */
  get isMissing(): boolean {
    return this.#wanted !== "" && !this.run && this.loading === "done";
  }

  /** Whether it names one that may yet come. */
  get isAwaited(): boolean {
    return this.#wanted !== "" && !this.run && this.loading === "under-way";
  }

  get isDaily(): boolean {
    return this.run !== undefined && this.run.puzzle.id === this.daily?.puzzle?.id;
  }

  /** Whether leaving leads to a game, and not to the first screen. */
  get hasGame(): boolean {
    return this.#host.hasGame;
  }

  /** The ids of the puzzles that have come back, the longest overdue first. */
  get due(): string[] {
    const isDue = ([id, day]: [string, number]): boolean => day <= today() && !!this.#find(id);
    return [...this.summary.returns].filter(isDue).map(([id]) => id);
  }

  /** Shows what an address names after `#puzzles/`: an id, and perhaps a topic. */
  show(part: string): void {
    // A chat program may have added a bracket or a full stop.
    const [id = "", topic = ""] = part.replace(/[^a-z0-9]+$/i, "").split("/");
    this.close();
    this.#wanted = id;
    this.topic = topic;
    this.load();
    this.#begin();
  }

  close(): void {
    this.run?.dispose();
    this.run = undefined;
    this.logged = undefined;
    this.deleted = undefined;
    this.#wanted = "";
  }

  /** Fetches the puzzles, unless they are here or on their way. */
  async load(): Promise<void> {
    if (this.loading === "done" || this.loading === "under-way") return;
    this.loading = "under-way";
    this.notify();
    try {
      this.puzzles = await this.#loadPuzzles();
      this.loading = "done";
    } catch {
      this.loading = "failed";
    }
    this.#begin();
  }

  /** Catches up with the date, and with what other tabs have stored. */
  refresh(): void {
    this.summary = puzzleSummary();
    // A daily puzzle that is open at midnight stays the one that it was.
    if (!this.run) this.daily = { day: today(), puzzle: dailyPuzzle(this.puzzles, today()) };
    this.notify();
  }

  /** Goes to a puzzle's address or, without an id, to the list. */
  open(id = "", topic = ""): void {
    this.#host.go(["puzzles", id, id && topic].filter(Boolean).join("/"));
  }

  /** Without a topic, the puzzles that have come back take turns with new ones. */
  openNext(topic = this.topic): void {
    this.refresh();
    const current = this.run?.puzzle.id;
    const due = this.due.find((id) => id !== current);
    const wasNew = this.isFirstAttempt && this.run?.puzzle.goal !== "better";
    if (due && (topic === AGAIN || (topic === "" && wasNew))) {
      this.open(due, topic);
      return;
    }
    const others = this.puzzles.filter(({ id }) => id !== current);
    const ofTopic = others.filter((puzzle) => topicsOf(puzzle).includes(topic));
    // The daily puzzle is kept for its own button.
    const mixed = others.filter((puzzle) => puzzle !== this.daily?.puzzle);
    if (ofTopic.length > 0) this.open(suitablePuzzle(ofTopic, this.summary)?.id, topic);
    else this.open(topic === AGAIN ? "" : suitablePuzzle(mixed, this.summary)?.id);
  }

  /** Opens the position from which the puzzle begins. */
  analyse(): void {
    if (this.run) this.#host.go(analysisRoute(gameOf(this.run.puzzle).link()));
  }

  leave(): void {
    this.#host.go();
  }

  delete(id: string): void {
    this.deleted = personalStore.read(id);
    personalStore.remove(id);
    this.refresh();
  }

  undelete(): void {
    if (this.deleted) this.failure = personalStore.writeRaw(this.deleted.id, this.deleted.raw);
    this.deleted = undefined;
    this.refresh();
  }

  /** Whether the open run is the player's first at its puzzle, in any tab. */
  get isFirstAttempt(): boolean {
    const [first] = this.summary.attempts.get(this.run?.puzzle.id ?? "") ?? [];
    return !first || first.at === this.logged?.at;
  }

  #find(id: string): Puzzle | undefined {
    if (id === DAILY) return this.daily?.puzzle;
    const personal = personalStore.read(id)?.value;
    return personal
      ? personalAsPuzzle(id, personal)
      : this.puzzles.find((puzzle) => puzzle.id === id);
  }

  /** Opens the puzzle of the address, as soon as it is known. */
  #begin(): void {
    this.refresh();
    if (!this.run) {
      const puzzle = this.#find(this.#wanted);
      // A personal puzzle may have come in a damaged backup.
      const run = puzzle && attempt(() => new PuzzleRun(puzzle));
      run?.subscribe((result) => this.#log(run.puzzle, result));
      run?.view.subscribe(() => this.notify());
      this.run = run;
    }
    this.notify();
  }

  #log({ id, rating }: Puzzle, result: Attempt["result"]): void {
    const daily = this.isDaily ? this.daily?.day : undefined;
    this.logged = { puzzle: id, at: Date.now(), result, rating, daily };
    this.failure = logAttempt(this.logged);
    this.refresh();
  }
}
