import CRC32 from "crc-32";
import { type Figure, keyOf, paintUnit } from "../art/index.ts";
import type { Gradient, Group, PathStyle, TextStyle } from "../art/pen.ts";
import { inChosenSet } from "../board/sprites.ts";
import type { BoardPen } from "../board/units.ts";
import { language, locale } from "../text/index.ts";

const FONTS = "system-ui,'DejaVu Sans',sans-serif";
const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const DIGITS = `0123456789${LETTERS}_-`;
/** A shorter path is written out again, and a longer one defined once. */
const MAX_INLINE_PATH_LENGTH = 30;
const SINGLE_SHAPE = /^<(path d|use href)="[^"]*" class="[^"]*"\/>$/;
/** Stands for a file's own prefix of names, until that is known. No text holds it. */
const OWN = "\0";

const number = (value: number, decimals = 3): string =>
  String(Number(value.toFixed(decimals))).replace(/^(-?)0\./, "$1.");

/** Control characters and lone surrogates are no XML. */
function escaped(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, " ")
    .replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** Not every editor reads a colour's own opacity. */
function colored(property: string, color: string, opacity = `${property}-opacity`): string {
  const alpha = color.length === 9 && number(Number.parseInt(color.slice(7), 16) / 255, 2);
  return `${property}:${color.slice(0, 7)}${alpha ? `;${opacity}:${alpha}` : ""}`;
}

/** Most matrices only scale, which is shorter to say. */
function transformOf(matrix: readonly number[]): string {
  const [scale = 1, ...rest] = matrix;
  const onlyScales = rest.join() === [0, 0, scale, 0, 0].join();
  return onlyScales ? `scale(${number(scale)})` : `matrix(${matrix.map((value) => number(value))})`;
}

/** Writes SVG in which each path, style and kind of unit stands once. */
export class SvgPen implements BoardPen {
  readonly isPlain: boolean;
  #body = "";
  /** Elements by their markup, in which `@` stands for the id; and style rules. */
  #definitions = new Map<string, string>();
  #styles = new Map<string, string>();
  #figures = new Map<string, string>();
  /** How many decimals a path keeps. */
  #decimals = 3;

  constructor(isPlain = false) {
    this.isPlain = isPlain;
  }

  path(path: string | readonly string[], ink: PathStyle): void {
    const { fill, stroke, width = 1, dash, hasFlatEnds, isEvenOdd } = ink;
    const isUnseen = !fill && /^#.{6}00$/.test(stroke ?? "");
    if (path.length === 0 || isUnseen) return;
    const style = this.#style([
      typeof fill === "object"
        ? `fill:url(#${this.#gradient(fill)})`
        : fill && colored("fill", fill),
      stroke && `${colored("stroke", stroke)};stroke-width:${number(width)}`,
      dash && `stroke-dasharray:${dash.map((length) => number(length))}`,
      hasFlatEnds && "stroke-linecap:butt",
      isEvenOdd && "fill-rule:evenodd",
    ]);
    if (typeof path === "string") this.#body += this.#shape(path, style);
    else {
      const parts = path.map((part) => this.#shape(part)).join("");
      // As a group, translucent parts would build up where they overlap.
      const isOpaque = stroke?.length === 7;
      this.#body += isOpaque ? `<g${style}>${parts}</g>` : this.#shape(path.join(""), style);
    }
  }

  text(text: string, x: number, y: number, { size, fill, isBold, starts }: TextStyle): void {
    const style = this.#style([
      `${colored("fill", fill)};font-size:${number(size, 1)}px`,
      isBold && "font-weight:600",
      starts && "text-anchor:start",
    ]);
    this.#body += `<text x="${number(x, 1)}" y="${number(y + size * 0.36, 1)}"${style}>${escaped(text)}</text>`;
  }

  within({ matrix, clip, opacity, blend }: Group, paint: () => void): void {
    const inner = this.#apart(paint);
    if (!inner) return;
    const mask = clip && this.#define(`<clipPath id="@">${this.#shape(clip)}</clipPath>`);
    const attributes = [
      matrix && ` transform="${transformOf(matrix)}"`,
      mask && ` clip-path="url(#${mask})"`,
      opacity !== undefined && ` opacity="${number(opacity, 2)}"`,
      blend && this.#style([`mix-blend-mode:${blend}`]),
    ];
    const written = attributes.filter(Boolean).join("");
    // A single shape can bear its clip itself.
    const needsGroup = matrix || blend || !SINGLE_SHAPE.test(inner);
    this.#body += needsGroup ? `<g${written}>${inner}</g>` : inner.replace("/>", `${written}/>`);
  }

  figure(figure: Figure, x: number, y: number, pixels: number): void {
    const key = `${pixels},${keyOf(figure)}`;
    if (!this.#figures.has(key)) {
      this.#decimals = this.isPlain ? 0 : 1;
      const inner = this.#apart(() => paintUnit(this, inChosenSet(figure), pixels));
      this.#decimals = 3;
      this.#figures.set(key, this.#define(inner.replace("<g", '<g id="@"')));
    }
    this.#body += `<use href="#${this.#figures.get(key)}" x="${number(x)}" y="${number(y)}"/>`;
  }

  /** `title` is what a screen reader says. */
  finish(width: number, height: number, title: string): string {
    const named = ([markup, id]: [string, string]): string => markup.replace("@", id);
    const rules = [...this.#styles].map(([rule, name]) => `.${name}{${rule}}`).join("");
    const content = `<style>${rules}</style><defs>${[...this.#definitions].map(named).join("")}</defs>${this.#body}`;
    // Several pictures may stand in one page, where they share their names.
    const hash = CRC32.str(content) >>> 0;
    const prefix = LETTERS.charAt(hash % 52) + LETTERS.charAt((hash >>> 8) % 52);
    // Chinese and Japanese draw the same characters differently.
    const lang = language === "en" ? "" : ` xml:lang="${locale}"`;
    return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" fill="none" stroke-linecap="round" stroke-linejoin="round" paint-order="stroke" text-anchor="middle" font-family="${FONTS}"${lang}><title>${escaped(title)}</title>${content.replaceAll(OWN, prefix)}</svg>\n`;
  }

  #apart(paint: () => void): string {
    const outer = this.#body;
    this.#body = "";
    paint();
    const inner = this.#body;
    this.#body = outer;
    return inner;
  }

  #shape(path: string, style = ""): string {
    // A step of less than a unit, such as the one that makes a dot, is never rounded away.
    const rounded = (value: string): string =>
      ` ${number(Number(value), Math.abs(Number(value)) < 1 ? 3 : this.#decimals)}`;
    const data = path
      .replace(/-?\d*\.?\d+(e-\d+)?/g, rounded)
      .replace(/(?<=[a-z])[ ,]+|[ ,]+(?=[-a-z ])/gi, "");
    if (data.length <= MAX_INLINE_PATH_LENGTH) return `<path d="${data}"${style}/>`;
    return `<use href="#${this.#define(`<path id="@" d="${data}"/>`)}"${style}/>`;
  }

  #gradient({ from: [x0, y0, r0 = 0], to: [x1, y1, r1], colors }: Gradient): string {
    const start = r1 ? r0 / r1 : 0;
    const stops = colors.map((color, index) => {
      const offset = number(start + ((1 - start) * index) / (colors.length - 1));
      return `<stop offset="${offset}"${this.#style([colored("stop-color", color, "stop-opacity")])}/>`;
    });
    const [name, place] = r1
      ? ["radialGradient", `fx="${x0}" fy="${y0}" cx="${x1}" cy="${y1}" r="${r1}"`]
      : ["linearGradient", `x1="${x0}" y1="${y0}" x2="${x1}" y2="${y1}"`];
    return this.#define(
      `<${name} id="@" gradientUnits="userSpaceOnUse" ${place}>${stops.join("")}</${name}>`,
    );
  }

  #define(markup: string): string {
    return nameIn(this.#definitions, markup);
  }

  #style(rules: readonly unknown[]): string {
    return ` class="${nameIn(this.#styles, rules.filter(Boolean).join(";"))}"`;
  }
}

function shortName(index: number): string {
  const last = DIGITS.charAt(index % DIGITS.length);
  return index < DIGITS.length ? last : shortName(Math.floor(index / DIGITS.length) - 1) + last;
}

function nameIn(names: Map<string, string>, content: string): string {
  const name = names.get(content) ?? OWN + shortName(names.size);
  names.set(content, name);
  return name;
}
