import { Notifier } from "../common/notifier.ts";
import type { Source } from "../engine/index.ts";
import { isAtom } from "../engine/words.ts";
import type { Cursor } from "./cursor.ts";
import type { Effect, Intent } from "./intent.ts";
import { intentAt, moveIntent, refusal, select } from "./intent.ts";
import type { BenchSelection, Build, Selection, UnitsSelection } from "./selection.ts";
import { EMPTY, selectBench, unitsOf } from "./selection.ts";

interface Drag {
  from: string;
  /** The units swept over, beginning with `from`. One alone is being carried. */
  swept: string[];
  /** What was selected before, and stays so during a sweep. */
  kept: readonly string[];
  /** Set once the unit has been carried over open ground, after which it sweeps nothing. */
  lifted: boolean;
}

export interface InputHost {
  /** Whether a person at the screen may act now. */
  readonly isPlayable: boolean;
  play(action: string): void;
  refuse(message: string): void;
}

/** Turns clicks, drags and choices into actions. */
export class InputController extends Notifier {
  selection: Selection = EMPTY;
  hovered: string | undefined;
  /** What a click on the hovered square would do. */
  intent: Intent | undefined;
  /** Set when a finger, which hides the hovered square, has asked what is there. */
  isUnderFinger = false;
  #drag: Drag | undefined;
  #cursor: Cursor;
  #host: InputHost;

  constructor(cursor: Cursor, host: InputHost) {
    super();
    this.#cursor = cursor;
    this.#host = host;
  }

  /** The unit that follows the pointer. */
  get carried(): string | undefined {
    return this.#drag?.swept.length === 1 ? this.#drag.from : undefined;
  }

  /** The action that a finger has previewed, and that a second tap would play. */
  get previewed(): string | undefined {
    const effect = this.isUnderFinger ? this.intent?.effect : undefined;
    return effect && "play" in effect ? effect.play : undefined;
  }

  setSelection(selection: Selection): void {
    this.selection = selection;
    this.hover(this.hovered);
  }

  /** Lets go of everything, because the position has changed. */
  reset(): void {
    this.#drag = undefined;
    if (this.isUnderFinger) this.hovered = undefined;
    this.setSelection(EMPTY);
  }

  /** One step back: from placing to the selection, and from there to nothing. */
  back(): void {
    const { selection } = this;
    this.#drag = undefined;
    if (this.isUnderFinger) this.hovered = undefined;
    this.setSelection(
      selection.kind === "placing" || selection.kind === "bench" ? selection.from : EMPTY,
    );
  }

