import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { icon } from "../panels/parts.ts";
import { LANGUAGE_CODES, LANGUAGES, type Language, t } from "../text/index.ts";
import type { App } from "./app.ts";
import type { Settings } from "./settings.ts";

/** Each language is under its own name, so that its readers find it from any other. */
export function languageMenu(app: App): TemplateResult {
  const chosen = app.settings.language;
  const choose = ({ target }: Event): void =>
    app.configure({ language: (target as HTMLSelectElement).value as Settings["language"] });
  const option = (code: Language): TemplateResult =>
    html`<option value=${code} lang=${LANGUAGES[code].locale} translate="no" .selected=${live(code === chosen)}>${LANGUAGES[code].name}</option>`;
  return html`<select aria-label=${t("language-title")} @change=${choose}>
    <option value="auto" .selected=${live(chosen === "auto")}>${t("language-auto")}</option>
    ${LANGUAGE_CODES.map(option)}
  </select>`;
}

/** The same menu, behind a globe. */
export function languageTool(app: App): TemplateResult {
  return html`<span class="tool language" title=${t("language-title")}>${icon("globe")}${languageMenu(app)}</span>`;
}
