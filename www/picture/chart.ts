// The pieces of some rules, as one picture or one table.

import { type PathStyle, placed, rectangle } from "../art/pen.ts";
import { Catalogue, type Kind } from "../engine/catalogue.ts";
import { type Credit, ownCostNote } from "../engine/credit.ts";
import { atomsInWords, isAtom } from "../engine/words.ts";
import { enumerated, listed, paragraph, t } from "../text/index.ts";
import { chartedKinds } from "./kinds.ts";
import { LAYER_STYLES, type Layer, legendOf, moveShapes } from "./move-shapes.ts";
import { PAPER, TEXT } from "./svg.ts";
import { SvgPen } from "./svg-pen.ts";
import { wrapped } from "./wrap.ts";

const MUTED = "#6a6154";
const MARGIN = 20;
const CARD_WIDTH = 232;
const CARD_HEIGHT = 144;
const FIGURE = 62;
const DIAGRAM = 76;
const MAX_COLUMNS = 5;
const LINE = 18;
const TITLE_SIZE = 20;
const TITLE_LINE = 28;

function footnote(catalogue: Catalogue, costsBy: string | undefined): string {
  const costs = ownCostNote(catalogue.pieceRules, oneLine(costsBy));
  const caps = catalogue.sharesCaps ? [t("shared-caps-note")] : [];
  return paragraph(...caps, t("chart-credit"), costs ?? t("chart-our-costs"));
}

function oneLine(text: string | undefined): string {
  return String(text ?? "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
}

function priceOf(kind: Kind, catalogue: Catalogue): string {
  const plain = catalogue.plainOf(kind.code);
  if (plain) return t("chart-promoted", { code: plain.code });
  if (isAtom(kind.code)) return t("chart-stone");
  if (kind.fromLeftovers) return t("from-leftovers");
  const needs = kind.needs.length > 0 && t("chart-needs", { codes: kind.needs.join(" ") });
  return enumerated(atomsInWords(kind), catalogue.capInWords(kind), needs);
}

/** Each kind in both colours, with its moves, its name and its cost. */
export function chartSvg(rules?: string, pieces?: string, credit?: Credit): string {
  const catalogue = Catalogue.of(rules);
  const pen = new SvgPen();
  const kinds = chartedKinds(catalogue, pieces);
  const columns = Math.max(2, Math.min(MAX_COLUMNS, Math.ceil(Math.sqrt(kinds.length))));
  const width = 2 * MARGIN + columns * CARD_WIDTH;
  const title = wrapped(oneLine(credit?.title), (0.85 * (width - 2 * MARGIN)) / TITLE_SIZE);
  const note = wrapped(footnote(catalogue, credit?.costsBy), (width - 2 * MARGIN) / 12);
  const top = MARGIN + (title.length > 0 ? title.length * TITLE_LINE + 8 : 0);
  const foot = top + Math.ceil(kinds.length / columns) * CARD_HEIGHT;
  const legend = legendOf(kinds.flatMap(({ paths }) => paths));
  const noteTop = foot + Math.ceil(legend.length / columns) * 24 + LINE;
  const height = noteTop + (note.length - 1) * LINE + 6 + MARGIN;
  const write = (text: string, x: number, y: number, isBold = false): void =>
    pen.text(text, x, y, {
      size: isBold ? 14 : 12,
      fill: isBold ? TEXT : MUTED,
      isBold,
      starts: true,
    });
  const paintLayer = ([name, path]: Layer): void => {
    const { fill, ...line }: PathStyle = LAYER_STYLES[name];
    if (fill) pen.path(path, { fill });
    if (line.stroke) pen.path(path, line);
  };

  pen.path(rectangle(0, 0, width, height), { fill: PAPER });
  const titleStyle = { size: TITLE_SIZE, fill: TEXT, isBold: true, starts: true };
  for (const [row, line] of title.entries())
    pen.text(line, MARGIN, MARGIN + (row + 0.5) * TITLE_LINE, titleStyle);
  for (const [index, kind] of kinds.entries()) {
    const x = MARGIN + (index % columns) * CARD_WIDTH;
    const y = top + Math.floor(index / columns) * CARD_HEIGHT;
    const { side, layers, range } = moveShapes(kind.paths);
    pen.path(rectangle(x, y, 2 * FIGURE + 8, DIAGRAM, 6), { fill: "#e9cf9d" });
    for (const [place, color] of (["white", "black"] as const).entries()) {
      const figure = { ...kind, color, facesDown: color === "black" };
      pen.figure(figure, x + 4 + place * FIGURE, y + (DIAGRAM - FIGURE) / 2, FIGURE);
    }
    const middle = [x + 2 * FIGURE + 14 + DIAGRAM / 2, y + DIAGRAM / 2] as const;
    pen.within(placed(...middle, DIAGRAM / side), () => layers.forEach(paintLayer));
    if (range)
      pen.text(range, ...middle, { size: (1.3 * DIAGRAM) / side, fill: "#fff", isBold: true });
    const [name = "", more] = wrapped(kind.name, CARD_WIDTH / 14);
    write(more ? `${name}…` : name, x, y + DIAGRAM + 15, true);
    const priceLines = wrapped(`${kind.code}: ${priceOf(kind, catalogue)}`, (CARD_WIDTH - 4) / 12);
    for (const [row, line] of priceLines.slice(0, 2).entries())
      write(line, x, y + DIAGRAM + 15 + LINE + row * 15);
  }
  for (const [index, [layer, meaning]] of legend.entries()) {
    const x = MARGIN + (index % columns) * CARD_WIDTH;
    const y = foot + 12 + Math.floor(index / columns) * 24;
    pen.within(placed(x + 7, y, 14), () => paintLayer(layer));
    write(meaning, x + 20, y);
  }
  for (const [row, line] of note.entries()) write(line, MARGIN, noteTop + row * LINE);
  const names = listed(kinds.map(({ name }) => name));
  return pen.finish(width, height, t("chart-description", { pieces: names }));
}

export function chartMarkdown(rules?: string, pieces?: string, credit?: Credit): string {
  const catalogue = Catalogue.of(rules);
  const row = (cells: readonly string[]): string => `| ${cells.join(" | ")} |\n`;
  const plain = (text: string): string => text.replace(/[\\|<>&*_`[\]~]/g, "\\$&");
  const rows = chartedKinds(catalogue, pieces).map((kind) =>
    row([kind.code, kind.name, priceOf(kind, catalogue), kind.betza, kind.description].map(plain)),
  );
  const heads = ["code", "piece", "cost", "betza", "moves"].map((column) =>
    t(`chart-column-${column}`),
  );
  const title = plain(oneLine(credit?.title));
  const table = `${row(heads)}${row(heads.map(() => "---"))}${rows.join("")}`;
  return `${title && `**${title}**\n\n`}${table}\n${plain(footnote(catalogue, credit?.costsBy))}\n`;
}