  hover(square: string | undefined): void {
    const isAiming = square && this.#host.isPlayable && !this.#drag;
    this.hovered = square;
    this.intent = isAiming ? intentAt(this.#cursor, this.selection, square) : undefined;
    this.isUnderFinger = false;
    this.notify();
  }

  preview(square: string): void {
    this.hover(square);
    this.isUnderFinger = true;
    this.notify();
  }

  /** `imprecise` is a finger on small squares: it previews first, and plays on a second tap. */
  click(square: string, imprecise: boolean): void {
    const isConfirmed = !imprecise || (this.isUnderFinger && this.hovered === square);
    this.hover(square);
    if (!this.intent) return;
    if ("play" in this.intent.effect && !isConfirmed) this.preview(square);
    else this.#apply(this.intent.effect);
  }

  canDrag(square: string): boolean {
    const { state } = this.#cursor;
    const isChoosing = this.selection.kind === "placing" || this.selection.kind === "bench";
    return (
      this.#host.isPlayable &&
      state.canMove &&
      !isChoosing &&
      this.#cursor.unitAt(square)?.color === state.turn
    );
  }

  startDrag(from: string): void {
    const selected = this.selection.kind === "units" ? this.selection.squares : [];
    const continues = selected.includes(from) || this.#linksWith(from, selected);
    this.hovered = undefined;
    this.#drag = { from, swept: [from], kept: continues ? selected : [], lifted: false };
    this.setSelection(select(this.#cursor, [from]));
  }

  /** The pointer has come to the middle of a square. */
  dragThrough(square: string): void {
    const drag = this.#drag;
    const cursor = this.#cursor;
    if (!drag || drag.swept.includes(square)) return;
    if (cursor.unitAt(square)?.color === cursor.state.turn) {
      if (drag.lifted || !this.#linksWith(square, drag.swept)) return;
      drag.swept.push(square);
      this.setSelection(select(cursor, [...new Set([...drag.kept, ...drag.swept])]));
    } else if (!drag.lifted && (drag.swept.length === 1 || this.#leapsTo(drag.from, square))) {
      Object.assign(drag, { swept: [drag.from], lifted: true });
      this.setSelection(select(cursor, [drag.from]));
    }
  }

  endDrag(square: string | undefined, imprecise: boolean): void {
    const from = this.carried;
    const cursor = this.#cursor;
    this.#drag = undefined;
    this.hovered = undefined;
    if (!from || !square || square === from) {
      this.setSelection(this.selection);
    } else if (cursor.unitAt(square)?.color !== cursor.state.turn || this.#leapsTo(from, square)) {
      const { effect } = moveIntent(cursor, from, square);
      if (imprecise && "play" in effect) this.preview(square);
      else this.#apply(effect);
    } else if (cursor.shown.optionsAt(from).stacks.includes(square)) {
      this.setSelection(select(cursor, [from, square]));
    } else {
      const sign = cursor.state.canStack ? ">" : "-";
      this.#apply(refusal(cursor, `${from}${sign}${square}`).effect);
    }
  }

  cancelDrag(): void {
    this.endDrag(undefined, false);
  }

  select(squares: readonly string[]): void {
    this.setSelection(select(this.#cursor, squares));
  }

  /** Chooses what the selection becomes. Its square comes next, unless there is only one. */
  choose(from: UnitsSelection, build: Build): void {
    const [only, ...others] = build.actions.values();
    if (only && others.length === 0) this.#host.play(only);
    else this.setSelection({ kind: "placing", from, build });
  }

  /** Chooses a promotion or a build by its place among the offers, counted from 1. */
  chooseNumber(number: number): void {
    const { selection } = this;
    const move = selection.kind === "promoting" ? selection.moves[number - 1] : undefined;
    const from = selection.kind === "bench" ? undefined : unitsOf(selection);
    const build = from?.builds[number - 1];
    if (move) this.#host.play(move.action);
    else if (from && build) this.choose(from, build);
  }

  /** Takes up a piece from the stand of the side to move. */
  takeFromStand(code: string): void {
    const drops = this.#cursor.shown
      .legalActions()
      .filter((action) => action.startsWith(`${code}@`));
    this.setSelection({
      kind: "dropping",
      code,
      squares: drops.map((action) => action.slice(code.length + 1)),
    });
  }

  /** Takes up the next piece on that stand or, after the last, none. */
  takeNextFromStand(): void {
    const { hands = [], turn } = this.#cursor.state;
    const { selection } = this;
    const codes = hands.filter(({ color }) => color === turn).map(({ code }) => code);
    const next = codes[codes.indexOf(selection.kind === "dropping" ? selection.code : "") + 1];
    if (next) this.takeFromStand(next);
    else this.back();
  }

  openBench(from: UnitsSelection, source: Source, outputs: readonly string[] = []): void {
    this.setSelection(selectBench(this.#cursor.shown, { from, source, outputs, placed: [] }));
  }

  reviseBench(selection: BenchSelection, outputs: readonly string[]): void {
    this.openBench(selection.from, selection.source, outputs);
  }

  #linksWith(square: string, chain: readonly string[]): boolean {
    return this.#cursor.shown.examine(chain).links.includes(square);
  }

  /** A piece dragged over its friends to a square of its own is moving, not sweeping. */
  #leapsTo(from: string, to: string): boolean {
    const isPiece = !isAtom(this.#cursor.unitAt(from)?.code ?? "");
    const { moves } = this.#cursor.shown.optionsAt(from);
    return isPiece && moves.some((move) => [move.to, move.rook].includes(to));
  }

  #apply(effect: Effect): void {
    // The label of the square just clicked would hide its neighbours, which are wanted next.
    if ("play" in effect || effect.selection.kind !== "empty") this.hovered = undefined;
    if ("play" in effect) {
      this.#host.play(effect.play);
      return;
    }
    this.#host.refuse("refuse" in effect ? effect.refuse : "");
    this.setSelection(effect.selection);
  }
}
