import type { Annotations } from "../board/annotations.ts";
import { readAnnotations, SEPARATORS, writeAnnotations } from "../board/annotations.ts";
import type { BoardInput } from "../board/pointer.ts";
import type { Brush, Shape } from "../board/scene.ts";
import { overlap, type Sketch, toggled } from "../board/sketch.ts";
import { refuseOption } from "../common/bad-value.ts";
import { commentOf, drawnIn, proseOf } from "../common/comment.ts";
import type { Line } from "../match/lines.ts";
import { sharedLength } from "../match/lines.ts";
import type { Match } from "../match/match.ts";
import { hasRemotePlayer } from "../match/seats.ts";
import { draw, isShared } from "../match/shared-drawings.ts";
import { messageOf } from "../text/index.ts";

export type Tool = "arrow" | "ring" | "label" | "reach" | "crop";

/** Draws on one position of a match by clicks and drags, and keeps all of it in that one's comment. */
export class DrawingEditor implements BoardInput {
  tool: Tool = "arrow";
  brush: Brush = "green";
  /** The next label. */
  label = "A";
  /** Where an arrow or a crop begins, and where the pointer is meanwhile. */
  anchor: string | undefined;
  aim: string | undefined;
  /** Why the last change was not kept. */
  error = "";
  /** All that is on show, the private shapes too. */
  annotations: Annotations;
  /** Whether what is kept goes to a friend in the game's links. */
  isShared: boolean;
  #private: readonly Shape[] = [];
  #match: Match;
  #path: Line;
  #size: number;
  #changed: () => void;

  constructor(match: Match, path: Line, size: number, changed: () => void) {
    this.#match = match;
    this.#path = path;
    this.#size = size;
    this.#changed = changed;
    this.annotations = readAnnotations(drawnIn(match.commentAfter(path)), size);
    // A variation is the player's own analysis, even if the game comes to follow it.
    const isPlayed = sharedLength(path, match.history) === path.length;
    this.isShared = isPlayed && (!hasRemotePlayer(match.seats) || isShared(match, path));
  }

  get hasPrivate(): boolean {
    return this.annotations.shapes.some((shape) => this.#private.includes(shape));
  }

  /** Shows the shapes that were drawn on the game's board, without keeping them. */
  showPrivate(sketched: readonly Shape[]): void {
    const { shapes } = this.annotations;
    this.#private = sketched.filter((shape) => !shapes.some((kept) => overlap(kept, shape)));
    this.annotations = { ...this.annotations, shapes: [...shapes, ...this.#private] };
  }

  keepPrivate(): void {
    this.#private = [];
    this.change({});
  }

  share(isShared: boolean): void {
    this.isShared = isShared;
    this.change({});
  }

  /** The arrow that is being drawn, or the first corner of a crop. */
  get draft(): Shape[] {
    const { anchor: from, aim, brush, tool } = this;
    return from ? [{ from, to: tool === "arrow" ? (aim ?? from) : from, brush }] : [];
  }

  choose(changes: Partial<Pick<DrawingEditor, "tool" | "brush" | "label">>): void {
    Object.assign(this, changes);
    this.cancelDrag();
  }

  change(changes: Partial<Annotations>): void {
    const annotations = { ...this.annotations, ...changes };
    const prose = proseOf(this.#match.commentAfter(this.#path));
    const shapes = annotations.shapes.filter((shape) => !this.#private.includes(shape));
    try {
      const drawn = writeAnnotations({ ...annotations, shapes });
      // What could not be read back could not be shown either.
      readAnnotations(drawn, this.#size, refuseOption);
      draw(this.#match, this.#path, commentOf(prose, drawn), this.isShared);
      this.annotations = annotations;
      this.error = "";
    } catch (refusal) {
      this.error = messageOf(refusal);
    }
    this.cancelDrag();
  }

  clear(): void {
    this.change(readAnnotations({}, 0));
  }

  /** Takes over what has been drawn here with the right button. */
  adopt(sketch: Sketch): void {
    const { shapes } = sketch;
    sketch.clear();
    if (shapes.length > 0)
      this.change({ shapes: shapes.reduce(toggled, [...this.annotations.shapes]) });
  }

  click(square: string): void {
    const { tool, anchor, brush, annotations } = this;
    const toggle = (from: string): void =>
      this.change({ shapes: toggled(annotations.shapes, { from, to: square, brush }) });
    if (tool === "ring") toggle(square);
    else if (tool === "label") this.#toggleLabel(square);
    else if (tool === "reach")
      this.change({ reach: annotations.reach === square ? undefined : square });
    else if (!anchor) this.startDrag(square);
    else if (anchor === square) this.cancelDrag();
    else if (tool === "arrow") toggle(anchor);
    else this.change({ crop: [anchor, square] });
  }

  hover(square: string | undefined): void {
    this.aim = square;
    if (this.anchor) this.#changed();
  }

  canDrag(): boolean {
    return this.tool === "arrow" || this.tool === "crop";
  }

  startDrag(square: string): void {
    this.anchor = square;
    this.aim = square;
    this.#changed();
  }

  dragThrough(square: string): void {
    this.hover(square);
  }

  endDrag(square: string | undefined): void {
    if (square && this.anchor) this.click(square);
    else this.cancelDrag();
  }

  cancelDrag(): void {
    this.anchor = undefined;
    this.#changed();
  }

  /** Numbers and single letters count on by themselves. */
  #toggleLabel(square: string): void {
    const { inscriptions } = this.annotations;
    const text = this.label.replace(SEPARATORS, "");
    const others = inscriptions.filter((other) => other.square !== square);
    if (others.length === inscriptions.length && text) {
      others.push({ square, text });
      if (/^\d\d?$/.test(text)) this.label = String(Number(text) + 1);
      else if (/^[a-y]$/i.test(text)) this.label = String.fromCharCode(text.charCodeAt(0) + 1);
    }
    this.change({ inscriptions: others });
  }
}
