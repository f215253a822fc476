/** Reports an element's width in device pixels, through resizing, zooming and changes of screen. */
export function watchPixels(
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
