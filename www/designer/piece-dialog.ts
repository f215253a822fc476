// The form in which a player invents a piece, or changes one.

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { keyOf } from "../board/keys.ts";
import { Catalogue } from "../engine/catalogue.ts";
import type { Refusal, RulesDescription } from "../engine/index.ts";
import { atomsInWords, COLORS } from "../engine/words.ts";
import type { Dialog, DialogHost } from "../panels/dialog.ts";
import { menu, problem } from "../panels/fields.ts";
import { diagramLegend, moveDiagram } from "../panels/move-diagram.ts";
import type { Markup } from "../panels/parts.ts";
import { button, fieldText, figure, icon, iconButton } from "../panels/parts.ts";
import { isTyping } from "../panels/shortcuts.ts";
import { messageOf, t } from "../text/index.ts";
import { betzaHelp } from "./betza-help.ts";
import { gallery } from "./gallery.ts";
import { leapGrid } from "./leap-grid.ts";
import { movementOf, type OwnPiece } from "./own-pieces.ts";
import { PieceDraft } from "./piece-draft.ts";
import { ReachBoard } from "./reach-board.ts";

/** How much of a refused text is quoted on each side of the fault. */
const QUOTED = 10;

function startingPoints(draft: PieceDraft): () => TemplateResult {
  const examples = gallery().map((known) => ({ ...known, ...movementOf(known.betza) }));
  const { kinds } = Catalogue.of();
  const builtIn = kinds.map((kind) => [kind, kind.name] as const);
  const chip = (known: (typeof examples)[number]): TemplateResult =>
    html`<button class="chip" title=${known.description} aria-current=${known.betza === draft.fields.betza}
      @click=${() => draft.startFrom(known.name, known.betza)}>${figure("white", known, 28)}${known.name}</button>`;
  const choices = [
    [undefined, t("designer-built-in")] as const,
    ...builtIn.toSorted(([, first], [, second]) => first.localeCompare(second)),
  ];
  // Arrow keys choose as they pass, so the menu must stay on what it chose.
  let chosen: (typeof kinds)[number] | undefined;
  const choose = (kind: typeof chosen): void => {
    chosen = kind;
    if (kind) draft.startFrom(t("designer-copy-name", { piece: kind.name }), kind.betza);
  };
  return () =>
    html`<div class="chips starts" role="group" aria-label=${t("designer-start-from")}>
      ${menu(t("designer-start-from-built-in"), choices, chosen?.betza === draft.fields.betza ? chosen : undefined, choose)}
      ${examples.map(chip)}
    </div>`;
}

function refusalView(betza: string, refusal: Refusal): TemplateResult {
  const { place } = refusal;
  const letters = [...betza.trim()];
  const at = (place ?? 0) - 1;
  const part = (start: number, end: number): string =>
    letters.slice(Math.max(0, start), end).join("");
  const quote = html`<code translate="no" aria-hidden="true">${at > QUOTED ? "…" : ""}${part(at - QUOTED, at)}<mark>${letters[at] ?? " "}</mark>${part(at + 1, at + QUOTED)}${letters.length > at + QUOTED ? "…" : ""}</code>`;
  return html`<span class="refused">${place ? quote : nothing}${messageOf(refusal)}</span>`;
}

function betzaField(draft: PieceDraft): TemplateResult {
  const { fields, move, refusal } = draft;
  const meaning = refusal
    ? refusalView(fields.betza, refusal)
    : (move?.description ?? t("designer-betza-prompt"));
  return html`<div class="betza">
    <label>${t("designer-betza")}
      <input aria-describedby="meaning" aria-invalid=${refusal !== undefined} placeholder=${t("designer-betza-placeholder")} spellcheck="false" autocomplete="off" autocapitalize="off" autocorrect="off"
        .value=${live(fields.betza)} @input=${(event: Event) => draft.type("betza", fieldText(event))}>
    </label>
    <p id="meaning" role="status" tabindex="0">${meaning}</p>
  </div>`;
}

function suggestion(draft: PieceDraft): Markup {
  const { move, cost } = draft;
  if (!move) return html`<p class="note">${t("designer-no-suggestion")}</p>`;
  const isTaken = Number(cost[0]) === move.cost.wazirs && Number(cost[1]) === move.cost.ferzes;
  return html`<p class="note suggestion">
    <span>${t("designer-suggestion", { worth: move.worth, cost: atomsInWords(move.cost) })}</span>
    ${isTaken ? nothing : button(t("designer-use-cost"), () => draft.useSuggestedCost(), "quiet")}
  </p>`;
}

