import { html, nothing, type TemplateResult } from "lit";
import type { Played } from "../engine/index.ts";
import type { Session } from "../state/session.ts";
import { isPair } from "../state/session.ts";
import { capitalized, deed, PHASE_NAMES, verdict } from "../state/words.ts";
import { figure } from "./parts.ts";

/** Actions by their number, counted from 1. */
type Turn = { number: number; played: Played }[];

/** Each row holds a turn of each side, and a new phase begins a new row. */
function rowsOf(history: readonly Played[]): Turn[][] {
  const rows: Turn[][] = [];
  history.forEach((played, index) => {
    const [previous, row, entry] = [history[index - 1], rows.at(-1), { number: index + 1, played }];
    if (!previous || !row || previous.phase !== played.phase) rows.push([[entry]]);
    else if (isPair(previous, played)) row.at(-1)?.push(entry);
    else if (row.length === 1) row.push([entry]);
    else rows.push([[entry]]);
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

export function movesPanel(session: Session): TemplateResult {
  const { history, comments, cursor } = session;
  const { outcome } = session.game;
  const comment = (number: number): unknown =>
    comments[number] ? html`<p class="comment">${comments[number]}</p>` : nothing;

  const action = ({ number, played }: Turn[number]): TemplateResult => {
    const { color, moved, placed } = played;
    const figures = moved
      ? figure(color, moved.code, 22)
      : placed
          .slice(0, 3)
          .map((unit) => figure(color, unit.code, played.kind === "drop" ? 16 : 22, unit));
    return html`<button aria-current=${number === cursor} data-action=${played.action} title="${capitalized(color)} ${deed(played)} (${played.action})"
      @click=${() => session.show(number)}>${figures}<span>${shortText(played)}</span></button>`;
  };
  let [phase, count] = ["", 0];
  const row = (turns: Turn[]): TemplateResult => {
    const begins = turns[0]?.[0]?.played.phase ?? "drop";
    const isNew = begins !== phase;
    [phase, count] = [begins, isNew ? 1 : count + 1];
    return html`${isNew ? html`<h3>${PHASE_NAMES[begins]}</h3>` : nothing}
      <div class="row"><span>${count}</span>${turns.map((turn) => html`<div class=${turn[0]?.played.color ?? ""}>${turn.map(action)}</div>`)}</div>
      ${turns.flat().map(({ number }) => comment(number))}`;
  };
  const result = outcome && verdict(outcome);
  return html`<div class="moves">
    ${comment(0)}${history.length === 0 ? html`<p class="note">Nothing has been played yet.</p>` : rowsOf(history).map(row)}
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
