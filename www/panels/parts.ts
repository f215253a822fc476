// Small pieces of markup that every panel uses.

import { html, nothing, svg, type TemplateResult } from "lit";
import { Directive, directive, type ElementPart } from "lit/directive.js";
import type { Figure } from "../art/index.ts";
import { contextOf, spriteOf } from "../board/sprites.ts";
import type { PieceArt } from "../engine/catalogue.ts";
import type { Atoms, Color } from "../engine/index.ts";
import { atomsInWords } from "../engine/words.ts";

export type Markup = TemplateResult | typeof nothing;

class PaintFigure extends Directive {
  #painted: HTMLCanvasElement | undefined;

  render(_figure: Figure, _size: number): typeof nothing {
    return nothing;
  }

  override update(part: ElementPart, [figure, size]: [Figure, number]): typeof nothing {
    const canvas = part.element as HTMLCanvasElement;
    const sprite = spriteOf(figure, Math.round(size * devicePixelRatio));
    if (sprite !== this.#painted) {
      this.#painted = sprite;
      canvas.width = sprite.width;
      canvas.height = sprite.width;
      canvas.style.width = `${size}px`;
      canvas.style.height = `${size}px`;
      contextOf(canvas).drawImage(sprite, 0, 0);
    }
    return nothing;
  }
}

const paintFigure = directive(PaintFigure);
const NO_ATOMS: Atoms = { wazirs: 0, ferzes: 0 };

/** A unit's picture. A bare code does only for a built-in kind, and only a pile needs `atoms`. */
export function figure(
  color: Color,
  kind: PieceArt | string,
  size: number,
  { wazirs, ferzes } = NO_ATOMS,
  facesDown = false,
): TemplateResult {
  const { code, emblem, isShogi }: PieceArt = typeof kind === "string" ? { code: kind } : kind;
  return html`<canvas class="figure" aria-hidden="true" ${paintFigure({ color, code, emblem, isShogi, facesDown, wazirs, ferzes }, size)}></canvas>`;
}

/** So many of one atom, with the mark that it bears on the board. */
export function atomCount(code: "W" | "F", count: number): TemplateResult {
  return html`<span class="atoms ${code === "W" ? "wazirs" : "ferzes"}">${count}${icon(code === "W" ? "plus" : "cross")}</span>`;
}

export function cost(atoms: Atoms): TemplateResult {
  const words = atomsInWords(atoms);
  return html`<span class="cost" role="img" aria-label=${words} title=${words}>
    ${atoms.wazirs > 0 ? atomCount("W", atoms.wazirs) : nothing}
    ${atoms.ferzes > 0 ? atomCount("F", atoms.ferzes) : nothing}
  </span>`;
}

const ICONS = {
  plus: "M12 4v16M4 12h16",
  cross: "M6 6l12 12M18 6 6 18",
  first: "M6 5v14M18 5l-7 7 7 7",
  previous: "m15 5-7 7 7 7",
  next: "m9 5 7 7-7 7",
  last: "M18 5v14M6 5l7 7-7 7",
  undo: "M8 4 3.5 8.5 8 13M4 8.5h10a5.5 5.5 0 0 1 0 11h-4",
  redo: "m16 4 4.5 4.5L16 13M20 8.5H10a5.5 5.5 0 0 0 0 11h4",
  flip: "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
  flag: "M5 21V4M5 4h13l-3 4.5 3 4.5H5",
  draw: "M5 9h14M5 15h14",
  hint: "M9.5 20.5h5M9 17h6c0-3 3-3.5 3-7.5a6 6 0 0 0-12 0c0 4 3 4.5 3 7.5",
  menu: "M4 6h16M4 12h16M4 18h16",
  list: "M9 6h11M9 12h11M9 18h11M4.5 6v.1M4.5 12v.1M4.5 18v.1",
  lower: "m5 9 7 7 7-7",
  warning: "M12 3.5 2.5 20h19zM12 10v4.5M12 17.2v.1",
  tower: "M5 21h14M8 21l1-11-3-2V3h3v3h6V3h3v5l-3 2 1 11",
  territory: "M6 6h12v12H6z",
  captured: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16M4 20 20 4",
  bin: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
  edit: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  pause: "M9 5v14M15 5v14",
  play: "M7 4.5v15L19 12z",
  save: "M12 4v11M8 11l4 4 4-4M5 20h14",
} as const;

export type IconName = keyof typeof ICONS;

/** The tools that are pressed several times in quick succession on purpose. */
const STEPPERS: readonly IconName[] = ["previous", "next", "undo", "redo"];

export function icon(name: IconName): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">${svg`<path d=${ICONS[name]} />`}</svg>`;
}

export function iconButton(
  name: IconName,
  label: string,
  onClick: () => void,
  enabled = true,
): TemplateResult {
  return html`<button class="tool ${name}" ?data-repeats=${STEPPERS.includes(name)} title=${label} aria-label=${label} ?disabled=${!enabled} @click=${onClick}>${icon(name)}</button>`;
}

export function button(
  label: string,
  onClick: () => void,
  look: "" | "primary" | "quiet" = "",
  enabled = true,
): TemplateResult {
  return html`<button class="button ${look}" ?disabled=${!enabled} @click=${onClick}>${label}</button>`;
}

/** A button that takes both clicks of a double click, as long as it stays the same button. */
export function stepButton(label: string, onClick: () => void): TemplateResult {
  return html`<button class="button primary" data-repeats @click=${onClick}>${label}</button>`;
}

/** A row of alternatives, of which one is chosen. */
export function segments<Value>(
  label: string,
  choices: readonly (readonly [Value, string])[],
  chosen: Value,
  onChoose: (value: Value) => void,
): TemplateResult {
  const segment = ([value, text]: readonly [Value, string]): TemplateResult =>
    html`<button aria-pressed=${value === chosen} @click=${() => onChoose(value)}>${text}</button>`;
  return html`<div class="segments" role="group" aria-label=${label}>${choices.map(segment)}</div>`;
}

/** The text of the field that an event came from. */
export function fieldText(event: Event): string {
  return (event.target as HTMLInputElement).value;
}