function identity(draft: PieceDraft): TemplateResult {
  const { fields, move, cost, art } = draft;
  const typeCode = (event: Event): void =>
    draft.type(
      "code",
      fieldText(event)
        .normalize("NFKC")
        .toUpperCase()
        .replace(/[^A-Z\d]/g, ""),
    );
  const atoms = (label: string, index: 0 | 1): TemplateResult => {
    const type = (event: Event): void =>
      draft.type("cost", index === 0 ? [fieldText(event), cost[1]] : [cost[0], fieldText(event)]);
    return html`<label>${label}<input type="number" min="0" placeholder="0" .value=${live(cost[index])} @input=${type}></label>`;
  };
  return html`<div class="identity">
    <span class="piece-art">${COLORS.map((color) => figure(color, art, 72))}${guard([move], () => moveDiagram(move ?? { paths: [], description: t("designer-no-move") }))}</span>
    <div class="particulars">
      <label class="name">${t("designer-piece-name")}<input placeholder=${t("designer-optional")} autocomplete="off" .value=${live(fields.name)} @input=${(event: Event) => draft.type("name", fieldText(event))}></label>
      <label>${t("designer-piece-code")}<input translate="no" maxlength="2" placeholder=${draft.code} spellcheck="false" autocomplete="off" autocapitalize="characters" .value=${live(fields.code ?? draft.code)} @input=${typeCode}></label>
      ${atoms(t("designer-wazirs"), 0)}${atoms(t("designer-ferzes"), 1)}
      ${suggestion(draft)}${guard([move], () => diagramLegend(move ? [move] : []))}
    </div>
  </div>`;
}

/** `done` is given the rules with the piece in them, or nothing if the form is left. */
export function pieceDialog(
  host: DialogHost,
  before: RulesDescription,
  old: OwnPiece | undefined,
  done: (rules?: string) => void,
): Dialog {
  const redraw = (): void => host.notify();
  const draft = new PieceDraft(before, old);
  const starts = startingPoints(draft);
  const grid = leapGrid(draft);
  const board = new ReachBoard(draft, redraw);
  const finish = (rules?: string): void => {
    draft.finish();
    done(rules);
  };
  const onKey = (event: KeyboardEvent): void => {
    if (isTyping(event) || !(event.ctrlKey || event.metaKey) || keyOf(event) !== "z") return;
    event.preventDefault();
    if (event.shiftKey) draft.redo();
    else draft.undo();
    redraw();
  };
  const redrawing = (content: TemplateResult): TemplateResult =>
    html`<div class="parts piece-form ${draft.refusal ? "stale" : ""}" @click=${redraw} @input=${redraw} @change=${redraw} @focusin=${redraw} @keydown=${onKey}>${content}</div>`;

  return {
    title: old ? t("designer-change-title") : t("designer-new-piece"),
    wide: true,
    close: () => done(),
    body: () =>
      redrawing(html`
      ${draft.isResumed ? html`<p class="alert">${icon("hint")}<span>${t("designer-piece-resumed")}</span>${button(t("designer-piece-discard"), () => draft.discard())}</p>` : nothing}
      ${starts()}${betzaField(draft)}${guard([], betzaHelp)}
      <div class="benches">
        <section aria-labelledby="draw">${grid()}</section>
        <section aria-labelledby="try" class="trial"><h3 id="try">${t("designer-try")}</h3>${board.render()}</section>
        <section aria-labelledby="particulars"><h3 id="particulars">${t("designer-particulars")}</h3>${identity(draft)}</section>
      </div>`),
    footer: () =>
      redrawing(html`${problem(draft.error)}
        ${iconButton("undo", t("designer-piece-undo"), () => draft.undo(), draft.canUndo)}
        ${iconButton("redo", t("designer-piece-redo"), () => draft.redo(), draft.canRedo)}
        <span class="buttons">
          ${button(t("button-cancel"), () => finish())}
          ${button(old ? t("designer-save-piece") : t("designer-add-piece"), () => finish(draft.rules), "primary", draft.rules !== undefined)}
        </span>`),
  };
}
