import { html, svg, type TemplateResult } from "lit";
import type { CatalogueEntry, MovePath } from "../engine/index.ts";

/** The farthest that anything but a slide reaches. */
const WIDEST = 4;

const extent = ({ to }: MovePath): number => Math.max(Math.abs(to[0]), Math.abs(to[1]));

const dot = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

const SHAPES: Record<MovePath["manner"], (x: number, y: number) => string> = {
  step: (x, y) => dot(x, y, 0.33),
  "move-only": (x, y) => dot(x, y, 0.33),
  slide: (x, y) => dot(x, y, 0.25),
  jump: (x, y) => dot(x, y, 0.27),
  "two-legs": (x, y) => `M${x - 0.42} ${y}l.42 -.42 .42 .42 -.42 .42z`,
  "capture-only": (x, y) => `M${x - 0.27} ${y - 0.27}l.54 .54m0 -.54l-.54 .54`,
};

/** A kind's moves on an empty board, drawn from the engine's paths. Forward is up. */
export function moveDiagram({ paths, description }: CatalogueEntry): TemplateResult {
  const farthest = Math.max(...paths.map(extent));
  const radius = farthest > WIDEST ? 3 : Math.max(2, farthest);
  const side = 2 * radius + 1;
  const corner = -radius - 0.5;

  let squares = "";
  for (let index = 1; index < side * side; index += 2) {
    squares += `M${corner + (index % side)} ${corner + Math.floor(index / side)}h1v1h-1z`;
  }
  const runsOn = (path: MovePath): boolean => farthest > WIDEST && extent(path) === radius;
  const rays = paths
    .filter((path) => path.manner === "slide" && extent(path) === radius)
    .map((path) => {
      const [x, y] = [path.to[0], -path.to[1]];
      const [dx, dy] = [Math.sign(x), Math.sign(y)];
      const scale = 0.5 / Math.hypot(dx, dy);
      const barb = (turn: number): string =>
        `M${x + dx * 0.2} ${y + dy * 0.2}l${(turn * dy - dx) * scale} ${(-turn * dx - dy) * scale}`;
      return runsOn(path)
        ? `M0 0L${x + dx * 0.2} ${y + dy * 0.2}${barb(0.8)}${barb(-0.8)}`
        : `M0 0L${x} ${y}`;
    });
  // A piece with one path to each square shows the turn that it takes.
  const legs =
    paths.length > 8
      ? []
      : paths.map(({ via, to }) => (via ? `M0 0L${via[0]} ${-via[1]}L${to[0]} ${-to[1]}` : ""));
  const marks = Object.entries(SHAPES).map(([manner, shape]) => {
    const own = paths.filter(
      (path) => path.manner === manner && extent(path) <= radius && !runsOn(path),
    );
    const targets = new Set(own.map(({ to }) => shape(to[0], -to[1])));
    return svg`<path class=${manner} d=${[...targets].join("")} />`;
  });
  const range = farthest > WIDEST && farthest < 18 ? farthest : "";

  return html`<svg class="diagram" viewBox="${corner} ${corner} ${side} ${side}" role="img" aria-label=${description}>
    ${svg`<path class="squares" d=${squares} /><path class="rays" d=${rays.join("")} /><path class="legs" d=${legs.join("")} />`}
    ${marks}
    ${svg`<circle r=${range ? 0.85 : 0.4} /><text y="0.45">${range}</text>`}
  </svg>`;
}

export function diagramLegend(): TemplateResult {
  const key = (manner: MovePath["manner"], meaning: string): TemplateResult =>
    html`<span><svg class="diagram" viewBox="-0.6 -0.6 1.2 1.2" aria-hidden="true">${svg`<path class=${manner} d=${SHAPES[manner](0, 0)} />`}</svg>${meaning}</span>`;
  return html`<p class="legend">
    ${key("step", "step or slide")}${key("jump", "jump")}${key("two-legs", "by way of an empty square")}${key("capture-only", "capture only")}
  </p>`;
}
