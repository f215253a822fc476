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

/** Strokes in a box of 24, with round ends. */
const ICONS = {
  plus: "M4.3 12H19.7M12 19.7V4.3",
  cross: "M6.2 17.8L17.8 6.2M17.8 17.8L6.2 6.2",
  first: "M5.8 18.6V5.4M18.2 18.6L10.6 12L18.2 5.4",
  previous: "M15.4 18.6L7.8 12L15.4 5.4",
  next: "M8.6 18.6L16.2 12L8.6 5.4",
  last: "M18.2 18.6V5.4M5.8 18.6L13.4 12L5.8 5.4",
  undo: "M19.8 19.2Q19.8 9.4 4.2 9.4M9.2 4.2L4.2 9.4L9.2 14.6",
  redo: "M4.2 19.2Q4.2 9.4 19.8 9.4M14.8 4.2L19.8 9.4L14.8 14.6",
  flip: "M7.6 18.4V4.4L3.6 9.2M16.4 5.6V19.6L20.4 14.8",
  flag: "M5.6 20.6V3.8Q9 2.6 12 4.6T18.8 5V13.6Q15 15 12 13.2T5.6 12.6",
  draw: "M5.4 8.8H18.6M5.4 15.2H18.6",
  hint: "M9.4 16.4C2.6 10.4 6.6 3.4 12 3.4S21.4 10.4 14.6 16.4ZM10.2 20.4H13.8",
  lens: "M4 10.4A6.4 6.4 0 0 0 16.8 10.4A6.4 6.4 0 0 0 4 10.4M15.2 15.2L20.2 20.2",
  menu: "M4.4 6.4H19.6M4.4 12H19.6M4.4 17.6H19.6",
  list: "M4.2 6.4H5.2M9.4 6.4H19.8M4.2 12H5.2M9.4 12H19.8M4.2 17.6H5.2M9.4 17.6H15.6",
  lower: "M18.6 8.6L12 16.2L5.4 8.6",
  raise: "M18.6 15.4L12 7.8L5.4 15.4",
  warning: "M2.8 20.2L12 3.4L21.2 20.2ZM12 10.2V13.6M11.9 16.9H12.1",
  captured: "M4.4 12A7.6 7.6 0 0 0 19.6 12A7.6 7.6 0 0 0 4.4 12M3.8 20.2L20.2 3.8",
  bin: "M4.2 7.2H19.8M10 3.8H14M6.2 7.2L7.8 20.2H16.2L17.8 7.2",
  edit: "M3.8 20.2L5.2 14.8L16 4L20 8L9.2 18.8ZM5.2 14.8L9.2 18.8",
  pause: "M8.6 18.6V5.4M15.4 18.6V5.4",
  play: "M19 12L7.2 19.2V4.8Z",
  globe:
    "M3.4 12A8.6 8.6 0 0 0 20.6 12A8.6 8.6 0 0 0 3.4 12H20.6M12 3.4Q4.6 12 12 20.6Q19.4 12 12 3.4",
  share: "M12 14.6V3.6M8 7.4L12 3.4L16 7.4M7.6 11H5V20.2H19V11H16.4",
  save: "M12 3.8V14.8M7.2 10.4L12 14.8L16.8 10.4M4.8 19.8H19.2",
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

/** Scrolls to an element once it has been laid out. With `ref`, that is whenever it appears. */
export function reveal(element: Element | undefined): void {
  requestAnimationFrame(() => element?.scrollIntoView({ block: "nearest" }));
}
