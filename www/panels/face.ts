import { html, svg, type TemplateResult } from "lit";
import { type Feature, faceOf } from "../art/faces.ts";

function featureView([path, color, width]: Feature): TemplateResult {
  return width
    ? svg`<path d=${path} fill="none" stroke=${color} stroke-width=${width} />`
    : svg`<path d=${path} fill=${color} />`;
}

/** The face of one of the computer's levels. Its name always stands beside it. */
export function face(level: number): TemplateResult {
  return html`<svg class="portrait" viewBox="0 0 64 64" stroke-linecap="round" stroke-linejoin="round" aria-hidden="true">${faceOf(level).map(featureView)}</svg>`;
}
