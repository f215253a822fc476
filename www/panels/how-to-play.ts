import { html, LitElement, nothing, type TemplateResult, unsafeCSS } from "lit";
import { define } from "../common/define.ts";
import { useLanguageOf } from "../common/lang.ts";
import { Catalogue, type Kind } from "../engine/catalogue.ts";
import type { Phase } from "../engine/index.ts";
import { phaseName } from "../engine/words.ts";
import base from "../styles/base.css?inline";
import help from "../styles/help.css?inline";
import { t } from "../text/index.ts";
import { cost, figure } from "./parts.ts";
import { type PhaseSummary, summarize } from "./rule-summary.ts";

export { phaseGoal } from "./rule-summary.ts";

function emblemOf(phase: Phase, catalogue: Catalogue): TemplateResult {
  const king = catalogue.artOf("K");
  if (phase === "drop") return html`${figure("black", "W", 28)}${figure("white", "F", 28)}`;
  if (phase === "chess") return html`${figure("black", king, 28)}${figure("white", king, 28)}`;
  return html`${figure("white", "W", 28)}${figure("white", king, 28)}`;
}

function priceTag(kind: Kind): TemplateResult {
  return html`<li>
    ${figure("white", kind, 36)}<span>${kind.name}</span>${cost(kind)}
    ${kind.max ? html`<small>${t("help-at-most", { count: kind.max })}</small>` : nothing}
  </li>`;
}

/** An element, so that it brings its styles into any dialog, screen or embed. */
class HelpElement extends LitElement {
  static override styles = [base, help].map((css) => unsafeCSS(css));
  static override properties = { catalogue: { attribute: false }, phases: { attribute: false } };

  declare catalogue: Catalogue;
  declare phases: readonly PhaseSummary[];

  override willUpdate(): void {
    useLanguageOf(this);
  }

  override render(): TemplateResult[] {
    const { catalogue } = this;
    return this.phases.map(
      ({ phase, sentences, kinds }) => html`<section>
        <h3><span class="emblem">${emblemOf(phase, catalogue)}</span>${phaseName(phase, catalogue)}</h3>
        ${sentences.map((sentence) => html`<p>${sentence}</p>`)}
        ${kinds.length > 0 ? html`<ul>${kinds.map(priceTag)}</ul>` : nothing}
      </section>`,
    );
  }
}

define("gochess-help", HelpElement);

/** The rules of a game in outline, phase by phase. */
export function howToPlay(catalogue = Catalogue.of("starter")): TemplateResult {
  return html`<gochess-help .catalogue=${catalogue} .phases=${summarize(catalogue)}></gochess-help>`;
}
