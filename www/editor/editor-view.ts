import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { creditFor } from "../designer/rule-sets.ts";
import { rulesMenu } from "../designer/rules-menu.ts";
import { Catalogue } from "../engine/catalogue.ts";
import { credited } from "../engine/credit.ts";
import type { Atoms, Color, Held, Phase } from "../engine/index.ts";
import { describeRules, Game } from "../engine/index.ts";
import { COLORS, phaseName, sideName } from "../engine/words.ts";
import { dated } from "../match/match.ts";
import { levelChoices } from "../match/opponents.ts";
import type { Seats } from "../match/seats.ts";
import { against, ONE_SCREEN } from "../match/seats.ts";
import { copyButton, field, menu, numbered, problem } from "../panels/fields.ts";
import type { Markup } from "../panels/parts.ts";
import { button, fieldText, figure, icon, iconButton, segments } from "../panels/parts.ts";
import { analysisRoute, type ScreenHost } from "../panels/screen.ts";
import { withStands } from "../panels/stands.ts";
import { messageOf, paragraph, t, tParts } from "../text/index.ts";
import type { View } from "../view/view.ts";
import type { Editor } from "./editor.ts";
import { canPromote, promotionKinds } from "./fields.ts";

const PILE_ATOMS = { min: 2, max: 12 };
const FIRST_CODES = ["K", "W", "F", "P", "N", "B", "R", "Q"];

function palette(editor: Editor): TemplateResult {
  const { color, pile, brush, catalogue } = editor;
  const kinds = [
    ...catalogue.kinds.filter(({ own }) => own),
    ...(catalogue.isShogi ? catalogue : Catalogue.of()).kinds,
  ];
  const first = FIRST_CODES.filter((code) => catalogue.find(code));
  const codes = [...new Set([...first, "pile", ...kinds.map(({ code }) => code)])];
  const tool = (code: string, name: string, picture: TemplateResult): TemplateResult =>
    html`<button aria-pressed=${brush === code} @click=${() => editor.pick({ brush: code })}>${picture}<span>${name}</span></button>`;
  const count = (atom: keyof Atoms): TemplateResult => {
    const other = pile.wazirs + pile.ferzes - pile[atom];
    const min = Math.max(0, PILE_ATOMS.min - other);
    const max = PILE_ATOMS.max - other;
    const choices = numbered(min, max, (count) => t(atom, { count }));
    return menu(t(`editor-pile-${atom}`), choices, pile[atom], (number) =>
      editor.pick({ pile: { ...pile, [atom]: number } }),
    );
  };
  const sides = COLORS.map((side) => [side, t("editor-side-pieces", { side })] as const);
  return html`${segments(t("editor-colour"), sides, color, (side) => editor.pick({ color: side }))}
    <div class="palette" role="group" aria-label=${t("editor-palette")}>
      ${tool("erase", t("editor-erase"), icon("bin"))}${codes.map((code) => tool(code, catalogue.nameOf(code), figure(color, catalogue.artOf(code), 32, pile)))}
    </div>
    ${brush === "pile" ? html`<div class="buttons">${tParts("editor-pile", { wazirs: count("wazirs"), ferzes: count("ferzes") })}</div>` : nothing}`;
}

/** What a side's pawns may become, where the rules leave that to the position. */
function promotionsView(editor: Editor, color: Color): Markup {
  const { catalogue, diagram, rules, armies } = editor;
  const kinds = canPromote(diagram, color) ? promotionKinds(rules) : [];
  if (kinds.length === 0) return nothing;
  const army = armies[color];
  const label = t("editor-promotion-choices", { side: color });
  const summary =
    army.length > 0
      ? t("editor-promotes", { side: color, pieces: catalogue.namesOf(army) })
      : html`<b>${t("editor-promotes-nothing", { side: color })}</b>`;
  const toggle = (code: string): TemplateResult =>
    html`<button aria-pressed=${army.includes(code)} @click=${() => editor.togglePromotion(color, code)}>${figure(color, catalogue.artOf(code), 32)}<span>${catalogue.nameOf(code)}</span></button>`;
  return html`<details class="army-choice">
    <summary>${summary}</summary>
    <div class="palette" role="group" aria-label=${label}>${kinds.map(toggle)}</div>
  </details>`;
}

