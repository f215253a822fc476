import type { Color, Played } from "../engine/index.ts";
import { isEnding } from "../engine/words.ts";
import type { Line } from "../match/lines.ts";
import type { Match } from "../match/match.ts";
import { Plan } from "../match/plan.ts";
import type { Players } from "../match/players.ts";
import { type QueuedLine, withLine } from "../match/queue.ts";
import { type Step, stepOf } from "../match/tree.ts";
import { t } from "../text/index.ts";
import type { Cursor } from "./cursor.ts";
import type { Messages } from "./messages.ts";
import { actionInWords } from "./narration.ts";
import type { Planner } from "./planner.ts";

/** What a draft needs of its view. */
interface DraftHost {
  readonly match: Match;
  readonly players: Players;
  readonly cursor: Cursor;
  readonly planner: Planner;
  readonly messages: Messages;
  trial: ((played: Played) => void) | undefined;
  set(changes: { focusWanted: "board" }): void;
}

/**
 * Lets a player who waits for a friend play a line to be queued. It is a draft and not a variation,
 * since variations are in the game's record.
 */
export class ReplyDraft {
  #view: DraftHost;
  /** The game's line when the draft was begun. */
  #begunAt: Line | undefined;

  constructor(view: DraftHost) {
    this.#view = view;
    view.cursor.subscribe(() => this.#followCursor());
  }

  get canOpen(): boolean {
    const { players, planner } = this.#view;
    return players.awaitsFriend && !players.delegation(this.#side) && planner.page === "pieces";
  }

  get isOpen(): boolean {
    return this.#view.trial === this.#take;
  }

  get canQueue(): boolean {
    return this.#answered.length > 0;
  }

  /** What the player is to do next. */
  get task(): string {
    const { turn } = this.#view.cursor.state;
    if (turn === this.#side) return t("queue-task-reply");
    return t(this.canQueue ? "queue-task-more" : "queue-task-expect");
  }

  /** Tells a waiting player when their replies or their plan will be played, if they have any. */
  get note(): string | undefined {
    const { match, players } = this.#view;
    const hasLines = Boolean(match.queue?.lines.length);
    const hasPlan = players.delegation(this.#side)?.task instanceof Plan;
    return players.awaitsFriend && (hasLines || hasPlan) ? t("queue-note") : undefined;
  }

  /** Begins at the game's end, or shows a queued line so that it can be changed. */
  open(steps: Line = []): void {
    const { match, cursor } = this.#view;
    this.#begunAt = match.history;
    this.#view.trial = this.#take;
    cursor.showDraft([...match.history, ...steps], match.history.length);
    this.#view.set({ focusWanted: "board" });
  }

  close(): void {
    this.#view.cursor.showLatest();
  }

  queue(): void {
    if (!this.canQueue) return;
    const { match, messages } = this.#view;
    const lines = withLine(match.queue?.lines ?? [], this.#answered, this.#side);
    this.close();
    match.changeQueue({ lines });
    messages.announce(t("queue-added"));
  }

  remove(line: QueuedLine): void {
    const { match } = this.#view;
    match.changeQueue({ lines: match.queue?.lines.filter((other) => other !== line) ?? [] });
  }

  /** The actions of a queued line, as far as they are legal. */
  stepsOf(line: QueuedLine): Line {
    const game = this.#view.match.game.clone();
    const steps: Step[] = [];
    for (const action of line) {
      if (game.whyIllegal(action)) break;
      steps.push(stepOf(game.play(action)));
    }
    game.free();
    return steps;
  }

  get #side(): Color {
    return this.#view.match.seats.white === "human" ? "white" : "black";
  }

  /** The draft as far as it is on show, up to the player's last reply. */
  get #answered(): Line {
    const { match, cursor } = this.#view;
    const steps = this.isOpen ? cursor.path.slice(match.history.length) : [];
    return steps.slice(0, steps.findLastIndex(({ color }) => color === this.#side) + 1);
  }

  #take = (played: Played): void => {
    const { match, cursor, messages } = this.#view;
    if (isEnding(played)) throw new Error(t("queue-no-ending"));
    cursor.showDraft([...cursor.path, stepOf(played)], match.history.length);
    messages.announce(actionInWords(played, match.catalogue));
  };

  /** The draft ends when the player leaves it, or when the friend acts. */
  #followCursor(): void {
    const { match, cursor } = this.#view;
    if (!this.isOpen || cursor.draftAt === this.#begunAt?.length) return;
    this.#view.trial = undefined;
    if (match.history !== this.#begunAt) cursor.showLatest();
  }
}
