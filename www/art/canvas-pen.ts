import type { Gradient, Group, PathStyle, Pen, TextStyle } from "./pen.ts";

export class CanvasPen implements Pen {
  readonly context: CanvasRenderingContext2D;

  constructor(context: CanvasRenderingContext2D) {
    this.context = context;
  }

  path(path: string | readonly string[], ink: PathStyle): void {
    const { context } = this;
    const shape = new Path2D([path].flat().join(""));
    if (ink.stroke) {
      context.strokeStyle = ink.stroke;
      context.lineWidth = ink.width ?? 1;
      context.lineJoin = "round";
      context.lineCap = ink.hasFlatEnds ? "butt" : "round";
      context.setLineDash([...(ink.dash ?? [])]);
      context.stroke(shape);
    }
    if (ink.fill) {
      context.fillStyle = typeof ink.fill === "string" ? ink.fill : this.#gradient(ink.fill);
      context.fill(shape, ink.isEvenOdd ? "evenodd" : "nonzero");
    }
  }

  text(text: string, x: number, y: number, { size, fill, isBold, starts }: TextStyle): void {
    const { context } = this;
    context.font = `${isBold ? 600 : 400} ${size}px system-ui, sans-serif`;
    context.textAlign = starts ? "left" : "center";
    context.fillStyle = fill;
    context.fillText(text, x, y + size * 0.36);
  }

  within({ matrix, clip, opacity = 1, blend }: Group, paint: () => void): void {
    const { context } = this;
    context.save();
    if (matrix) context.transform(...matrix);
    if (clip) context.clip(new Path2D(clip));
    if (blend) context.globalCompositeOperation = blend;
    context.globalAlpha *= opacity;
    paint();
    context.restore();
  }

  #gradient({ from: [x0, y0, r0], to: [x1, y1, r1], colors }: Gradient): CanvasGradient {
    const gradient = r1
      ? this.context.createRadialGradient(x0, y0, r0 ?? 0, x1, y1, r1)
      : this.context.createLinearGradient(x0, y0, x1, y1);
    for (const [index, color] of colors.entries())
      gradient.addColorStop(index / (colors.length - 1), color);
    return gradient;
  }
}
