import {
  html,
  LitElement,
  nothing,
  type PropertyValues,
  type TemplateResult,
  unsafeCSS,
} from "lit";
import { define } from "../common/define.ts";
import { useLanguageOf } from "../common/lang.ts";
import { t } from "../text/index.ts";
import styles from "./board.css?inline";
import { labelView, zoomView } from "./captions.ts";
import type { Colors } from "./colors.ts";
import { cursorAfter, middleOf, squareInWords } from "./cursor.ts";
import { aspectOf, type Geometry, type Point } from "./geometry.ts";
import { localPoint } from "./local-point.ts";
import { watchPixels } from "./pixels.ts";
import type { BoardInput } from "./pointer.ts";
import { watchPointer } from "./pointer.ts";
import { Renderer } from "./renderer.ts";
import type { Scene } from "./scene.ts";
import { Sketch } from "./sketch.ts";
import { DEFAULT_COLORS } from "./surface.ts";
import { watchPinch, Zoom } from "./zoom.ts";

/** The small script's boards are all pictures, and this lets its bundle drop the gestures and their text. */
const HAS_GESTURES = import.meta.env.MODE !== "viewer";

const COLOR_PROPERTIES = `.colors {
  color: var(--gochess-wood, ${DEFAULT_COLORS.wood});
  background-color: var(--gochess-light-square, ${DEFAULT_COLORS.light});
  border-color: var(--gochess-dark-square, ${DEFAULT_COLORS.dark});
}`;

function pointerStyle({ carried, isClickable }: Scene): string {
  if (carried) return "grabbing";
  return isClickable ? "pointer" : "";
}

/** A canvas that shows a scene, and reports the pointer and the keyboard's cursor. It holds no game. */
export class BoardElement extends LitElement {
  static override styles = [styles, COLOR_PROPERTIES].map((css) => unsafeCSS(css));
  static override properties = { scene: { attribute: false } };

  declare scene: Scene | undefined;
  /** Receives the gestures. A board without an input is only a picture. */
  input: BoardInput | undefined;
  sketch = new Sketch();
  readonly zoom = new Zoom(() => this.#placeCanvas());
  /** The keyboard's square, while the keyboard is in charge. */
  cursor: string | undefined;
  #lastCursor: string | undefined;
  #renderer = new Renderer(document.createElement("canvas"), () => this.#colors());
  #connection: AbortController | undefined;

  get geometry(): Geometry | undefined {
    return this.#renderer.geometry;
  }

  /** The square under a point of the window. */
  squareUnder(event: MouseEvent): string | undefined {
    const { canvas } = this.#renderer;
    const { x, y } = localPoint(canvas, event);
    return this.geometry?.squareAt({ x: x * canvas.width, y: y * canvas.height });
  }

  carry(point: Point | undefined): void {
    this.#renderer.carry(point);
  }

  /** Takes the focus, and shows the cursor even if a click had given it the focus before. */
  takeKeyboard(): void {
    this.focus({ preventScroll: true });
    if (this.scene) this.#moveCursor(this.#lastCursor ?? middleOf(this.scene));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    const { canvas } = this.#renderer;
    watchPixels(canvas, (pixels) => this.#renderer.resize(pixels), signal);
    if (HAS_GESTURES && this.input) {
      watchPointer(canvas, this, signal);
      watchPinch(this, this.zoom, () => this.scene?.size ?? 1, signal);
      this.#watchKeyboard(signal);
    }
    this.#renderer.redraw();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection?.abort();
    this.#renderer.stop();
  }

  override willUpdate(changed: PropertyValues<this>): void {
    useLanguageOf(this);
    const { scene } = this;
    if (!scene) return;
    const before = changed.has("scene") ? changed.get("scene") : scene;
    if (before?.units !== scene.units) {
      this.sketch.clear();
      this.role = this.input ? "application" : "img";
      this.ariaLabel = HAS_GESTURES && this.input ? t("board-instructions") : scene.description;
    }
    if (before && before.size !== scene.size) {
      this.cursor &&= middleOf(scene);
      this.#lastCursor = this.cursor;
      this.zoom.reset();
    }
    this.style.setProperty("--aspect", String(aspectOf(scene)));
    this.#renderer.show({
      ...scene,
      marks: { ...scene.marks, cursor: this.cursor ? [this.cursor] : [] },
      shapes: [...(scene.shapes ?? []), ...this.sketch.shapes],
    });
    this.#renderer.canvas.style.cursor = pointerStyle(scene);
  }

  override render(): TemplateResult {
    const { scene, geometry, zoom, cursor } = this;
    return html`<div class="frame ${this.input ? "handled" : ""}">${this.#renderer.canvas}</div>
      <i class="colors" @transitionend=${() => this.#renderer.redraw()}></i>
      ${HAS_GESTURES && scene && geometry ? [labelView(scene, geometry, zoom), zoomView(scene, geometry, zoom)] : nothing}
      ${HAS_GESTURES && this.input ? html`<p class="unseen" aria-live="polite">${scene && cursor ? squareInWords(scene, cursor) : ""}</p>` : nothing}`;
  }

  #watchKeyboard(signal: AbortSignal): void {
    const leave = (): void => {
      if (this.cursor) this.#moveCursor(undefined);
    };
    const onKey = (event: KeyboardEvent): void => {
      const { scene, cursor } = this;
      const isOnButton = event.composedPath()[0] !== this;
      if (!scene || isOnButton || event.altKey || event.ctrlKey || event.metaKey) return;
      const next = cursor && cursorAfter(scene, cursor, event);
      if (next) this.#moveCursor(next);
      else if (!["Enter", " ", "ArrowUp", "ArrowDown"].includes(event.key)) return;
      else if (!cursor) this.takeKeyboard();
      else if (!event.repeat) this.input?.click(cursor, false);
      event.preventDefault();
      event.stopPropagation();
    };
    this.tabIndex = 0;
    // After a click there is no cursor, and left and right step through the game.
    this.addEventListener("focus", () => this.matches(":focus-visible") && this.takeKeyboard(), {
      signal,
    });
    this.addEventListener("blur", leave, { signal });
    this.addEventListener("pointerdown", leave, { signal });
    this.addEventListener("keydown", onKey, { signal });
  }

  #moveCursor(square: string | undefined): void {
    this.cursor = square;
    this.#lastCursor = square ?? this.#lastCursor;
    this.input?.hover(square);
    const point = square && this.geometry?.fractionsOf(square);
    if (point) this.zoom.reveal(point);
    this.requestUpdate();
  }

  #placeCanvas(): void {
    this.zoom.place(this.#renderer.canvas);
    this.requestUpdate();
  }

  /** A canvas cannot use CSS custom properties, so a hidden element resolves them for it. */
  #colors(): Colors {
    const { color, backgroundColor, borderTopColor } = getComputedStyle(
      this.renderRoot.querySelector(".colors") ?? this,
    );
    return { wood: color, light: backgroundColor, dark: borderTopColor };
  }
}

// The small script's board has no gestures, so it must not take the name from the full script's.
if (HAS_GESTURES) define("gochess-board", BoardElement);
