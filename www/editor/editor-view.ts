import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { capitalized, counted } from "../common/text.ts";
import { creditFor } from "../designer/rule-sets.ts";
import { rulesMenu } from "../designer/rules-menu.ts";
import { Catalogue } from "../engine/catalogue.ts";
import { credited } from "../engine/credit.ts";
import type { Atoms, Color, Held, Phase } from "../engine/index.ts";
import { describeRules, Game } from "../engine/index.ts";
import { COLORS, phaseName } from "../engine/words.ts";
import { dated } from "../match/match.ts";
import { LEVEL_CHOICES } from "../match/opponents.ts";
import type { Seats } from "../match/seats.ts";
import { against, ONE_SCREEN } from "../match/seats.ts";
import { copyButton, field, menu, numbered, problem } from "../panels/fields.ts";
import type { Markup } from "../panels/parts.ts";
import { button, fieldText, figure, icon, iconButton, segments } from "../panels/parts.ts";
import type { ScreenHost } from "../panels/screen.ts";
import { withStands } from "../panels/stands.ts";
import { t } from "../text/index.ts";
import type { View } from "../view/view.ts";
import type { Editor } from "./editor.ts";
import { canPromote, promotionKinds } from "./fields.ts";

const SIDES = COLORS.map((color) => [color, capitalized(color)] as const);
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
    const choices = numbered(min, max, (number) => `${number} ${atom}`);
    return menu(atom, choices, pile[atom], (number) =>
      editor.pick({ pile: { ...pile, [atom]: number } }),
    );
  };
  const sides = SIDES.map(([side, name]) => [side, `${name} units`] as const);
  return html`${segments("Colour", sides, color, (side) => editor.pick({ color: side }))}
    <div class="palette" role="group" aria-label="Units">
      ${tool("erase", "Erase", icon("bin"))}${codes.map((code) => tool(code, catalogue.nameOf(code), figure(color, catalogue.artOf(code), 32, pile)))}
    </div>
    ${brush === "pile" ? html`<div class="buttons">A pile of ${count("wazirs")}${count("ferzes")}</div>` : nothing}`;
}

/** What a side's pawns may become, where the rules leave that to the position. */
function promotionsView(editor: Editor, color: Color): Markup {
  const { catalogue, diagram, rules, armies } = editor;
  const kinds = canPromote(diagram, color) ? promotionKinds(rules) : [];
  if (kinds.length === 0) return nothing;
  const army = armies[color];
  const label = `${capitalized(color)}’s pawns promote to`;
  const toggle = (code: string): TemplateResult =>
    html`<button aria-pressed=${army.includes(code)} @click=${() => editor.togglePromotion(color, code)}>${figure(color, catalogue.artOf(code), 32)}<span>${catalogue.nameOf(code)}</span></button>`;
  return html`<details class="army-choice">
    <summary>${label} ${army.length > 0 ? catalogue.namesOf(army) : html`<b>nothing</b>`}</summary>
    <div class="palette" role="group" aria-label=${label}>${kinds.map(toggle)}</div>
  </details>`;
}

function verdictView({ verdict, dropsCastling }: Editor): Markup {
  if ("refusal" in verdict) return problem(verdict.refusal.message);
  const { isFinished, leaving } = verdict;
  const notes = [
    isFinished ? "The game is already over in this position." : "This position can be played.",
    leaving > 0 &&
      `These rules have no atoms or piles in chess, so ${counted(leaving, "unit")} will leave the board.`,
    dropsCastling && t("castling-dropped"),
  ];
  return html`<p class="alert ${leaving > 0 ? "urgent" : ""}" role="status">${notes.filter(Boolean).join(" ")}</p>`;
}

export function editorView(host: ScreenHost, editor: Editor, behind: View): TemplateResult {
  const { orientation } = behind;
  const { diagram, rules, level, hands, catalogue } = editor;
  const scene = { ...editor.scene, orientation, coordinates: host.settings.coordinates };
  const phases: Phase[] =
    diagram.phase === "together" ? ["together"] : ["drop", "combine", "chess"];
  const [min = 0, max = 0] = describeRules().options.find(({ key }) => key === "size")?.range ?? [];
  const sizes = numbered(min, max, (size) => `${size}×${size}`);
  const board = html`<gochess-board .scene=${scene} .input=${editor}></gochess-board>`;
  const control = (held: Held, label: string, content: TemplateResult): TemplateResult =>
    html`<button class=${held.count === 0 ? "absent" : ""} data-repeats aria-label=${label} title="${label}. Click to add one, or with Erase to remove one." @click=${() => editor.changeHand(held)}>${content}</button>`;
  const take = (): void => editor.take(behind.cursor.shown);
  const isPossible = !("refusal" in editor.verdict);
  const play = (seats: Seats) => (): void =>
    host.openGame(credited(dated(new Game(rules, editor.text)), creditFor(rules)), seats);

  return html`<div class="editor">
    ${hands ? html`<div class="with-stands">${withStands(board, { hands, catalogue, orientation, control })}</div>` : board}
    <section class="panel" aria-label="Position editor">
      <header><h1>Position editor</h1>${button("Back to the game", () => host.go(), "quiet")}</header>
      ${editor.isResumed ? html`<p class="alert">${icon("hint")}<span>This is the position that you were composing.</span>${button("Take the game’s instead", take)}</p>` : nothing}
      ${palette(editor)}
      <div class="buttons">
        ${rulesMenu(rules, (chosen) => editor.setRules(chosen))}
        ${menu("Board size", sizes, diagram.size, (size) => editor.edit({ size }))}
        <span class="history">
          ${iconButton("undo", "Undo", () => editor.undo(), editor.canUndo)}
          ${iconButton("redo", "Redo", () => editor.redo(), editor.canRedo)}
          ${iconButton("bin", "Clear the board", () => editor.edit({ units: [], hands: [] }))}
        </span>
      </div>
      ${field(
        "To move",
        segments("To move", SIDES, diagram.turn, (turn) => editor.edit({ turn })),
      )}
      ${field(
        "Phase",
        segments(
          "Phase",
          phases.map((phase) => [phase, phaseName(phase, catalogue)]),
          diagram.phase,
          (phase) => editor.edit({ phase }),
        ),
      )}
      ${COLORS.map((color) => promotionsView(editor, color))}
      <div class="copyable">
        <textarea aria-label="Position text" rows="2" spellcheck="false" .value=${live(editor.text)}
          @input=${(event: Event) => editor.setText(fieldText(event), (event as InputEvent).inputType !== "insertFromPaste")}></textarea>${copyButton()}
      </div>
      ${verdictView(editor)}
      <div class="buttons">
        ${button("Play from here", play(ONE_SCREEN), "primary", isPossible)}
        <span class="buttons">${button("…against the computer", play(against(level, diagram.turn)), "", isPossible)}
        ${menu("Level", LEVEL_CHOICES, level, (chosen) => editor.pick({ level: chosen }))}</span>
      </div>
    </section>
  </div>`;
}
