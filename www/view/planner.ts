import { Notifier } from "../common/notifier.ts";
import type { RefusalData } from "../common/refusal.mjs";
import type { ArmyPlan, Color, State } from "../engine/index.ts";
import { Searcher } from "../engine/searcher.ts";
import { type Halt, Plan } from "../match/plan.ts";
import type { Players } from "../match/players.ts";
import type { Cursor } from "./cursor.ts";
import { outlookOf } from "./outlook.ts";

/** The nodes take some tenths of a second. With the seed, a position gets the same armies each time. */
const EFFORT = { nodes: 150_000, ms: 3000, seed: 1 };

/** The palette, the computer's armies, or the palette with an army that is being changed. */
export type PlannerPage = "pieces" | "armies" | "draft";

/** What the building panel shows: its page, the armies on offer, and what is pointed at. */
export class Planner extends Notifier {
  page: PlannerPage = "pieces";
  /** On the page "armies", once the computer has answered. */
  armies: readonly ArmyPlan[] | { failure: RefusalData } | undefined;
  /** On the page "draft": the actions of the army so far. None of them has been played. */
  draft: readonly string[] = [];
  /** The piece's code or the army that is under the pointer, or has the keyboard. */
  pointed: string | ArmyPlan | undefined;
  /** Whether the player has opened the panel where it is not open by itself. */
  isAskedFor = false;
  #seen: { state: State; isAtEnd: boolean; side: Color | undefined; halt?: Halt | undefined };
  #searcher = new Searcher();
  #cursor: Cursor;
  #players: Players;

  constructor(cursor: Cursor, players: Players) {
    super();
    this.#cursor = cursor;
    this.#players = players;
    this.#seen = { state: cursor.state, isAtEnd: cursor.isAtEnd, side: this.side };
    cursor.subscribe(() => this.#followCursor());
    players.subscribe(() => this.#followPlayers());
  }

  /** The side that builds at this screen. It stays the same while its opponent thinks. */
  get side(): Color | undefined {
    const { state, isAtEnd } = this.#cursor;
    if (!isAtEnd) return state.turn;
    const { atScreen } = this.#players;
    const inPerson = atScreen.filter((color) => !this.#players.delegation(color));
    const sides = inPerson.length > 0 ? inPerson : atScreen;
    return sides.includes(state.turn) ? state.turn : sides[0];
  }

  /** Where building is one thing among others, the panel stays closed until it is asked for. */
  get isOpen(): boolean {
    const { state, isAtEnd } = this.#cursor;
    return this.#mayBuild && (this.isAskedFor || (state.phase === "combine" && isAtEnd));
  }

  get canOpen(): boolean {
    return this.#mayBuild && !this.isOpen;
  }

  /** Whether a whole army can be planned, and then built turn by turn. */
  get canPlan(): boolean {
    const { state, isAtEnd } = this.#cursor;
    const { side } = this;
    return state.phase === "combine" && isAtEnd && !!side && !this.#players.delegation(side);
  }

  get offersArmies(): boolean {
    // The computer plans only for the side to move, and a friend may take days.
    return this.canPlan && this.#players.allowsAdvice && !this.#players.awaitsFriend;
  }

  /** Whether no piece can be built from the stones as they lie. */
  get isSpent(): boolean {
    const { side } = this;
    return !side || outlookOf(this.#cursor, side, []).pieces.every(({ ways }) => ways.length === 0);
  }

  /** The army that is being built for the side, if any. */
  get running(): Plan | undefined {
    const { side } = this;
    const task = side && this.#cursor.isAtEnd ? this.#players.delegation(side)?.task : undefined;
    return task instanceof Plan && task.kind === "army" ? task : undefined;
  }

  get #mayBuild(): boolean {
    const { canCombine, outcome } = this.#cursor.state;
    return canCombine && !outcome && this.side !== undefined;
  }

  open(): void {
    this.isAskedFor = true;
    this.showPieces();
  }

  close(): void {
    this.isAskedFor = false;
    this.showPieces();
  }

  point(at: Planner["pointed"]): void {
    if (at === this.pointed) return;
    this.pointed = at;
    this.notify();
  }

  showPieces(): void {
    this.#turnTo("pieces");
  }

  /** The computer is asked now or, if the opponent is to play, when the side's turn comes. */
  showArmies(): void {
    this.#players.match.noteAid("armies");
    this.#turnTo("armies");
    if (this.side !== this.#cursor.state.turn) return;
    const show = (armies: Planner["armies"]): void => {
      this.armies = armies;
      this.notify();
    };
    this.#searcher.query(
      this.#cursor.shown.link(),
      "plans",
      EFFORT,
      (plans) => show(plans.filter(({ actions }) => actions.length > 0)),
      (failure) => show({ failure }),
    );
  }

  /** Makes these actions the draft, less any that they no longer allow. */
  showDraft(actions: readonly string[]): void {
    const { steps } = outlookOf(this.#cursor, this.side ?? this.#cursor.state.turn, actions);
    this.#turnTo(
      "draft",
      steps.map(({ action }) => action),
    );
  }

  /** Takes a build out of the draft, with the moves that only brought its stones together. */
  dropFromDraft(index: number): void {
    const { steps } = outlookOf(this.#cursor, this.side ?? this.#cursor.state.turn, this.draft);
    const first = steps.slice(0, index).findLastIndex(({ code }) => code) + 1;
    this.showDraft(this.draft.toSpliced(first, index + 1 - first));
  }

  /** Hands an army's actions over. The first is played at once, or when the side's turn comes. */
  build(actions: readonly string[]): void {
    const { turn, phase } = this.#cursor.state;
    const side = this.side ?? turn;
    const { steps } = outlookOf(this.#cursor, side, actions);
    const [first] = steps;
    if (!first) return;
    const task = new Plan("army", side, steps, this.#cursor.index);
    this.showPieces();
    // As the person's own action, it also ends a pause.
    if (side === turn) this.#players.act("screen", first.action);
    this.#players.delegate(side, { task, phase });
  }

  /** Takes up a question that `stop` has cut short. */
  start(): void {
    if (this.page === "armies" && !this.armies) this.showArmies();
  }

  stop(): void {
    this.#searcher.dispose();
  }

  #turnTo(page: PlannerPage, draft: readonly string[] = []): void {
    this.#searcher.cancel();
    this.page = page;
    this.draft = draft;
    this.armies = undefined;
    this.pointed = undefined;
    this.notify();
  }

  #followCursor(): void {
    const before = this.#seen;
    const { state, isAtEnd } = this.#cursor;
    if (state === before.state) return;
    this.#seen = { ...before, state, isAtEnd, side: this.side };
    if (state.phase !== before.state.phase || isAtEnd !== before.isAtEnd) this.isAskedFor = false;
    // A page that was opened during the opponent's turn is for the turn after it.
    const wasWaiting = before.side !== before.state.turn && this.canPlan;
    if (wasWaiting && this.page === "armies") this.showArmies();
    else if (wasWaiting && this.page === "draft") this.showDraft(this.draft);
    else this.showPieces();
  }

  /** When the opponent has spoilt an army, others are offered in its place. */
  #followPlayers(): void {
    const { side } = this;
    const halt = side && this.#players.halted(side);
    const isNew = halt !== this.#seen.halt;
    Object.assign(this.#seen, { side, halt });
    const isOffered = this.page === "armies" ? this.offersArmies : this.canPlan;
    if (isNew && halt?.plan.kind === "army" && halt.canGoOn && this.offersArmies) this.showArmies();
    else if (this.page !== "pieces" && !isOffered) this.showPieces();
  }
}
