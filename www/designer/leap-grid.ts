// A move as squares to click. The engine turns them into Betza, and Betza into them.

import { html, nothing, svg, type TemplateResult } from "lit";
import type { GridLeap } from "../engine/index.ts";
import { figure, iconButton, segments } from "../panels/parts.ts";
import { listed } from "../text/index.ts";
import type { PieceDraft } from "./piece-draft.ts";

type Offset = GridLeap["to"];

const AXIS = [-3, -2, -1, 0, 1, 2, 3];

const USES = [
  ["both", "Move and capture"],
  ["moves", "Move only"],
  ["captures", "Capture only"],
] as const;

const RANGES = [
  [false, "One leap"],
  [true, "Slide or repeat"],
] as const;

const MIRRORS = [
  ["all", "All round"],
  ["sides", "Left and right"],
  ["none", "One square"],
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
  const parts = [
    y && `${Math.abs(y)} ${y > 0 ? "forward" : "back"}`,
    x && `${Math.abs(x)} ${x > 0 ? "right" : "left"}`,
  ];
  return parts.filter(Boolean).join(", ");
}

const SHAPE_WORDS = {
  both: "moves and captures",
  "move-only": "moves only",
  "capture-only": "captures only",
};

function shapeOf({ moves, captures }: GridLeap): keyof typeof SHAPE_WORDS {
  if (moves && captures) return "both";
  return moves ? "move-only" : "capture-only";
}

function leapInWords(leap: GridLeap): string {
  const use = SHAPE_WORDS[shapeOf(leap)];
  return leap.rides ? `${use}, again and again` : use;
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
    const label = [offsetInWords(at), listed(here.map(leapInWords))].filter(Boolean).join(": ");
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
    choices: readonly (readonly [Brush[Key], string])[],
  ): TemplateResult =>
    segments(label, choices, brush[key], (value) => Object.assign(brush, { [key]: value }));

  return () => {
    const { leaps, rest } = draft.grid;
    const unshown = html`<p class="note" title="The grid cannot show ${rest}, and leaves it in the move.">Not shown: <code>${rest}</code></p>
      ${iconButton("bin", `Take ${rest} out of the move`, () => draft.draw({ leaps, rest: "" }))}`;
    return html`<header><h3 id="draw">Draw its move</h3>${rest ? unshown : nothing}</header>
      <div class="leaps" role="group" aria-label="Squares that it reaches, with forward up" @keydown=${onKey}>
        ${AXIS.toReversed().map((y) => AXIS.map((x) => square([x, y])))}
      </div>
      <div class="brushes">
        ${choice("use", "What it may do there", USES)}
        ${choice("rides", "How often it leaps", RANGES)}
        ${choice("mirror", "Which squares a click marks", MIRRORS)}
      </div>`;
  };
}
