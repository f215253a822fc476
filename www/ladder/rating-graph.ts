// A rating after each result. Widths are in percent, so that it stretches and its text does not.

import { html, nothing, svg, type TemplateResult } from "lit";
import type { Markup } from "../panels/parts.ts";
import { ratingDigits } from "../progress/rating.ts";
import { locale, t } from "../text/index.ts";

interface RatingPoint {
  at: number;
  rating: number;
}

const STEPS = [25, 50, 100, 200, 500, 1000];
const MAX_GRID_LINES = 4;
/** A longer history is drawn without a dot for each result. */
const MAX_DOTS = 40;

/** Round ratings, the lowest and the highest of which enclose all the others. */
function gridFor(ratings: readonly number[]): number[] {
  const lowest = Math.min(...ratings);
  const highest = Math.max(...ratings);
  const step = STEPS.find((size) => highest - lowest < size * (MAX_GRID_LINES - 1)) ?? 2000;
  const first = Math.floor(lowest / step);
  const last = Math.floor(highest / step) + 1;
  return Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step);
}

function dayOf({ at }: RatingPoint): string {
  return new Date(at).toLocaleDateString(locale, { dateStyle: "medium" });
}

export function ratingGraph(points: readonly RatingPoint[]): Markup {
  const [first] = points;
  const last = points.at(-1);
  if (!first || !last || points.length < 2) return nothing;
  const ratings = points.map(({ rating }) => rating);
  const grid = gridFor(ratings);
  const bottom = Math.min(...grid);
  const top = Math.max(...grid);
  const xOf = (index: number): number => (100 * index) / (points.length - 1);
  const yOf = (rating: number): number => (100 * (top - rating)) / (top - bottom);
  const gridLine = (rating: number): TemplateResult => {
    const y = `${yOf(rating)}%`;
    return svg`<line x2="100%" y1=${y} y2=${y} /><text x="-8" y=${y}>${ratingDigits(rating)}</text>`;
  };
  const dot = (rating: number, index: number): TemplateResult =>
    svg`<circle cx="${xOf(index)}%" cy="${yOf(rating)}%" r="3" />`;
  const corners = ratings.map((rating, index) => `${xOf(index)},${yOf(rating)}`).join(" ");
  const description = t("progress-graph", {
    first: ratingDigits(first.rating),
    last: ratingDigits(last.rating),
    best: ratingDigits(Math.max(...ratings)),
  });
  return html`<div class="rating-graph">
    <svg role="img" aria-label=${description}>
      ${grid.map(gridLine)}
      <svg viewBox="0 0 100 100" preserveAspectRatio="none"><polyline points=${corners} /></svg>
      ${points.length <= MAX_DOTS ? ratings.map(dot) : nothing}
    </svg>
    <p class="note" translate="no"><span>${dayOf(first)}</span><span>${dayOf(last)}</span></p>
  </div>`;
}