function verdictView({ verdict, dropsCastling, catalogue }: Editor): Markup {
  if ("refusal" in verdict) return problem(messageOf(verdict.refusal, catalogue));
  const { isFinished, leaving } = verdict;
  const notes = [
    t(isFinished ? "editor-finished" : "editor-playable"),
    leaving > 0 && t("editor-leaving", { count: leaving, game: catalogue.game }),
    dropsCastling && t("castling-dropped"),
  ];
  return html`<p class="alert ${leaving > 0 ? "urgent" : ""}" role="status">${paragraph(...notes)}</p>`;
}

export function editorView(host: ScreenHost, editor: Editor, behind: View): TemplateResult {
  const { orientation } = behind;
  const { diagram, rules, level, hands, catalogue } = editor;
  const scene = { ...editor.scene, orientation, coordinates: host.settings.coordinates };
  const phases: Phase[] =
    diagram.phase === "together" ? ["together"] : ["drop", "combine", "chess"];
  const [min = 0, max = 0] = describeRules().options.find(({ key }) => key === "size")?.range ?? [];
  const sizes = numbered(min, max, (size) => `${size}×${size}`);
  const sides = COLORS.map((color) => [color, sideName(color)] as const);
  const board = html`<gochess-board .scene=${scene} .input=${editor}></gochess-board>`;
  const control = (held: Held, label: string, content: TemplateResult): TemplateResult =>
    html`<button class=${held.count === 0 ? "absent" : ""} data-repeats aria-label=${label} title=${t("editor-hand-hint", { label })} @click=${() => editor.changeHand(held)}>${content}</button>`;
  const take = (): void => editor.take(behind.cursor.shown);
  const isPossible = !("refusal" in editor.verdict);
  const play = (seats: Seats) => (): void =>
    host.openGame(credited(dated(new Game(rules, editor.text)), creditFor(rules)), seats);
  const analyse = (): void => host.go(analysisRoute(new Game(rules, editor.text).link()));

  return html`<div class="editor">
    ${hands ? html`<div class="with-stands">${withStands(board, { hands, catalogue, orientation, control })}</div>` : board}
    <section class="panel" aria-label=${t("editor-title")}>
      <header><h1>${t("editor-title")}</h1>${button(t(host.hasGame ? "back-to-game" : "button-back"), () => host.go(), "quiet")}</header>
      ${editor.isResumed ? html`<p class="alert">${icon("hint")}<span>${t("editor-resumed")}</span>${button(t("editor-take"), take)}</p>` : nothing}
      ${palette(editor)}
      <div class="buttons">
        ${rulesMenu(rules, (chosen) => editor.setRules(chosen))}
        ${menu(t("editor-size"), sizes, diagram.size, (size) => editor.edit({ size }))}
        <span class="history">
          ${iconButton("undo", t("editor-undo"), () => editor.undo(), editor.canUndo)}
          ${iconButton("redo", t("editor-redo"), () => editor.redo(), editor.canRedo)}
          ${iconButton("bin", t("editor-clear"), () => editor.edit({ units: [], hands: [] }))}
        </span>
      </div>
      ${field(
        t("editor-turn"),
        segments(t("editor-turn"), sides, diagram.turn, (turn) => editor.edit({ turn })),
      )}
      ${field(
        t("editor-phase"),
        segments(
          t("editor-phase"),
          phases.map((phase) => [phase, phaseName(phase, catalogue)]),
          diagram.phase,
          (phase) => editor.edit({ phase }),
        ),
      )}
      ${COLORS.map((color) => promotionsView(editor, color))}
      <div class="copyable">
        <textarea aria-label=${t("editor-text")} translate="no" rows="2" spellcheck="false" .value=${live(editor.text)}
          @input=${(event: Event) => editor.setText(fieldText(event), (event as InputEvent).inputType !== "insertFromPaste")}></textarea>${copyButton()}
      </div>
      <footer>
        ${verdictView(editor)}
        <div class="buttons">
          ${button(t("editor-play"), play(ONE_SCREEN), "primary", isPossible)}
          ${button(t("analysis-open"), analyse, "", isPossible)}
          <span class="buttons">${button(t("editor-play-computer"), play(against(level, diagram.turn)), "", isPossible)}
          ${menu(t("editor-level"), levelChoices(), level, (chosen) => editor.pick({ level: chosen }))}</span>
        </div>
      </footer>
    </section>
  </div>`;
}
