// SVG plots. Widths are in percent, so that they stretch and their text does not.

import { html, nothing, svg, type TemplateResult } from "lit";
import type { Estimate } from "../engine/index.ts";
import { listed, t } from "../text/index.ts";

const MAX_BINS = 20;
const BIN_WIDTHS = [1, 2, 5, 10, 20, 50, 100, 200, 500];
const HISTOGRAM_HEIGHT = 64;

const percent = (share: number): string => `${(100 * Math.min(share, 1)).toFixed(2)}%`;

/** A bar with its interval as a whisker. The figures beside it say the same in text. */
export function intervalPlot({ value, interval }: Estimate, full: number): TemplateResult {
  const [low, high] = (interval ?? [0, 0]).map((end) => percent(end / full));
  return html`<svg class="interval" aria-hidden="true">
    <rect class="track" width="100%" height="12" rx="2" />
    <rect class="bar" width=${percent(value / full)} height="12" rx="2" />
    ${low === high ? nothing : svg`<line x1=${low} x2=${high} y1="6" y2="6" /><line x1=${low} x2=${low} y1="3" y2="9" /><line x1=${high} x2=${high} y1="3" y2="9" />`}
  </svg>`;
}

/** White's wins, the draws and Black's wins, side by side in one bar. */
export function resultsPlot(white: number, draws: number, black: number): TemplateResult {
  const games = white + draws + black;
  const part = (look: string, before: number, count: number): TemplateResult =>
    svg`<rect class=${look} x=${percent(before / games)} width=${percent(count / games)} height="100%" />
      <text class=${look} x=${percent((before + count / 2) / games)} y="50%">${count / games >= 0.08 ? count : ""}</text>`;
  const words = t("lab-results", { white, black, draws });
  return html`<svg class="results" role="img" aria-label=${words}>
    ${part("white", 0, white)}${part("drawn", white, draws)}${part("black", white + draws, black)}
  </svg>`;
}

/** How many games had each length, on a scale that reaches `longest`. */
export function histogram(
  lengths: readonly number[],
  longest: number,
  game: string,
): TemplateResult {
  const width = BIN_WIDTHS.find((bin) => longest < bin * MAX_BINS) ?? longest;
  const bins = Array.from({ length: Math.floor(longest / width) + 1 }, () => 0);
  for (const length of lengths) {
    const bin = Math.floor(length / width);
    bins[bin] = (bins[bin] ?? 0) + 1;
  }
  const tallest = Math.max(1, ...bins);
  const inWords = (count: number, bin: number): string => {
    const turns = width > 1 ? `${bin * width}–${(bin + 1) * width - 1}` : bin;
    return t("lab-lengths-bar", { count, turns });
  };
  const column = (count: number, bin: number): TemplateResult => {
    const height = count && Math.max(1.5, (HISTOGRAM_HEIGHT * count) / tallest);
    return svg`<rect class="bar" x=${percent(bin / bins.length)} width=${percent(0.9 / bins.length)} y=${HISTOGRAM_HEIGHT - height} height=${height}><title>${inWords(count, bin)}</title></rect>`;
  };
  const tick = (bin: number): TemplateResult =>
    svg`<text x=${percent(bin / bins.length)} y=${HISTOGRAM_HEIGHT + 14}>${bin * width}</text>`;
  const words = listed(bins.flatMap((count, bin) => (count > 0 ? [inWords(count, bin)] : [])));
  const label = t("lab-lengths-plot", { game, bars: words || t("lab-no-lengths") });
  return html`<svg class="histogram" height=${HISTOGRAM_HEIGHT + 18} role="img" aria-label=${label}>
    <rect class="track" width="100%" y=${HISTOGRAM_HEIGHT} height="2" />
    ${bins.map(column)}${[0, 5, 10, 15].filter((bin) => bin < bins.length).map(tick)}
  </svg>`;
}
