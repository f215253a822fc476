import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Atoms, Phase } from "../engine/index.ts";
import { catalogue, describeRules, Game } from "../engine/index.ts";
import { button, fieldText, figure, icon, segments } from "../panels/parts.ts";
import { against, LEVELS, ONE_SCREEN, type Seats } from "../state/seats.ts";
import { COLORS, capitalized, nameOf, PHASE_NAMES } from "../state/words.ts";
import type { App } from "./app.ts";
import { dated } from "./app.ts";
import type { Editor } from "./editor.ts";
import { copyButton, field, problem, rulesMenu } from "./fields.ts";
import { CASTLING_NOTE } from "./files.ts";

const SIDES = COLORS.map((color) => [color, capitalized(color)] as const);
const PILE_ATOMS = { least: 2, most: 12 };

let everyCode: string[] | undefined;

function palette(editor: Editor): TemplateResult {
  const { color, pile, brush } = editor;
  everyCode ??= [
    "K",
    ...catalogue()
      .map(({ code }) => code)
      .filter((code) => code !== "K"),
    "pile",
  ];
  const tool = (code: string, name: string, picture: TemplateResult): TemplateResult =>
    html`<button title=${name} aria-label=${name} aria-pressed=${brush === code} @click=${() => editor.pick({ brush: code })}>${picture}</button>`;
  const count = (atom: keyof Atoms): TemplateResult => {
    const other = pile.wazirs + pile.ferzes - pile[atom];
    const [least, most] = [Math.max(0, PILE_ATOMS.least - other), PILE_ATOMS.most - other];
    const set = (event: Event): void =>
      editor.pick({
        pile: {
          ...pile,
          [atom]: Math.min(most, Math.max(least, Math.round(Number(fieldText(event))))),
        },
      });
    return html`<label><input type="number" min=${least} max=${most} .value=${live(String(pile[atom]))} @change=${set}> ${atom}</label>`;
  };
  return html`
    ${segments(
      "Colour",
      SIDES.map(([side, name]) => [side, `${name} units`]),
      color,
      (side) => editor.pick({ color: side }),
    )}
    <div class="palette">
      ${everyCode.map((code) => tool(code, nameOf(code), figure(color, code, 34, pile)))}${tool("erase", "Erase", icon("bin"))}
    </div>
    ${brush === "pile" ? html`<div class="buttons">A pile of ${count("wazirs")}${count("ferzes")}</div>` : nothing}`;
}

export function editorView(app: App, editor: Editor): TemplateResult {
  const { diagram, refusal, rules } = editor;
  const scene = {
    ...editor.scene,
    orientation: app.table.orientation,
    coordinates: app.settings.coordinates,
  };
  const phases: Phase[] =
    diagram.phase === "together" ? ["together"] : ["drop", "combine", "chess"];
  const [least, most] = describeRules().options.find(({ key }) => key === "size")?.range ?? [];
  const play = (seats: Seats) => (): void =>
    app.openGame(
      dated(new Game(rules, editor.text)),
      seats,
      diagram.castling ? { text: CASTLING_NOTE } : undefined,
    );

  return html`<div class="editor">
    <gochess-board .scene=${scene} .input=${editor}></gochess-board>
    <section class="panel" aria-label="Position editor">
      <header><h1>Position editor</h1>${button("Clear the board", () => editor.edit({ units: [] }), "quiet")}</header>
      ${palette(editor)}
      ${field(
        "Rules",
        html`<div class="buttons">
        ${rulesMenu(rules, (chosen) => editor.setRules(chosen))}
        <label><input type="number" aria-label="Board size" min=${least} max=${most} .value=${live(String(diagram.size))}
          @change=${(event: Event) => editor.setRules(`${rules},size=${fieldText(event)}`)}> squares a side</label>
      </div>`,
      )}
      ${field(
        "To move",
        segments("To move", SIDES, diagram.turn, (turn) => editor.edit({ turn })),
      )}
      ${field(
        "Phase",
        segments(
          "Phase",
          phases.map((phase) => [phase, PHASE_NAMES[phase]]),
          diagram.phase,
          (phase) => editor.edit({ phase }),
        ),
      )}
      <div class="copyable">
        <textarea aria-label="Position text" rows="3" spellcheck="false" .value=${live(editor.text)}
          @input=${(event: Event) => editor.setText(fieldText(event))}></textarea>${copyButton()}
      </div>
      ${problem(refusal?.message)}
      ${refusal ? nothing : html`<p class="alert" role="status">${editor.isFinished ? "The game is already over in this position." : "This position can be played."} ${diagram.castling ? CASTLING_NOTE : ""}</p>`}
      <div class="buttons">
        ${button("Play from here", play(ONE_SCREEN), "primary", !refusal)}
        ${button("…against the computer", play(against(LEVELS.usual, diagram.turn)), "", !refusal)}
        ${button("Cancel", () => app.set({ editor: undefined }), "quiet")}
      </div>
    </section>
  </div>`;
}
