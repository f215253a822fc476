import { html, nothing, type TemplateResult } from "lit";
import type { Played } from "../engine/index.ts";
import type { Session } from "../state/session.ts";
import { isPair } from "../state/session.ts";
import { capitalized, deed, PHASE_NAMES, verdict } from "../state/words.ts";
import type { View } from "./parts.ts";
import { button, figure } from "./parts.ts";

/** Rows shown on each side of the current one. A game may have tens of thousands. */
const NEARBY_ROWS = 250;

interface Entry {
  /** Its place in the game, counted from 1. */
  number: number;
  played: Played;
}

/** A turn of each side. Rows are counted afresh in each phase. */
interface Row {
  count: number;
  first: Entry;
  turns: Entry[][];
}

function rowsOf(history: readonly Played[]): Row[] {
  const rows: Row[] = [];
  history.forEach((played, index) => {
    const [previous, row, entry] = [history[index - 1], rows.at(-1), { number: index + 1, played }];
    const begin = (count: number): number => rows.push({ count, first: entry, turns: [[entry]] });
    if (!row || previous?.phase !== played.phase) begin(1);
    else if (isPair(previous, played)) row.turns.at(-1)?.push(entry);
    else if (row.turns.length === 1) row.turns.push([entry]);
    else begin(row.count + 1);
  });
  return rows;
}

function shortText({ kind, action, moved, placed, captured, check, outcome }: Played): string {
  const mark = outcome?.reason === "checkmate" ? "#" : check ? "+" : "";
  if (moved) return (captured.length > 0 ? action.replace("-", "×") : action) + mark;
  if (kind === "drop")
    return action.slice(1) + (captured.length > 0 ? ` ×${captured.length}` : "") + mark;
  return kind === "combine" ? `= ${placed.map(({ square }) => square).join(" ")}${mark}` : action;
}

function actionView(session: Session, { number, played }: Entry): TemplateResult {
  const { color, moved, placed, action } = played;
  const size = played.kind === "drop" ? 16 : 22;
  const figures = moved
    ? figure(color, moved.code, size)
    : placed.slice(0, 3).map((unit) => figure(color, unit.code, size, unit));
  return html`<button aria-current=${number === session.cursor} data-action=${action}
    title="${capitalized(color)} ${deed(played)} (${action})" @click=${() => session.show(number)}>
    ${figures}<span>${shortText(played)}</span>
  </button>`;
}

function commentView({ comments }: Session, number: number): View {
  return comments[number] ? html`<p class="comment">${comments[number]}</p>` : nothing;
}

function rowView(session: Session, { count, first, turns }: Row): TemplateResult {
  return html`${count === 1 ? html`<h3>${PHASE_NAMES[first.played.phase]}</h3>` : nothing}
    <div class="row">
      <span>${count}</span>
      ${turns.map((turn) => html`<div>${turn.map((entry) => actionView(session, entry))}</div>`)}
    </div>
    ${turns.flat().map(({ number }) => commentView(session, number))}`;
}

export function movesPanel(session: Session): TemplateResult {
  const rows = rowsOf(session.history);
  const current = rows.findLastIndex(({ first }) => first.number <= session.cursor);
  const [start, end] = [Math.max(0, current - NEARBY_ROWS), current + NEARBY_ROWS + 1];
  const jump = (label: string, row: Row | undefined): View =>
    row ? button(label, () => session.show(row.first.number), "quiet") : nothing;
  const { outcome } = session.game;
  const result = outcome && verdict(outcome);
  return html`<div class="moves">
    ${commentView(session, 0)}
    ${rows.length === 0 ? html`<p class="note">Nothing has been played yet.</p>` : nothing}
    ${jump("Earlier actions", rows[start - 1])}
    ${rows.slice(start, end).map((row) => rowView(session, row))}
    ${jump("Later actions", rows[end])}
    ${result ? html`<p class="result"><b>${result.headline}</b>${result.reason}</p>` : nothing}
  </div>`;
}

/** Keeps the current action in sight, without scrolling anything but the list. */
export function scrollToCurrent(scroller: Element): void {
  const current = scroller.querySelector('.moves [aria-current="true"]');
  if (!current) return;
  const [item, view] = [current.getBoundingClientRect(), scroller.getBoundingClientRect()];
  const context = Math.min(70, view.height / 3);
  scroller.scrollTop +=
    Math.max(0, item.bottom + context - view.bottom) - Math.max(0, view.top + context - item.top);
}
