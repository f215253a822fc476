import { html, nothing, type TemplateResult } from "lit";
import type { Table } from "../state/table.ts";
import { opposite } from "../state/words.ts";
import type { View } from "./parts.ts";
import { iconButton } from "./parts.ts";

export function controlsPanel(table: Table): TemplateResult {
  const { session } = table;
  const { cursor, history, isLive } = session;
  const show = (wanted: number) => (): void => session.show(wanted);
  return html`<div class="controls">
    ${iconButton("first", "Go to the start", show(0), cursor > 0)}
    ${iconButton("previous", "Step back", show(cursor - 1), cursor > 0)}
    ${iconButton("next", "Step forward", show(cursor + 1), !isLive)}
    ${iconButton("last", "Go to the end", show(history.length), !isLive)}
    ${iconButton("flip", "Flip the board", () => table.set({ orientation: opposite(table.orientation) }))}
    ${
      table.readOnly
        ? nothing
        : html`<hr>
      ${iconButton("undo", "Undo", () => table.undo(), table.canUndo)}
      ${iconButton("redo", "Redo", () => table.redo(), session.canRedo)}
      ${iconButton("draw", "Offer a draw", () => table.offerDraw(), table.isPlayable)}
      ${iconButton("flag", "Resign", () => table.resign(), table.isPlayable)}`
    }
  </div>`;
}

export function isTyping(event: Event): boolean {
  const [target] = event.composedPath();
  return target instanceof Element && target.matches("input, textarea, select");
}

/** The arrow keys step through the game, and Escape lets go. Returns whether the key was used. */
export function handleKey(table: Table, event: KeyboardEvent): boolean {
  const { session } = table;
  if (isTyping(event) || event.altKey || event.ctrlKey || event.metaKey) return false;
  const cursors: Record<string, number> = {
    ArrowLeft: session.cursor - 1,
    ArrowRight: session.cursor + 1,
    Home: 0,
    End: Infinity,
  };
  const cursor = cursors[event.key];
  if (cursor !== undefined) session.show(cursor);
  else if (event.key === "Escape") {
    table.set({ question: undefined, inspected: undefined });
    table.hand.back();
  } else return false;
  event.preventDefault();
  return true;
}

/** A lead of this many hundredths of a pawn fills about three quarters of the bar. */
const CLEAR_LEAD = 500;

export function evaluationPanel({ adviser, session }: Table): View {
  if (!adviser.evaluating || session.state.outcome) return nothing;
  const { score, mate, line } = adviser.evaluation ?? { score: 0, mate: null, line: [] };
  const share = mate === null ? 1 / (1 + Math.exp(-score / CLEAR_LEAD)) : Number(score > 0);
  const figure = mate === null ? `${score > 0 ? "+" : ""}${(score / 100).toFixed(1)}` : `#${mate}`;
  return html`<div class="evaluation">
    <div class="bar" role="img" aria-label="White’s share: ${Math.round(share * 100)}%"><i .style=${`width: ${share * 100}%`}></i></div>
    <b>${adviser.evaluation ? figure : ""}</b><span title=${line.join(" ")}>${line.join("  ") || "…"}</span>
  </div>`;
}
