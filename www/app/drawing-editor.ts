import type { Annotations } from "../board/annotations.ts";
import { readAnnotations, SEPARATORS, writeAnnotations } from "../board/annotations.ts";
import type { BoardInput } from "../board/pointer.ts";
import type { Brush, Shape } from "../board/scene.ts";
import { type Sketch, toggled } from "../board/sketch.ts";
import { refuseOption } from "../common/bad-value.ts";
import { commentOf, drawnIn, proseOf } from "../common/comment.ts";
import { messageOf } from "../common/text.ts";
import type { Line } from "../match/lines.ts";
import type { Match } from "../match/match.ts";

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
  annotations: Annotations;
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
    try {
      const drawn = writeAnnotations(annotations);
      // What could not be read back could not be shown either.
      readAnnotations(drawn, this.#size, refuseOption);
      this.#match.addLine(this.#path, commentOf(prose, drawn));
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

  /** Takes over what has been drawn with the right button. */
  adopt(sketch: Sketch): void {
    const { shapes } = sketch;
    sketch.clear();
    if (shapes.length > 0)
      this.change({ shapes: shapes.reduce(toggled, [...this.annotations.shapes]) });
  }

  click(square: string): void {
    const { tool, anchor, brush, annotations } = this;
    const draw = (from: string): void =>
      this.change({ shapes: toggled(annotations.shapes, { from, to: square, brush }) });
    if (tool === "ring") draw(square);
    else if (tool === "label") this.#toggleLabel(square);
    else if (tool === "reach")
      this.change({ reach: annotations.reach === square ? undefined : square });
    else if (!anchor) this.startDrag(square);
    else if (anchor === square) this.cancelDrag();
    else if (tool === "arrow") draw(anchor);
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
