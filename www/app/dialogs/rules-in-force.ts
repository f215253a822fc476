import { html, nothing, type TemplateResult } from "lit";
import { nameOfRules } from "../../designer/rule-sets.ts";
import { costNote, creditOf } from "../../engine/credit.ts";
import type { Section } from "../../engine/index.ts";
import { OPTION_SECTIONS, optionsInForce, sectionName } from "../../engine/options.ts";
import type { Dialog } from "../../panels/dialog.ts";
import { copyable } from "../../panels/fields.ts";
import { banSentences, pieceSentences } from "../../panels/rule-changes.ts";
import { t } from "../../text/index.ts";
import type { App } from "../app.ts";

export function rulesInForceDialog(app: App): Dialog {
  const { catalogue } = app.match;
  const { rules, pieces } = catalogue.description;
  const { title = nameOfRules(rules), costsBy } = creditOf(app.match.game);
  const changes = [
    ...banSentences(catalogue),
    ...pieces.flatMap((piece) => pieceSentences(piece, catalogue)),
  ];
  const item = (sentence: string, isChanged: boolean): TemplateResult =>
    html`<li class=${isChanged ? "changed" : ""}>${sentence}</li>`;
  const section = (key: Section): TemplateResult =>
    html`<h3>${sectionName(key, catalogue.description)}</h3><ul>${optionsInForce(
      catalogue.description,
    )
      .filter((option) => option.section === key)
      .map((option) => item(option.sentence, option.value !== option.default))}</ul>`;
  return {
    title: t("about-rules"),
    body: () => html`
      <p><b translate="no">${title}</b></p>
      ${rules ? html`<p class="note">${t("about-rules-bold")}</p>` : nothing}
      ${OPTION_SECTIONS.map(section)}
      <h3>${t("about-rules-pieces")}</h3>${changes.length > 0 ? html`<ul>${changes.map((sentence) => item(sentence, true))}</ul>` : nothing}
      <p class="note">${costNote(pieces, costsBy)}</p>
      ${rules ? copyable(t("about-rules-text"), rules) : nothing}`,
  };
}
