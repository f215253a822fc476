import { html, nothing, type TemplateResult } from "lit";
import type { Color, Phase } from "../engine/index.ts";
import { alertsOf, countdownOf, lastTurnInWords, promptOf } from "../state/prompt.ts";
import { playerName } from "../state/seats.ts";
import type { Table } from "../state/table.ts";
import { COLORS, capitalized, counted, deed, PHASE_NAMES } from "../state/words.ts";
import type { View } from "./parts.ts";
import { atomCount, button, figure, icon } from "./parts.ts";

const PHASES: readonly Phase[] = ["drop", "combine", "chess"];

export function phasesPanel({ session: { state } }: Table): TemplateResult {
  const phases = state.phase === "together" ? [state.phase] : PHASES;
  const step = (phase: Phase): TemplateResult =>
    html`<li aria-current=${phase === state.phase ? "step" : nothing}>${PHASE_NAMES[phase]}</li>`;
  return html`<div class="phases"><ol>${phases.map(step)}</ol><span class="countdown">${countdownOf(state)}</span></div>`;
}

export function playersPanel(table: Table): TemplateResult {
  const { state, game } = table.session;
  const { tags } = game;
  const player = (color: Color): TemplateResult => {
    const [side, who] = [state[color], playerName(color, table.seats, tags)];
    const holdings = `${counted(side.wazirs, "wazir")} and ${counted(side.ferzes, "ferz", "ferzes")}`;
    return html`<div class="player ${color}" aria-current=${color === state.turn && !state.outcome}>
      ${side.king ? figure(color, "K", 26) : html`<i class="stone"></i>`}
      <b title=${who}>${who}</b>
      <span class="cost" role="img" title=${holdings} aria-label=${holdings}>${atomCount("W", side.wazirs)}${atomCount("F", side.ferzes)}</span>
    </div>`;
  };
  return html`<div class="players">${player("white")}${player("black")}</div>`;
}

export function statusPanel(table: Table): TemplateResult {
  const { headline, task } = promptOf(table);
  const [{ hint }, { comment }] = [table.adviser, table.session];
  return html`<section class="status">
    <div role="status"><h2>${headline}</h2><p class="task">${task}</p>${comment ? html`<p class="aside">${comment}</p>` : nothing}</div>
    ${table.isPlayable ? button(hint === "thinking" ? "Thinking…" : "Hint", () => table.adviser.askForHint(), "quiet", hint !== "thinking") : nothing}
    ${alertsOf(table).map(({ text, urgent }) => html`<p class="alert ${urgent ? "urgent" : ""}">${icon(urgent ? "warning" : "hint")}${text}</p>`)}
    ${typeof hint === "object" ? html`<p class="alert hint">${icon("hint")}<span>The computer would have ${deed(hint)}.</span>${button("Play it", () => table.play(hint.action))}</p>` : nothing}
    <p class="note recap">${recapOf(table)}</p>
    <div class="buttons">${table.hand.previewed ? confirmButton(table) : turnButtons(table)}</div>
  </section>`;
}

function recapOf({ hand, session, readOnly }: Table): string {
  if (hand.previewed) return "Pinch the board to zoom in.";
  return session.isLive && !readOnly ? lastTurnInWords(session) : "";
}

/** A second way to confirm a finger's preview, as the same small square is hard to hit twice. */
export function confirmButton(table: Table): View {
  const { previewed, hovered } = table.hand;
  if (!previewed) return nothing;
  return html`<span class="confirm">${button(`Play ${hovered}`, () => table.play(previewed), "primary")}${button("Cancel", () => table.hand.back(), "quiet")}</span>`;
}

/** What follows a finished game. */
export function afterButtons({ offers: { rematch, review } }: Table): View[] {
  return [
    rematch ? button("Rematch", rematch, "primary") : nothing,
    review ? button("Review", review) : nothing,
  ];
}

function turnButtons(table: Table): View[] {
  const { session, autopilot } = table;
  const { state } = session;
  if (table.readOnly) return [];
  if (!session.isLive) {
    return [
      // A finished game is there to be read, and one in progress to be returned to.
      session.game.outcome && !session.isAside
        ? button("Next", () => session.show(session.cursor + 1), "primary")
        : button("Back to the game", () => session.showLatest(), "primary"),
      button("Play from here", () => table.playOnFromHere()),
      state.canPass ? button("Pass", () => table.pass(), "quiet") : nothing,
      session.isAside ? button("Delete variation", () => session.prune(), "quiet") : nothing,
    ];
  }
  if (state.outcome) return table.showsResult ? [] : afterButtons(table);
  if (!table.hasHuman)
    return [
      button(autopilot.paused ? "Resume" : "Pause", () => autopilot.setPaused(!autopilot.paused)),
    ];

  const { turn, phase } = state;
  const takeBacks = COLORS.filter((color) => autopilot.standIns[color]).map((color) =>
    button(
      `Let ${capitalized(color)} play again`,
      () => autopilot.handOver(color, undefined),
      "quiet",
    ),
  );
  if (autopilot.plays(turn)) return takeBacks;

  const isBeforeChess = phase === "drop" || phase === "combine";
  const isMidPair = state.stone === "second" || state.stone === "second-home";
  const endsPhase =
    isBeforeChess &&
    !isMidPair &&
    session.lastTurn[0]?.kind === "pass" &&
    session.lastTurn[0].phase === phase;
  const passLabel = isMidPair
    ? "Skip this stone"
    : !endsPhase
      ? "Pass"
      : phase === "drop"
        ? "Pass, and end the drops"
        : "Pass, and begin chess";
  const mayFinish =
    isBeforeChess &&
    !isMidPair &&
    !endsPhase &&
    !state.passRisk &&
    (phase === "combine" || state.stonesLeft === null);
  const handOver = (task: "pass" | "play", phases: readonly Phase[]) => (): void =>
    autopilot.handOver(turn, { task, phases });
  return [
    state.canCombine
      ? html`<button class="button opener" @click=${() => table.set({ tab: "pieces", showsSheet: true })}>Pieces</button>`
      : nothing,
    state.canPass ? button(passLabel, () => table.pass()) : nothing,
    mayFinish ? button("Keep passing", handOver("pass", [phase])) : nothing,
    isBeforeChess ? button("Do this phase for me", handOver("play", [phase]), "quiet") : nothing,
    ...takeBacks,
  ];
}
