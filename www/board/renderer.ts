import { rectangle } from "../art/pen.ts";
import type { Colors } from "./colors.ts";
import type { Point } from "./geometry.ts";
import { Geometry } from "./geometry.ts";
import type { Motion } from "./motion.ts";
import { durationOf, motionBetween } from "./motion.ts";
import { paintScene } from "./paint.ts";
import type { Owners, Piece, Scene } from "./scene.ts";
import { blankCanvas, contextOf, SpritePen } from "./sprites.ts";
import { paintGrain, paintSquares, paintSurface, withinCrop } from "./surface.ts";
import { ownersBetween } from "./territory.ts";
import { paintUnitAt } from "./units.ts";

/** The time for the board to change its look, and for one forecast's shading to become the next's. */
const MORPH_MS = 1100;
const SHADING_MS = 600;

/** Draws scenes on a canvas: at most once a frame, and not at all while nothing changes. */
export class Renderer {
  readonly canvas: HTMLCanvasElement;
  #colors: () => Colors;
  #surface: { key: string; canvas: HTMLCanvasElement } | undefined;
  #scene: Scene | undefined;
  #motion: Motion | undefined;
  #motionStart = 0;
  #morphStart = -Infinity;
  #oldOwners: Owners | undefined;
  #shadingStart = -Infinity;
  #carriedTo: Point | undefined;
  /** Where the carried unit was last drawn, as long as nothing else has changed. */
  #carriedFrom: Point | undefined;
  #frame = 0;

  constructor(canvas: HTMLCanvasElement, colors: () => Colors) {
    this.canvas = canvas;
    this.#colors = colors;
  }

  get geometry(): Geometry | undefined {
    return this.#scene && new Geometry(this.canvas.width, this.#scene, devicePixelRatio);
  }

  show(scene: Scene): void {
    const before = this.#scene;
    this.#scene = scene;
    if (before?.size !== scene.size || matchMedia("(prefers-reduced-motion: reduce)").matches) {
      this.#motion = undefined;
      this.#morphStart = -Infinity;
      this.#shadingStart = -Infinity;
    } else {
      const motion = before.units !== scene.units && motionBetween(before, scene);
      if (motion) {
        this.#motion = motion;
        this.#motionStart = performance.now();
      }
      if (before.look !== scene.look) this.#morphStart = performance.now();
      if (before.owners !== scene.owners) {
        this.#oldOwners = this.#ownersNow(before);
        this.#shadingStart = performance.now();
      }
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
    if (
      pixels < 1 ||
      (pixels === this.canvas.width && this.canvas.height === this.geometry?.height)
    )
      return;
    this.canvas.width = pixels;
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
    const scene = this.#scene;
    const geometry = this.geometry;
    const context = contextOf(this.canvas);
    if (!scene || !geometry) return;
    if (this.canvas.height !== geometry.height) this.canvas.height = geometry.height;
    const from = this.#carriedFrom;
    const to = this.#carriedTo;
    this.#carriedFrom = to;
    if (!from || !to) {
      this.#paint(context, geometry, scene);
      return;
    }
    const { cell } = geometry;
    const left = Math.min(from.x, to.x) - cell;
    const top = Math.min(from.y, to.y) - cell;
    const right = Math.max(from.x, to.x) + cell;
    const bottom = Math.max(from.y, to.y) + cell;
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
    const elapsed = now - this.#motionStart;
    if (this.#motion && elapsed >= durationOf(this.#motion)) this.#motion = undefined;

    const pen = new SpritePen(context);
    const colors = this.#colors();
    const chequered = scene.look === "chess" ? morph : 1 - morph;
    const look = chequered === 1 ? "chess" : "go";
    context.drawImage(this.#emptyBoard(geometry, colors, { ...scene, look }), 0, 0);
    if (morph < 1 && !scene.isRuled)
      withinCrop(pen, geometry, () => paintSquares(pen, geometry, colors, chequered));
    const owners = this.#ownersNow(scene);
    paintScene(pen, geometry, { ...scene, owners }, this.#motion, elapsed);
    const carried = scene.units.find(({ square }) => square === scene.carried);
    if (carried && this.#carriedTo) paintUnitAt(pen, geometry, carried, this.#carriedTo, 1, 1.15);

    if (this.#motion || morph < 1 || owners !== scene.owners) this.redraw();
  }

  #ownersNow({ owners }: Scene): Owners | undefined {
    const progress = (performance.now() - this.#shadingStart) / SHADING_MS;
    return progress < 1 ? ownersBetween(this.#oldOwners, owners, progress) : owners;
  }

  #emptyBoard(geometry: Geometry, colors: Colors, scene: Scene): HTMLCanvasElement {
    const key = JSON.stringify([geometry, colors, scene.coordinates, scene.look, scene.isRuled]);
    if (this.#surface?.key !== key) {
      const [canvas, context] = blankCanvas(geometry.pixels, geometry.height);
      const pen = new SpritePen(context);
      pen.path(rectangle(0, 0, canvas.width, canvas.height), { fill: colors.wood });
      paintGrain(pen, geometry);
      paintSurface(pen, geometry, colors, scene);
      this.#surface = { key, canvas };
    }
    return this.#surface.canvas;
  }
}
