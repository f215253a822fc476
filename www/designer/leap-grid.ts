// A move as squares to click. The engine turns them into Betza, and Betza into them.

import { html, nothing, svg, type TemplateResult } from "lit";
import type { GridLeap } from "../engine/index.ts";
import { figure, iconButton, segments } from "../panels/parts.ts";
import { listed, t, tParts } from "../text/index.ts";
import { yesOrNo } from "../text/terms.ts";
import type { PieceDraft } from "./piece-draft.ts";

type Offset = GridLeap["to"];

const AXIS = [-3, -2, -1, 0, 1, 2, 3];

const USES = [
  ["both", "designer-brush-both"],
  ["moves", "designer-brush-moves"],
  ["captures", "designer-brush-captures"],
] as const;

const RANGES = [
  [false, "designer-brush-once"],
  [true, "designer-brush-rides"],
] as const;

const MIRRORS = [
  ["all", "designer-mirror-all"],
  ["sides", "designer-mirror-sides"],
  ["none", "designer-mirror-none"],
] as const;

const ARROWS: Record<string, Offset> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

interface Brush {
  use: (typeof USES)[number][0];
  rides: boolean;
  mirror: (typeof MIRRORS)[number][0];
}

const isAt = ([x, y]: Offset, [otherX, otherY]: Offset): boolean => x === otherX && y === otherY;

function imagesOf([x, y]: Offset, mirror: Brush["mirror"]): Offset[] {
  const sides = ([x, y]: Offset): Offset[] => [
    [x, y],
    [-x, y],
  ];
  const turns: Offset[] = [
    [x, y],
    [x, -y],
    [y, x],
    [y, -x],
  ];
  const byMirror = { none: turns.slice(0, 1), sides: sides([x, y]), all: turns.flatMap(sides) };
  const images = byMirror[mirror];
  return images.filter((image, index) => images.findIndex((other) => isAt(image, other)) === index);
}

/** A square that the brush would not change is cleared instead. */
function painted(
  leaps: readonly GridLeap[],
  at: Offset,
  { use, rides, mirror }: Brush,
): GridLeap[] {
  const paint = { moves: use !== "captures", captures: use !== "moves", rides };
  const there = leaps.filter(({ to }) => isAt(to, at));
  const clears =
    there.length > 0 &&
    there.every(
      (leap) =>
        leap.moves === paint.moves && leap.captures === paint.captures && leap.rides === rides,
    );
  const images = imagesOf(at, mirror);
  const others = leaps.filter(({ to }) => !images.some((image) => isAt(image, to)));
  return clears ? others : [...others, ...images.map((to) => ({ to, ...paint }))];
}

function offsetInWords([x, y]: Offset): string {
  const along = t("designer-offset", { count: Math.abs(y), way: y > 0 ? "forward" : "back" });
  const across = t("designer-offset", { count: Math.abs(x), way: x > 0 ? "right" : "left" });
  if (x === 0) return along;
  return y === 0 ? across : t("designer-offsets", { along, across });
}

function shapeOf({ moves, captures }: GridLeap): "both" | "move-only" | "capture-only" {
  if (moves && captures) return "both";
  return moves ? "move-only" : "capture-only";
}

function leapInWords(leap: GridLeap): string {
  return t(`designer-leap-${shapeOf(leap)}`, { rides: yesOrNo(leap.rides) });
}

/** The shapes are those of the move diagrams. */
function mark(leap: GridLeap, isFurther = false): TemplateResult {
  const [x, y] = leap.to;
  const shape = shapeOf(leap);
  const paths = {
    both: "M-5 0a5 5 0 1 0 10 0a5 5 0 1 0 -10 0",
    "move-only": "M-4.5 -4.5h9v9h-9z",
    "capture-only": "M-4.5 -4.5l9 9m0 -9l-9 9",
  };
  const turn = (180 * Math.atan2(x, y)) / Math.PI;
  return svg`<g class="${shape} ${isFurther ? "further" : ""}"><path d=${paths[shape]} />
    ${leap.rides && !isFurther ? svg`<path class="onward" d="M-3.5 -7.5 0 -11l3.5 3.5" transform="rotate(${turn})" />` : nothing}</g>`;
}

/** Returns the grid's view. */
export function leapGrid(draft: PieceDraft): () => TemplateResult {
  const brush: Brush = { use: "both", rides: false, mirror: "all" };
  /** The one square that Tab stops at. */
  let stop: Offset = [0, 1];

  const onKey = (event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const step = ([x, y]: Offset): Offset => [x + arrow[0], y + arrow[1]];
    const next = isAt(step(stop), [0, 0]) ? step([0, 0]) : step(stop);
    (event.currentTarget as Element).querySelector<HTMLElement>(`[data-to="${next}"]`)?.focus();
  };
  const square = (at: Offset): TemplateResult => {
    const { grid, art } = draft;
    if (isAt(at, [0, 0])) return html`<span>${figure("white", art, 40)}</span>`;
    const here = grid.leaps.filter(({ to }) => isAt(to, at));
    const passing = grid.leaps.filter(
      ({ to: [x, y], rides }) => rides && [2, 3].some((times) => isAt([times * x, times * y], at)),
    );
    const paint = (): void =>
      draft.draw({ rest: grid.rest, leaps: painted(grid.leaps, at, brush) });
    const offset = offsetInWords(at);
    const leaps = listed(here.map(leapInWords));
    const label = leaps ? t("designer-square", { offset, leaps }) : offset;
    const stopHere = (): void => {
      stop = at;
    };
    return html`<button data-to=${String(at)} aria-label=${label} aria-pressed=${here.length > 0} tabindex=${isAt(at, stop) ? 0 : -1} @click=${paint} @focus=${stopHere}>
      <svg viewBox="-12 -12 24 24" aria-hidden="true">${passing.map((leap) => mark(leap, true))}${here.map((leap) => mark(leap))}</svg>
    </button>`;
  };
  const choice = <Key extends keyof Brush>(
    key: Key,
    label: string,
    choices: readonly (readonly [value: Brush[Key], id: string])[],
  ): TemplateResult => {
    const named = choices.map(([value, id]) => [value, t(id)] as const);
    return segments(label, named, brush[key], (value) => Object.assign(brush, { [key]: value }));
  };

  return () => {
    const { leaps, rest } = draft.grid;
    const unshown = html`<p class="note" title=${t("designer-unshown-title", { betza: rest })}>${tParts("designer-unshown", { betza: html`<code translate="no">${rest}</code>` })}</p>
      ${iconButton("bin", t("designer-remove-unshown", { betza: rest }), () => draft.draw({ leaps, rest: "" }))}`;
    return html`<h3 id="draw">${t("designer-draw")}</h3>
      <div class="leaps" role="group" aria-label=${t("designer-grid")} @keydown=${onKey}>
        ${AXIS.toReversed().map((y) => AXIS.map((x) => square([x, y])))}
      </div>
      ${rest ? html`<div class="unshown">${unshown}</div>` : nothing}
      <div class="brushes">
        ${choice("use", t("designer-brush-use"), USES)}
        ${choice("rides", t("designer-brush-range"), RANGES)}
        ${choice("mirror", t("designer-mirror"), MIRRORS)}
      </div>`;
  };
}
