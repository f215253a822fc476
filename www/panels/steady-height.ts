const PROPERTY = "--steady-height";

/**
 * Tells an element, as a CSS variable, the greatest height that it has had. The prompt's words
 * change with every turn, and on a small screen the board would otherwise grow and shrink with them.
 */
export class SteadyHeight {
  #element: HTMLElement | null = null;
  #occasion = "";
  #width = 0;
  #observer = new ResizeObserver(() => requestAnimationFrame(() => this.#measure()));

  /** It begins anew for another element, occasion or width. */
  watch(element: HTMLElement | null, occasion: string): void {
    if (element === this.#element && occasion === this.#occasion) return;
    this.#element = element;
    this.#occasion = occasion;
    this.#observer.disconnect();
    if (!element) return;
    element.style.removeProperty(PROPERTY);
    this.#observer.observe(element);
  }

  #measure(): void {
    const element = this.#element;
    if (!element) return;
    if (element.offsetWidth !== this.#width) element.style.removeProperty(PROPERTY);
    this.#width = element.offsetWidth;
    element.style.setProperty(PROPERTY, `${element.offsetHeight}px`);
  }
}
