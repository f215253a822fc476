import { html, svg, type TemplateResult } from "lit";
import type { PathStyle } from "../art/pen.ts";
import type { CatalogueEntry } from "../engine/index.ts";
import { LAYER_STYLES, type Layer, legendOf, moveShapes } from "../picture/move-shapes.ts";

function layerView([name, path]: Layer): TemplateResult {
  const { fill = "none", stroke = "none", width = 0 }: PathStyle = LAYER_STYLES[name];
  return svg`<path class=${name} d=${path} fill=${fill} stroke=${stroke} stroke-width=${width} />`;
}

/** A kind's moves, drawn from the engine's paths. Forward is up. */
export function moveDiagram({
  paths,
  description,
}: Pick<CatalogueEntry, "paths" | "description">): TemplateResult {
  const { side, layers, range } = moveShapes(paths);
  return html`<svg class="diagram" viewBox="${-side / 2} ${-side / 2} ${side} ${side}" role="img" aria-label=${description}>
    ${layers.map(layerView)}${svg`<text y="0.45">${range}</text>`}
  </svg>`;
}

/** Explains the marks that the diagrams of these kinds have. */
export function diagramLegend(kinds: readonly Pick<CatalogueEntry, "paths">[]): TemplateResult {
  const key = ([layer, meaning]: [Layer, string]): TemplateResult =>
    html`<span><svg class="diagram" viewBox="-0.6 -0.6 1.2 1.2" aria-hidden="true">${layerView(layer)}</svg>${meaning}</span>`;
  return html`<p class="legend">${legendOf(kinds.flatMap(({ paths }) => paths)).map(key)}</p>`;
}
