// Turning a whole picture into pixels is slow, and a GIF's frames are much alike. So each empty board,
// unit and mark is turned into pixels once, and the frames are put together from those.

import { keyOf } from "../art/index.ts";
import { placed } from "../art/pen.ts";
import type { Point } from "../board/geometry.ts";
import { paintHomes, paintOverUnits, paintUnderUnits } from "../board/marks.ts";
import { paintDrawings } from "../board/paint.ts";
import type { Scene } from "../board/scene.ts";
import { withinCrop } from "../board/surface.ts";
import { paintUnitAt } from "../board/units.ts";
import { type Box, overlay, type Paint, type Pixels, type Rasterize } from "./pixels.ts";
import type { Still } from "./still.ts";
import { type Layout, paintGround, paintMargins } from "./svg.ts";

/** What stands on one square. The same key always paints the same. */
interface Sprite {
  key: string;
  square: string;
  paint: Paint;
}

/** Paints stills that have one layout. */
export class FramePainter {
  #layout: Layout;
  #rasterize: Rasterize;
  #known = new Map<string, Pixels>();
  /** The drawings, stands and caption of the last frame. They vary too much to keep them all. */
  #top: { key: string; pixels: Pixels } | undefined;

  constructor(layout: Layout, rasterize: Rasterize) {
    this.#layout = layout;
    this.#rasterize = rasterize;
  }

  /** Paints over all of `frame`. */
  paint(frame: Pixels, still: Still): void {
    const { scene } = still;
    frame.data.set(this.#ground(scene).data);
    const clip = this.#clip(scene);
    for (const sprite of this.#sprites(scene)) {
      const { x, y } = this.#cornerOf(sprite.square);
      const pixels = this.#known.get(sprite.key) ?? this.#learn(sprite);
      overlay(frame, pixels, { x, y: y + this.#layout.stand }, clip);
    }
    const top = this.#topLayer(still);
    if (top) overlay(frame, top, { x: 0, y: 0 });
  }

  #ground(scene: Scene): Pixels {
    const layout = this.#layout;
    const key = JSON.stringify([scene.look, scene.homes]);
    const paint: Paint = (pen) => {
      paintGround(pen, layout, scene);
      pen.within(placed(0, layout.stand), () => paintHomes(pen, layout.geometry, scene));
    };
    const pixels = this.#known.get(key) ?? this.#rasterize(paint, layout);
    this.#known.set(key, pixels);
    return pixels;
  }

  /** In the order in which they are painted. */
  #sprites(scene: Scene): Sprite[] {
    const { geometry } = this.#layout;
    const marks = (layer: string, paintLayer: typeof paintUnderUnits): Sprite[] =>
      Object.entries(scene.marks).flatMap(([kind, squares = []]) =>
        squares.map((square) => ({
          key: `${layer} ${kind} ${scene.look}`,
          square,
          paint: (pen) => paintLayer(pen, geometry, { ...scene, marks: { [kind]: [square] } }),
        })),
      );
    const units = scene.units.map(
      (unit): Sprite => ({
        key: keyOf(unit),
        square: unit.square,
        paint: (pen) => paintUnitAt(pen, geometry, unit, geometry.centre(unit.square)),
      }),
    );
    return [...marks("under", paintUnderUnits), ...units, ...marks("over", paintOverUnits)];
  }

  /** A mark may reach beyond its square, so a sprite has this much room on each side. */
  get #spill(): number {
    return Math.ceil(this.#layout.geometry.cell / 4);
  }

  #cornerOf(square: string): Point {
    const { x, y } = this.#layout.geometry.corner(square);
    return { x: x - this.#spill, y: y - this.#spill };
  }

  #learn({ key, square, paint }: Sprite): Pixels {
    const { x, y } = this.#cornerOf(square);
    const side = this.#layout.geometry.cell + 2 * this.#spill;
    const atOrigin: Paint = (pen) => pen.within(placed(-x, -y), () => paint(pen));
    const pixels = this.#rasterize(atOrigin, { width: side, height: side });
    this.#known.set(key, pixels);
    return pixels;
  }

  #clip({ crop }: Scene): Box | undefined {
    const { geometry, stand } = this.#layout;
    const { margin, headroom, part, cell } = geometry;
    const size = { width: part.columns * cell, height: part.rows * cell };
    return crop && { x: margin, y: stand + headroom, ...size };
  }

  #topLayer(still: Still): Pixels | undefined {
    const layout = this.#layout;
    const { geometry, stand } = layout;
    const { scene, caption } = still;
    if (!stand && !caption && !scene.shapes?.length && !scene.inscriptions?.length)
      return undefined;
    const paint: Paint = (pen) => {
      const drawings = (): void => paintDrawings(pen, geometry, scene);
      pen.within(placed(0, stand), () => withinCrop(pen, geometry, drawings));
      paintMargins(pen, layout, still);
    };
    // A label makes way for a unit, so the units count where there are labels.
    const { shapes, inscriptions } = scene;
    const units = inscriptions?.length ? scene.units.map(({ square }) => square) : [];
    const key = JSON.stringify([shapes, inscriptions, units, still.hands, caption]);
    if (this.#top?.key !== key) this.#top = { key, pixels: this.#rasterize(paint, layout) };
    return this.#top.pixels;
  }
}
