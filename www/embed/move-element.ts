import { css, html, LitElement, type TemplateResult } from "lit";
import type { EmbedElement } from "./element.ts";

/** `<go-chess-move>`: words in the host's prose that show a position on one of its boards. */
export class MoveElement extends LitElement {
  static override styles = css`
    button {
      padding: 0;
      border: 0;
      background: none;
      color: var(--gochess-accent, inherit);
      font: inherit;
      text-decoration: underline dotted;
      cursor: pointer;
    }
  `;

  override render(): TemplateResult {
    return html`<button type="button" part="button" @click=${() => this.#show()}><slot></slot></button>`;
  }

  /** The board that `for` names, or else the last one before these words, or else the first. */
  get #board(): EmbedElement | undefined {
    const root = this.getRootNode() as ParentNode;
    const boards = [...root.querySelectorAll<EmbedElement>("go-chess")];
    const id = this.getAttribute("for");
    if (id !== null) return boards.find((board) => board.id === id);
    const isBefore = (board: Node): boolean =>
      (this.compareDocumentPosition(board) & Node.DOCUMENT_POSITION_PRECEDING) !== 0;
    const games = boards.filter((board) => board.hasGame);
    return games.findLast(isBefore) ?? games[0];
  }

  async #show(): Promise<void> {
    const board = this.#board;
    if (!board) {
      console.error("goChess: there is no board for", this);
      return;
    }
    const step = this.getAttribute("step") ?? this.textContent;
    await board.show(step, this.getAttribute("chapter") ?? undefined);
    board.scrollIntoView({ block: "nearest" });
  }
}
