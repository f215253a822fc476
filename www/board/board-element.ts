import {
  html,
  LitElement,
  nothing,
  type PropertyValues,
  type TemplateResult,
  unsafeCSS,
} from "lit";
import type { DirectiveResult } from "lit/directive.js";
import { keyed } from "lit/directives/keyed.js";
import { define } from "../define.ts";
import type { Scene } from "../state/scene.ts";
import styles from "../styles/board.css?inline";
import type { Geometry, Point } from "./geometry.ts";
import type { BoardInput } from "./pointer.ts";
import { watchPointer } from "./pointer.ts";
import { Renderer } from "./renderer.ts";
import { type Colors, DEFAULT_COLORS } from "./surface.ts";

const COLOR_PROPERTIES = `.colors {
  color: var(--gochess-wood, ${DEFAULT_COLORS.wood});
  background-color: var(--gochess-light-square, ${DEFAULT_COLORS.light});
  border-color: var(--gochess-dark-square, ${DEFAULT_COLORS.dark});
}`;

/** A canvas that shows a scene and reports the pointer. It holds no game. */
export class BoardElement extends LitElement {
  static override styles = [styles, COLOR_PROPERTIES].map((css) => unsafeCSS(css));
  static override properties = { scene: { attribute: false } };

  declare scene: Scene | undefined;
  input: BoardInput | undefined;
  #renderer = new Renderer(document.createElement("canvas"), () => this.#colors());
  #connection: AbortController | undefined;

  get geometry(): Geometry | undefined {
    return this.#renderer.geometry;
  }

  carry(point: Point | undefined): void {
    this.#renderer.carry(point);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    watchPointer(this.#renderer.canvas, this, signal);
    watchPixels(this.#renderer.canvas, (pixels) => this.#renderer.resize(pixels), signal);
    this.#renderer.redraw();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection?.abort();
    this.#renderer.stop();
  }

  override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("scene") && this.scene) this.#renderer.show(this.scene);
    this.#renderer.canvas.style.cursor = this.scene?.carried
      ? "grabbing"
      : this.scene?.inviting
        ? "pointer"
        : "";
  }

  override render(): TemplateResult {
    return html`${this.#renderer.canvas}
      <i class="colors" @transitionend=${() => this.#renderer.redraw()}></i>${this.#label()}`;
  }

  #label(): DirectiveResult {
    const [label, geometry] = [this.scene?.label, this.geometry];
    if (!label || !geometry) return nothing;
    const { x, y } = geometry.centre(label.square);
    const [across, down] = [x / geometry.pixels, y / geometry.pixels];
    const below = down < 0.12;
    const clearance = ((this.scene?.crosshair ? 2 : 0.6) * geometry.cell) / geometry.pixels;
    // Sliding with the square keeps the label inside the board at either edge.
    const place = `left: ${100 * across}%; top: ${100 * (below ? down + clearance : down - clearance)}%;
      translate: ${-100 * across}% ${below ? 0 : -100}%`;
    return keyed(
      label.square,
      html`<div class="label ${this.scene?.crosshair ? "" : "patient"}" .style=${place}>
      ${label.title && html`<b>${label.title}</b>`}${label.cue && html`<span>${label.cue}</span>`}
    </div>`,
    );
  }

  /** A canvas cannot use CSS custom properties, so a hidden element resolves them for it. */
  #colors(): Colors {
    const { color, backgroundColor, borderTopColor } = getComputedStyle(
      this.renderRoot.querySelector(".colors") ?? this,
    );
    return { wood: color, light: backgroundColor, dark: borderTopColor };
  }
}

/** Reports an element's width in device pixels, through resizing, zooming and changes of screen. */
function watchPixels(
  element: Element,
  report: (pixels: number) => void,
  signal: AbortSignal,
): void {
  const observer = new ResizeObserver(([entry]) => {
    if (!entry) return;
    const estimate = entry.contentRect.width * devicePixelRatio;
    const exact = entry.devicePixelContentBoxSize?.[0]?.inlineSize;
    // An emulated pixel ratio does not show in the exact figure.
    report(exact !== undefined && Math.abs(exact - estimate) < 2 ? exact : Math.round(estimate));
  });
  const observe = (): void => {
    observer.disconnect();
    observer.observe(element);
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", observe, {
      once: true,
      signal,
    });
  };
  observe();
  signal.addEventListener("abort", () => observer.disconnect());
}

define("gochess-board", BoardElement);
