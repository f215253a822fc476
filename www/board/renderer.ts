import type { Point } from "./geometry.ts";
import { Geometry } from "./geometry.ts";
import { paintOverUnits, paintUnderUnits } from "./marks.ts";
import type { Motion } from "./motion.ts";
import { motionBetween } from "./motion.ts";
import type { Piece, Scene } from "./scene.ts";
import { paintShape } from "./shapes.ts";
import { contextOf } from "./sprites.ts";
import type { Colors } from "./surface.ts";
import { Surface } from "./surface.ts";
import { paintUnitAt, paintUnits } from "./units.ts";

/** For each leg of the longest path. */
const MOTION_MS = 220;
const MORPH_MS = 1100;

/** Draws scenes on a canvas: at most once a frame, and not at all while nothing changes. */
export class Renderer {
  readonly canvas: HTMLCanvasElement;
  #colors: () => Colors;
  #surface = new Surface();
  #scene: Scene | undefined;
  #motion: Motion | undefined;
  #motionStart = 0;
  #morphStart = -Infinity;
  #carriedTo: Point | undefined;
  /** Where the carried unit was last drawn, as long as nothing else has changed. */
  #carriedFrom: Point | undefined;
  #frame = 0;

  constructor(canvas: HTMLCanvasElement, colors: () => Colors) {
    this.canvas = canvas;
    this.#colors = colors;
  }

  get geometry(): Geometry | undefined {
    return this.#scene && new Geometry(this.canvas.width, this.#scene);
  }

  show(scene: Scene): void {
    const before = this.#scene;
    this.#scene = scene;
    if (before?.size !== scene.size || matchMedia("(prefers-reduced-motion: reduce)").matches) {
      this.#motion = undefined;
      this.#morphStart = -Infinity;
    } else {
      const motion = before.units !== scene.units && motionBetween(before, scene);
      if (motion) [this.#motion, this.#motionStart] = [motion, performance.now()];
      if (before.look !== scene.look) this.#morphStart = performance.now();
    }
    this.redraw();
  }

  carry(point: Point | undefined): void {
    this.#carriedTo = point;
    if (point) this.#schedule();
    else this.redraw();
  }

  /** Resizing blanks a canvas, so this draws at once. */
  resize(pixels: number): void {
    if (pixels < 1 || (pixels === this.canvas.width && pixels === this.canvas.height)) return;
    this.canvas.width = this.canvas.height = pixels;
    this.#carriedFrom = undefined;
    this.#draw();
  }

  redraw(): void {
    this.#carriedFrom = undefined;
    this.#schedule();
  }

  stop(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
  }

  #schedule(): void {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#draw();
    });
  }

  /** During a drag, only what the carried unit leaves and what it covers is painted again. */
  #draw(): void {
    const [scene, geometry, context] = [this.#scene, this.geometry, contextOf(this.canvas)];
    if (!scene || !geometry) return;
    const [from, to] = [this.#carriedFrom, this.#carriedTo];
    this.#carriedFrom = to;
    if (!from || !to) {
      this.#paint(context, geometry, scene);
      return;
    }
    const { cell } = geometry;
    const [left, top] = [Math.min(from.x, to.x) - cell, Math.min(from.y, to.y) - cell];
    const [right, bottom] = [Math.max(from.x, to.x) + cell, Math.max(from.y, to.y) + cell];
    const isNear = ({ square }: Piece): boolean => {
      const { x, y } = geometry.corner(square);
      return x > left - cell - 1 && x < right + 1 && y > top - cell - 1 && y < bottom + 1;
    };
    const units = scene.units.filter((unit) => isNear(unit) || unit.square === scene.carried);
    context.save();
    context.beginPath();
    context.rect(
      Math.round(left),
      Math.round(top),
      Math.round(right - left),
      Math.round(bottom - top),
    );
    context.clip();
    this.#paint(context, geometry, { ...scene, units });
    context.restore();
  }

  #paint(context: CanvasRenderingContext2D, geometry: Geometry, scene: Scene): void {
    const now = performance.now();
    const morph = Math.min(1, (now - this.#morphStart) / MORPH_MS);
    const paths = [...(this.#motion?.gliding.values() ?? [])];
    const legs = Math.max(1, ...paths.map((path) => path.length - 1));
    const progress = Math.min(1, (now - this.#motionStart) / (legs * MOTION_MS));
    if (progress === 1) this.#motion = undefined;

    this.#surface.paint(
      context,
      geometry,
      this.#colors(),
      scene.look === "chess" ? morph : 1 - morph,
      scene,
    );
    paintUnderUnits(context, geometry, scene);
    paintUnits(context, geometry, scene, this.#motion, progress);
    const haunted = new Set(scene.ghosts?.map(({ square }) => square));
    const isBare = (square: string): boolean => !haunted.has(square);
    const { target, move } = scene.marks;
    paintOverUnits(context, geometry, {
      ...scene,
      marks: { ...scene.marks, target: target?.filter(isBare), move: move?.filter(isBare) },
    });
    for (const shape of scene.shapes ?? []) paintShape(context, geometry, shape);
    for (const ghost of scene.ghosts ?? []) {
      paintUnitAt(
        context,
        geometry,
        ghost,
        geometry.centre(ghost.square),
        scene.faded ? 0.95 : 0.6,
      );
    }
    const carried = scene.units.find(({ square }) => square === scene.carried);
    if (carried && this.#carriedTo)
      paintUnitAt(context, geometry, carried, this.#carriedTo, 1, 1.15);

    if (this.#motion || morph < 1) this.redraw();
  }
}
