import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Credit } from "../engine/credit.ts";
import type { PieceRule } from "../engine/index.ts";
import type { Dialog, DialogHost } from "../panels/dialog.ts";
import { copyButton, problem } from "../panels/fields.ts";
import type { Markup } from "../panels/parts.ts";
import { button, fieldText, icon, iconButton } from "../panels/parts.ts";
import { t } from "../text/index.ts";
import { costChart } from "./cost-chart.ts";
import { type Draft, TEXT } from "./draft.ts";
import { optionSections } from "./option-form.ts";
import { ownPiecesOf, withoutPieces, withPiecesOf } from "./own-pieces.ts";
import { pieceDialog } from "./piece-dialog.ts";
import { pieceList } from "./piece-list.ts";
import { prerequisites } from "./prerequisites.ts";
import type { RuleSet } from "./rule-sets.ts";
import { forgetRuleSet, freeName, keepRuleSet, ruleSets } from "./rule-sets.ts";

const MAX_NAME_LENGTH = 40;

export interface DesignerActions {
  use(rules: string, credit: Credit): void;
  playtest?(rules: string): void;
}

/** The rule designer. It knows no option by name: the engine describes them all. */
export function designerDialog(host: DialogHost, draft: Draft, actions: DesignerActions): Dialog {
  const prerequisitesView = prerequisites(draft);
  let keepFailure = "";
  /** The rule sets that were forgotten or replaced here, the latest last. */
  const lost: RuleSet[] = [];

  const store = (name: string, rules: string, costsBy: string | undefined): void => {
    const failure = keepRuleSet(name, rules, costsBy);
    keepFailure = failure ? t("designer-not-kept", { reason: failure }) : "";
  };
  const namesake = (): RuleSet | undefined =>
    ruleSets().find(
      (known) =>
        known.isOwn && known.id === draft.credit.title && known.rules !== draft.description.rules,
    );
  const keep = (): void => {
    draft.settle();
    if (draft.error) return;
    const replaced = namesake();
    store(draft.title.trim(), draft.description.rules, draft.credit.costsBy);
    if (keepFailure) return;
    draft.markKept();
    if (replaced) lost.push(replaced);
  };
  /** Rules that are used are kept too, and never in place of others. */
  const finish = (use: DesignerActions["use"]) => (): void => {
    draft.settle();
    if (draft.error) return;
    const { rules } = draft.description;
    const { title, costsBy } = draft.credit;
    const name = freeName(rules, draft.credit);
    const wasWarned = keepFailure !== "";
    if (name !== undefined) store(name, rules, costsBy);
    if (keepFailure && !wasWarned) return;
    if (!keepFailure) draft.markKept();
    use(rules, { title: title && name, costsBy });
  };

  const openPiece = (piece?: PieceRule): void => {
    const done = (rules?: string): void => {
      if (rules !== undefined) draft.replace(rules);
      host.showDialog(dialog);
    };
    host.showDialog(pieceDialog(host, draft.description, piece, done));
  };

  /** The title, unless it only came with a kept rule set. */
  const typedTitle = (): string =>
    ruleSets().some(({ credit }) => credit.title === draft.title) ? "" : draft.title;
  const startingPoints = (): TemplateResult[] => {
    const { description } = draft;
    const plain = withoutPieces(description.rules, ownPiecesOf(description));
    return ruleSets().map((known) =>
      startingPoint(known, known.rules === (known.isOwn ? description.rules : plain)),
    );
  };
  const startingPoint = (known: RuleSet, isChosen: boolean): TemplateResult => {
    const choose = (): void => {
      // A preset changes the options and the costs, and leaves a player's title and pieces alone.
      if (known.isOwn) draft.replace(known.rules, known.credit);
      else draft.replace(withPiecesOf(draft.description, known.rules), { title: typedTitle() });
    };
    const forget = (): void => {
      forgetRuleSet(known.id);
      lost.push(known);
    };
    return html`<span class="segments">
      <button title=${known.description} translate=${known.credit.title ? "no" : nothing} aria-pressed=${isChosen} @click=${choose}>${known.name}</button>
      ${known.isOwn ? iconButton("bin", t("designer-forget", { name: known.name }), forget) : nothing}
    </span>`;
  };
  const lostNote = (): Markup => {
    const last = lost.at(-1);
    if (!last) return nothing;
    const restore = (): void => {
      store(last.id, last.rules, last.credit.costsBy);
      if (!keepFailure) lost.pop();
    };
    return html`<p class="alert" role="status">${icon("bin")}<span>${t("designer-forgotten", { name: last.name })}</span>${button(t("designer-restore"), restore)}</p>`;
  };
  const typeText = (event: Event): void => draft.type(TEXT, [fieldText(event)], fieldText(event));
  const rename = (event: Event): void => draft.label({ title: fieldText(event) });
  /** Whatever a control has done, the dialog is drawn again once the event gets here. */
  const redrawing = (content: TemplateResult): TemplateResult => {
    const redraw = (): void => host.notify();
    const settle = (): void => {
      draft.settle();
      redraw();
    };
    return html`<div class="parts designer" @click=${redraw} @input=${redraw} @change=${settle}>${content}</div>`;
  };

  const dialog: Dialog = {
    title: t("designer-title"),
    wide: true,
    body: () =>
      redrawing(html`
      ${draft.isResumed ? html`<p class="alert">${icon("hint")}<span>${t("designer-resumed")}</span>${button(t("designer-discard"), () => draft.discard())}</p>` : nothing}
      <h3>${t("designer-start-from")}</h3><div class="buttons">${startingPoints()}</div>
      <h3>${t("designer-own-pieces")}</h3>${pieceList(draft, openPiece)}
      ${optionSections(draft)}
      <h3>${t("designer-costs")}</h3>${costChart(draft)}
      <h3>${t("designer-prerequisites")}</h3>${prerequisitesView()}
      <h3>${t("designer-as-text")}</h3>
      <div class="copyable">
        <input aria-label=${t("designer-rules-text")} placeholder="standard" translate="no" spellcheck="false" autocapitalize="off"
          .value=${live(draft.typed(TEXT)?.[0] ?? draft.description.rules)} @input=${typeText}>${copyButton()}
      </div>`),
    footer: () => {
      const { error } = draft;
      return redrawing(html`${problem(keepFailure || error)}${lostNote()}
        ${iconButton("undo", t("designer-undo"), () => draft.undo(), draft.canUndo)}
        <div class="copyable">
          <input aria-label=${t("designer-name")} placeholder=${t("designer-name-placeholder")} maxlength=${MAX_NAME_LENGTH} .value=${live(draft.title)} @input=${rename}>
          ${button(namesake() ? t("designer-replace") : t("designer-keep"), keep, "", draft.title.trim() !== "" && !error)}
        </div>
        ${actions.playtest ? button(t("designer-playtest"), finish(actions.playtest), "", !error) : nothing}
        ${button(t("designer-use"), finish(actions.use), "primary", !error)}`);
    },
  };
  return dialog;
}
