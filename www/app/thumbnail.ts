import { html, type TemplateResult } from "lit";
import "../board/board-element.ts";
import type { Scene } from "../board/scene.ts";

/** A small board, as the picture beside words that say what it is. */
export function thumbnail(scene: Scene): TemplateResult {
  return html`<span class="thumbnail" aria-hidden="true"><gochess-board .scene=${scene}></gochess-board></span>`;
}
