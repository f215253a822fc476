// The list of moves. A game may have tens of thousands, so only those near the cursor are listed.

import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { glyphsIn, scoreIn } from "../common/assessment.ts";
import { wordsOf } from "../common/comment.ts";
import type { Color, Phase } from "../engine/index.ts";
import {
  describeAction,
  lineUpInWords,
  phaseName,
  recordedVerdict,
  verdict,
} from "../engine/words.ts";
import type { Line } from "../match/lines.ts";
import { sharedLength } from "../match/lines.ts";
import type { Step, Variation } from "../match/tree.ts";
import { t } from "../text/index.ts";
import type { View as WholeView } from "../view/view.ts";
import { actionLabel, inputsInWords } from "./action-label.ts";
import type { Markup } from "./parts.ts";
import { button } from "./parts.ts";

type View = Pick<WholeView, "match" | "cursor" | "flagged">;

/** Rows, or actions of a variation, shown on each side of the current one. */
const NEARBY_ROWS = 100;
/** How many actions of other variations are listed. The rest are folded. */
const MAX_VARIATION_ACTIONS = 250;
/** How many variations are listed from one point. */
const MAX_SIBLINGS = 20;
/** A longer comment is cut here, and can be read whole under Names and comments. */
const MAX_COMMENT_LENGTH = 4000;

/** A turn of each side, as the numbers of their actions. Rows are counted afresh in each phase. */
interface Row {
  count: number;
  phase: Phase;
  first: number;
  turns: [left: number[], right: number[]];
}

/** The actions before a variation. They are put together only for a click. */
type LineBefore = () => Line;

/** One rendering of the list. */
interface Listing {
  view: View;
  /** How many more actions of variations it may show. */
  room: number;
}

/** Each side keeps its column: White's is the left in chess, and otherwise that of who begins the phase. */
function rowsOf(history: Line): Row[] {
  const rows: Row[] = [];
  let left: Color = "white";
  for (const [index, { phase, color }] of history.entries()) {
    const number = index + 1;
    let row = rows.at(-1);
    const count = row?.phase === phase ? row.count + 1 : 1;
    if (count === 1) left = phase === "chess" ? "white" : color;
    if (!row || count === 1 || (color === left && row.turns[1].length > 0)) {
      row = { count, phase, first: number, turns: [[], []] };
      rows.push(row);
    }
    row.turns[color === left ? 0 : 1].push(number);
  }
  return rows;
}

/** The glyphs and the score in a comment, to follow their action. */
function assessmentView(comment: string): Markup[] {
  const score = scoreIn(comment);
  const glyphs = glyphsIn(comment).map(
    ({ sign, meaning }) =>
      html`<b class="glyph" role="img" title=${meaning} aria-label=${meaning}>${sign}</b>`,
  );
  return [...glyphs, score ? html`<small class="score">${score}</small>` : nothing];
}

function actionView(
  { cursor }: View,
  step: Step,
  path: LineBefore,
  comment = "",
  isFlagged = false,
): Markup {
  const { played } = step;
  const { catalogue } = cursor;
  const { action } = played;
  const title = inputsInWords(played, catalogue) || describeAction(played, catalogue);
  return html`<button aria-current=${step === cursor.line[cursor.index - 1]} data-action=${action}
    title=${title} @click=${() => cursor.showPath(path())}>
    ${actionLabel(played, catalogue)}${isFlagged ? html`<b class="fault">?</b>` : nothing}${assessmentView(comment)}
  </button>`;
}

/** A comment that stands apart from its action, and so spells out its glyphs and score. */
export function commentView(comment = "", look = "comment"): Markup {
  const meanings = glyphsIn(comment).map(({ meaning }) => meaning);
  const parts = [...meanings, scoreIn(comment), wordsOf(comment)];
  return wordsView(parts.filter(Boolean).join(" · "), look);
}

/** A comment that follows its action in the list. */
function proseView(comment: string | undefined): Markup {
  return comment ? wordsView(wordsOf(comment), "comment") : nothing;
}

function lineUpView(step: Step | undefined): Markup {
  return step ? wordsView(lineUpInWords(step.played), "comment") : nothing;
}

function wordsView(words: string, look: string): Markup {
  const shown =
    words.length > MAX_COMMENT_LENGTH ? `${words.slice(0, MAX_COMMENT_LENGTH)}…` : words;
  return shown ? html`<p class=${look}>${shown}</p>` : nothing;
}

/** Variations by the number of the action that they replace. */
function byNumber(variations: readonly Variation[]): Map<number, Variation[]> {
  return Map.groupBy(variations, ({ at }) => at + 1);
}

/** The variations from one point: those from the cursor's on, as far as there is room. */
function siblingsView(
  listing: Listing,
  lineBefore: LineBefore,
  siblings: readonly Variation[] = [],
): Markup[] {
  const { cursor } = listing.view;
  const current = siblings.findIndex((variation) => cursor.entered.includes(variation));
  const start = Math.max(0, current) - (Math.max(0, current) % MAX_SIBLINGS);
  const listed: Markup[] = [];
  for (const variation of siblings.slice(start, start + MAX_SIBLINGS)) {
    if (listing.room <= 0 && start + listed.length > current) break;
    listed.push(variationView(listing, lineBefore, variation));
  }
  const fold = (folded: readonly Variation[], id: string): Markup => {
    const [first] = folded;
    if (!first) return nothing;
    const open = (): void => cursor.showPath([...lineBefore(), ...first.steps.slice(0, 1)]);
    return html`<div class="variation"><button @click=${open}>${t(id, { count: folded.length })}</button></div>`;
  };
  const earlier = fold(
    siblings.slice(Math.max(0, start - MAX_SIBLINGS), start),
    "moves-earlier-variations",
  );
  return [earlier, ...listed, fold(siblings.slice(start + listed.length), "moves-more-variations")];
}

