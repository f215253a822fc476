import { html, type TemplateResult } from "lit";
import type { BoardInput } from "../board/pointer.ts";
import type { Piece, Scene } from "../board/scene.ts";
import { previewPiece } from "../engine/index.ts";
import { button, segments } from "../panels/parts.ts";
import { t } from "../text/index.ts";
import type { PieceDraft } from "./piece-draft.ts";

const SIZE = 9;

type Blocker = "enemy" | "friend";

const BLOCKERS: readonly Blocker[] = ["enemy", "friend"];

const blockerName = (blocker: Blocker): string => t(`designer-blocker-${blocker}`);

/** A board on which a draft's reach is tried among blockers. */
export class ReachBoard implements BoardInput {
  #draft: PieceDraft;
  #changed: () => void;
  #square = "e5";
  /** The first blockers are placed to show what a slider, a leaper and a hopper do. */
  #blockers = new Map<string, Blocker>([
    ["c5", "friend"],
    ["a5", "enemy"],
    ["e7", "enemy"],
    ["g7", "enemy"],
    ["f3", "enemy"],
  ]);
  #brush: Blocker = "enemy";
  /** Whether the piece has been clicked, so that the next click moves it. */
  #isHeld = false;
  #carried: string | undefined;
  #shown: { key: string; units: readonly Piece[] } | undefined;

  constructor(draft: PieceDraft, changed: () => void) {
    this.#draft = draft;
    this.#changed = changed;
  }

  render(): TemplateResult {
    const { move } = this.#draft;
    const squaresOf = (kind: Blocker): string[] =>
      [...this.#blockers.keys()].filter((square) => this.#blockers.get(square) === kind);
    const board = {
      size: SIZE,
      square: this.#square,
      friends: squaresOf("friend"),
      enemies: squaresOf("enemy"),
    };
    const { moves = [], attacks = [], covers = [] } = move ? previewPiece(move.betza, board) : {};
    const guarded = covers.filter((square) => !moves.includes(square));
    const summary = t("designer-reach", {
      square: this.#square,
      moves: moves.length,
      captures: attacks.length,
    });
    const scene: Scene = {
      size: SIZE,
      orientation: "white",
      look: "chess",
      coordinates: true,
      units: this.#units(),
      description: summary,
      carried: this.#carried,
      marks: {
        selected: this.#isHeld ? [this.#square] : [],
        move: moves,
        capture: attacks,
        threatened: guarded,
      },
    };
    const pick = (brush: Blocker): void => {
      this.#brush = brush;
    };
    const brushes = BLOCKERS.map((blocker) => [blocker, blockerName(blocker)] as const);
    return html`<gochess-board .scene=${scene} .input=${this}></gochess-board>
      <div class="buttons">
        ${segments(t("designer-blocker"), brushes, this.#brush, pick)}
        ${button(t("designer-clear"), () => this.#blockers.clear(), "quiet", this.#blockers.size > 0)}
      </div>
      <p class="note">${move ? html`<b role="status">${summary}</b>` : ""}
        ${guarded.length > 0 ? t("designer-hatched") : ""}
        ${t("designer-try-note")}</p>`;
  }

  hover(): void {
    // Nothing here depends on where the pointer rests.
  }

  click(square: string): void {
    if (square === this.#square) this.#isHeld = !this.#isHeld;
    else if (this.#isHeld) this.#shift(this.#square, square);
    else if (!this.#blockers.delete(square)) this.#blockers.set(square, this.#brush);
    this.#changed();
  }

  canDrag(square: string): boolean {
    return square === this.#square || this.#blockers.has(square);
  }

  startDrag(square: string): void {
    this.#carried = square;
    this.#changed();
  }

  endDrag(square: string | undefined): void {
    if (this.#carried) this.#shift(this.#carried, square);
    this.cancelDrag();
  }

  cancelDrag(): void {
    this.#carried = undefined;
    this.#changed();
  }

  /** A blocker that is taken off the board is gone, and the piece goes back. */
  #shift(from: string, to: string | undefined): void {
    const blocker = this.#blockers.get(from);
    this.#isHeld = false;
    if (to === this.#square) return;
    this.#blockers.delete(from);
    if (!to) return;
    if (blocker) this.#blockers.set(to, blocker);
    else {
      this.#blockers.delete(to);
      this.#square = to;
    }
  }

  /** The board takes a new array for a new position, and drops a click that was aimed at the old. */
  #units(): readonly Piece[] {
    const atoms = { wazirs: 0, ferzes: 0 };
    const units = [...this.#blockers].map(
      ([square, blocker]): Piece => ({
        ...atoms,
        square,
        name: blockerName(blocker),
        code: "P",
        color: blocker === "friend" ? "white" : "black",
      }),
    );
    const name = t("designer-your-piece");
    const piece = { ...atoms, square: this.#square, name, color: "white" } as const;
    units.push({ ...piece, ...this.#draft.art });
    const key = JSON.stringify(units);
    if (key !== this.#shown?.key) this.#shown = { key, units };
    return this.#shown.units;
  }
}
