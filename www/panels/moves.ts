import { html, nothing, type TemplateResult } from "lit";
import type { Phase, Played, Variation } from "../engine/index.ts";
import type { Line } from "../state/lines.ts";
import { sharedLength } from "../state/lines.ts";
import { isPair } from "../state/session.ts";
import type { Table } from "../state/table.ts";
import { capitalized, deed, nameOf, PHASE_NAMES, verdict } from "../state/words.ts";
import type { View } from "./parts.ts";
import { button, figure } from "./parts.ts";

/** Rows, or actions of a variation, shown on each side of the current one. A game may have tens of thousands. */
const NEARBY_ROWS = 250;

/** A turn of each side, as the numbers of their actions. Rows are counted afresh in each phase. */
interface Row {
  count: number;
  phase: Phase;
  first: number;
  turns: number[][];
}

function rowsOf(history: Line): Row[] {
  const rows: Row[] = [];
  history.forEach((played, index) => {
    const [previous, row, number] = [history[index - 1], rows.at(-1), index + 1];
    const begin = (count: number): number =>
      rows.push({ count, phase: played.phase, first: number, turns: [[number]] });
    if (!row || previous?.phase !== played.phase) begin(1);
    else if (isPair(previous, played)) row.turns.at(-1)?.push(number);
    else if (row.turns.length === 1) row.turns.push([number]);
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

/** `line` is any line that has the action as its `number`th. */
function actionView({ session, flagged }: Table, line: Line, number: number): View {
  const played = line[number - 1];
  if (!played) return nothing;
  const { color, moved, placed, action } = played;
  const size = played.kind === "drop" ? 16 : 22;
  const figures = moved
    ? figure(color, moved.code, size)
    : placed.slice(0, 3).map((unit) => figure(color, unit.code, size, unit));
  const isFlagged = line === session.history && flagged.includes(number);
  return html`<button aria-current=${played === session.line[session.cursor - 1]} data-action=${action}
    title="${capitalized(color)} ${deed(played)} (${action})" @click=${() => session.showPath(line.slice(0, number))}>
    <span class="unseen">${capitalized(color)}${moved ? ` ${nameOf(moved.code)}` : ""}</span>
    ${figures}<span>${shortText(played)}</span>${isFlagged ? html`<b class="fault">?</b>` : nothing}
  </button>`;
}

function commentView(comment: string | undefined): View {
  return comment ? html`<p class="comment">${comment}</p>` : nothing;
}

/** The variations of `parent` that replace its `number`th action. */
function variationsView(
  table: Table,
  parent: Line,
  variations: readonly Variation[],
  number: number,
): View[] {
  return variations
    .filter(({ at }) => at === number - 1)
    .map(({ at, actions, comments, variations: nested }) => {
      const line = [...parent.slice(0, at), ...actions];
      const { session } = table;
      const reached = Math.max(0, Math.min(session.cursor, sharedLength(session.line, line)) - at);
      const [start, end] = [Math.max(0, reached - NEARBY_ROWS), reached + NEARBY_ROWS];
      const entries = [...actions.keys()]
        .slice(start, end)
        .map((index) => [
          actionView(table, line, at + index + 1),
          commentView(comments[index]),
          variationsView(table, line, nested, at + index + 1),
        ]);
      return html`<div class="variation" role="group" aria-label="Variation">${start > 0 ? "…" : ""}${entries}${end < actions.length ? "…" : ""}</div>`;
    });
}

function rowView(table: Table, { count, phase, turns }: Row): TemplateResult {
  const { history, comments, variations } = table.session;
  return html`${count === 1 ? html`<h3>${PHASE_NAMES[phase]}</h3>` : nothing}
    <div class="row">
      <span>${count}</span>
      ${turns.map((turn) => html`<div>${turn.map((number) => actionView(table, history, number))}</div>`)}
    </div>
    ${turns.flat().map((number) => [commentView(comments[number]), variationsView(table, history, variations, number)])}`;
}

export function movesPanel(table: Table): TemplateResult {
  const { session } = table;
  const { history } = session;
  const rows = rowsOf(history);
  const place = Math.min(session.cursor, sharedLength(session.line, history) + 1);
  const current = rows.findLastIndex(({ first }) => first <= place);
  const [start, end] = [Math.max(0, current - NEARBY_ROWS), current + NEARBY_ROWS + 1];
  const jump = (label: string, row: Row | undefined): View =>
    row ? button(label, () => session.showInGame(row.first), "quiet") : nothing;
  const { outcome } = session.game;
  const result = outcome && verdict(outcome);
  return html`<div class="moves">
    ${commentView(session.comments[0])}
    ${rows.length === 0 ? html`<p class="note">Nothing has been played yet.</p>` : nothing}
    ${jump("Earlier actions", rows[start - 1])}
    ${rows.slice(start, end).map((row) => rowView(table, row))}
    ${rows[end] ? jump("Later actions", rows[end]) : variationsView(table, history, session.variations, history.length + 1)}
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