function variationView(listing: Listing, lineBefore: LineBefore, variation: Variation): Markup {
  const { view } = listing;
  const { at, steps, comments } = variation;
  const { entered, index } = view.cursor;
  const depth = entered.indexOf(variation);
  // In a variation that the cursor has passed through, only the way on is needed.
  const inner = depth < 0 ? undefined : entered[depth + 1];
  const place = depth < 0 ? 0 : (inner?.at ?? index - 1) - at;
  const reach = depth >= 0 && !inner ? NEARBY_ROWS : Math.max(0, Math.min(listing.room, 40));
  const start = Math.max(0, place - reach);
  const end = place + reach + 1;
  const shown = steps.slice(start, end);
  listing.room -= shown.length;

  const byAction = byNumber(variation.variations);
  const upTo = (length: number) => (): Line => [...lineBefore(), ...steps.slice(0, length)];
  const entries = shown.map((step, offset) => {
    const number = start + offset + 1;
    return [
      actionView(view, step, upTo(number), comments[number - 1]),
      lineUpView(step),
      proseView(comments[number - 1]),
      siblingsView(listing, upTo(number - 1), byAction.get(at + number)),
    ];
  });
  return html`<div class="variation" role="group" aria-label=${t("moves-variation")}>${start > 0 ? "…" : ""}${entries}${end < steps.length ? "…" : ""}</div>`;
}

export function movesPanel(view: View): TemplateResult {
  const { match, cursor, flagged } = view;
  const { history, comments } = match;
  const rows = rowsOf(history);
  const byAction = byNumber(match.variations);
  const listing: Listing = { view, room: MAX_VARIATION_ACTIONS };
  const upTo = (length: number) => (): Line => history.slice(0, length);
  const siblingsAt = (number: number): Markup[] =>
    siblingsView(listing, upTo(number - 1), byAction.get(number));
  const action = (number: number): Markup => {
    const step = history[number - 1];
    return step
      ? actionView(view, step, upTo(number), comments[number], flagged.includes(number))
      : nothing;
  };
  const rowView = ({ count, phase, turns }: Row): TemplateResult =>
    html`${count === 1 ? html`<h3>${phaseName(phase, view.match.catalogue)}</h3>` : nothing}
      <div class="row"><span>${count}</span>${turns.map((turn) => html`<div>${turn.map(action)}</div>`)}</div>
      ${turns.flat().map((number) => [lineUpView(history[number - 1]), proseView(comments[number]), siblingsAt(number)])}`;

  const place = Math.min(cursor.index, sharedLength(cursor.line, history) + 1);
  const current = rows.findLastIndex(({ first }) => first <= place);
  const start = Math.max(0, current - NEARBY_ROWS);
  const end = current + NEARBY_ROWS + 1;
  const ending = rows[end] ? [] : siblingsAt(history.length + 1);
  // The rows nearest the cursor have first call on the room for variations.
  const views = [...rows.entries()]
    .slice(start, end)
    .sort(([first], [second]) => Math.abs(first - current) - Math.abs(second - current))
    .map(([index, row]) => [index, rowView(row)] as const)
    .sort(([first], [second]) => first - second);

  const jump = (label: string, row: Row | undefined): Markup =>
    row ? button(label, () => cursor.showInGame(row.first), "quiet") : nothing;
  const { outcome, tags } = match.game;
  const result = outcome ? verdict(outcome, match.catalogue.game) : recordedVerdict(tags);
  const played = cursor.line[cursor.index - 1]?.played;
  const inputs = played && inputsInWords(played, cursor.catalogue);
  return html`<div class="moves">
    ${commentView(comments[0])}
    ${rows.length === 0 ? html`<p class="note">${t("moves-none")}</p>` : nothing}
    ${jump(t("moves-earlier"), rows[start - 1])}
    ${repeat(
      views,
      ([index]) => index,
      ([, row]) => row,
    )}
    ${jump(t("moves-later"), rows[end])}${ending}
    ${result && !rows[end] ? html`<p class="result"><b>${result.headline}</b>${result.reason}</p>` : nothing}
    ${inputs ? html`<p class="inputs">${inputs}</p>` : nothing}
  </div>`;
}

/** Keeps the current action in sight, without scrolling anything but the list. */
export function scrollToCurrent(scroller: Element): void {
  const current = scroller.querySelector('.moves [aria-current="true"]');
  if (!current) return;
  const item = current.getBoundingClientRect();
  const view = scroller.getBoundingClientRect();
  const context = Math.min(70, view.height / 3);
  scroller.scrollTop +=
    Math.max(0, item.bottom + context - view.bottom) - Math.max(0, view.top + context - item.top);
}
