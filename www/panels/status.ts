import { html, nothing, type TemplateResult } from "lit";
import { capitalized, counted } from "../common/text.ts";
import type { Color, Phase, Unit } from "../engine/index.ts";
import { describeAction, phaseName } from "../engine/words.ts";
import { aboutLevel } from "../match/opponents.ts";
import { isComputer, opponentIn, type Seat } from "../match/seats.ts";
import type { Cursor } from "../view/cursor.ts";
import { alertsOf, countdownOf, lastTurnInWords, promptOf } from "../view/prompt.ts";
import type { View } from "../view/view.ts";
import { commentView } from "./moves.ts";
import type { IconName, Markup } from "./parts.ts";
import { atomCount, button, figure, icon } from "./parts.ts";
import { turnButtons } from "./turn-buttons.ts";

export function phasesPanel({ cursor: { state, catalogue } }: View): TemplateResult {
  const step = (phase: Phase): TemplateResult =>
    html`<li aria-current=${phase === state.phase ? "step" : nothing}>${phaseName(phase, catalogue)}</li>`;
  return html`<div class="phases"><ol>${state.phases.map(step)}</ol><span class="countdown">${countdownOf(state)}</span></div>`;
}

function nameplate(seat: Seat, who: string): TemplateResult {
  if (!isComputer(seat)) return html`<b>${who}</b>`;
  const { level, style } = opponentIn(seat);
  const rank = style === "classic" ? `Level ${level}` : `${capitalized(style)} ${level}`;
  return html`<b>${aboutLevel(level).name}</b> <small>${rank}</small>`;
}

/** A side's material, or its territory while that counts, and its captures. */
function materialView({ shown, state, catalogue }: Cursor, color: Color): TemplateResult {
  const own = (units: readonly Unit[]): Unit[] => units.filter((unit) => unit.color === color);
  const held = state.hands?.filter((item) => item.color === color) ?? [];
  const worths = [...own(state.units), ...held].map(
    (item) => (catalogue.find(item.code)?.worthHere ?? 0) * ("count" in item ? item.count : 1),
  );
  const material = worths.reduce((sum, worth) => sum + worth, 0).toFixed(1);
  const points = own(state.territory).length;
  const captures = shown.captures(color);
  const item = (name: IconName, number: string | number, words: string): TemplateResult =>
    html`<span role="img" title=${words} aria-label=${words}>${icon(name)}${number}</span>`;
  return html`<span class="material">
    ${state.territory.length > 0 ? item("territory", points, `${counted(points, "point")} of territory`) : item("tower", material, `Material ${material}`)}
    ${item("captured", captures, counted(captures, "capture"))}
  </span>`;
}

export function playersPanel(view: View): TemplateResult {
  const { state } = view.cursor;
  const { editPlayers } = view.pageActions;
  const player = (color: Color): TemplateResult => {
    const side = state[color];
    const who = view.match.nameOf(color);
    const name = nameplate(view.match.seats[color], who);
    const holdings = `${counted(side.wazirs, "wazir")} and ${counted(side.ferzes, "ferz", "ferzes")}`;
    return html`<div class="player ${color}" aria-current=${color === state.turn && !state.outcome}>
      ${side.king ? figure(color, view.match.catalogue.artOf("K"), 26) : html`<i class="stone"></i>`}
      ${editPlayers ? html`<button class="name" title="${who}: change the name, or who plays" @click=${editPlayers}>${name}</button>` : html`<span class="name" title=${who}>${name}</span>`}
      <span class="holdings">
        <span class="cost" role="img" title=${holdings} aria-label=${holdings}>${atomCount("W", side.wazirs)}${atomCount("F", side.ferzes)}</span>
        ${materialView(view.cursor, color)}
      </span>
    </div>`;
  };
  return html`<div class="players">${player("white")}${player("black")}</div>`;
}

export function statusPanel(view: View): TemplateResult {
  const { headline, task } = promptOf(view);
  const { hint } = view.adviser;
  const { comment } = view.cursor;
  return html`<section class="status">
    <div role="status"><h2>${headline}</h2><p class="task">${task}</p>${commentView(comment, "aside")}</div>
    ${view.isPlayable && view.players.allowsAdvice ? button(hint === "thinking" ? "Thinking…" : "Hint", () => view.adviser.askForHint(), "quiet", hint !== "thinking") : nothing}
    ${alertsOf(view).map(({ text, urgent }) => html`<p class="alert ${urgent ? "urgent" : ""}">${icon(urgent ? "warning" : "hint")}${view.match.catalogue.worded(text)}</p>`)}
    ${typeof hint === "object" ? html`<p class="alert hint">${icon("hint")}<span>The computer would have ${describeAction(hint, view.match.catalogue)}.</span>${button("Play it", () => view.play(hint.action))}</p>` : nothing}
    ${thinkingBar(view)}
    <p class="note recap">${recapOf(view)}</p>
    <div class="buttons">${view.input.previewed ? confirmButton(view) : turnButtons(view)}</div>
  </section>`;
}

/** Shows the search's progress, but not what the computer is about to play. */
function thinkingBar({ adviser, players, cursor }: View): Markup {
  const progress = adviser.progress ?? (cursor.isAtEnd ? players.autopilot.progress : undefined);
  if (!progress) return nothing;
  const percent = Math.round(100 * progress.spent);
  return html`<div class="thinking" role="progressbar" aria-label="Thinking" aria-valuenow=${percent}>
    <span>Depth ${progress.advice.depth}</span><i .style=${`width: ${percent}%`}></i>
  </div>`;
}

function recapOf({ input, cursor, readOnly }: View): string {
  if (input.previewed) return "Pinch the board to zoom in.";
  return cursor.isAtEnd && !readOnly ? lastTurnInWords(cursor) : "";
}

/** A second way to confirm a finger's preview, as the same small square is hard to hit twice. */
export function confirmButton(view: View): Markup {
  const { previewed, hovered } = view.input;
  if (!previewed) return nothing;
  return html`<span class="confirm">${button(`Play ${hovered}`, () => view.play(previewed), "primary")}${button("Cancel", () => view.input.back(), "quiet")}</span>`;
}
