// The controls for one option, built from the engine's description of it.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { RuleOption } from "../engine/index.ts";
import {
  OPTION_SECTIONS,
  optionSentence,
  optionsInWords,
  sectionName,
  valueName,
} from "../engine/options.ts";
import { problem } from "../panels/fields.ts";
import { fieldText, segments } from "../panels/parts.ts";
import { t } from "../text/index.ts";
import type { Draft } from "./draft.ts";

function control(
  { key, label, words, flags, range, value }: RuleOption,
  draft: Draft,
): TemplateResult {
  const set = (chosen: string): void => draft.choose(key, chosen);
  const type = (text: string): void => draft.type(key, [text], text || (words[0]?.value ?? ""));
  const isWord = words.some((word) => word.value === value);
  const named = value.split("+");
  const toggle = (flag: string): void => {
    const kept = flags
      .map((known) => known.value)
      .filter((known) => (known === flag ? !named.includes(known) : named.includes(known)));
    set(kept.join("+") || (words[0]?.value ?? ""));
  };
  const number =
    range &&
    html`<input type="number" aria-label=${label} min=${range[0]} max=${range[1]} placeholder="${range[0]}–${range[1]}"
    .value=${live(draft.typed(key)?.[0] ?? (isWord ? "" : value))} @input=${(event: Event) => type(fieldText(event))}>`;
  return html`${number ?? nothing}
    ${
      words.length > 0
        ? segments(
            label,
            words.map((word) => [word.value, valueName(key, word.value)]),
            value,
            set,
          )
        : nothing
    }
    ${
      flags.length > 0
        ? html`<div class="segments" role="group" aria-label=${t("designer-flags", { option: label })}>
      ${flags.map((flag) => html`<button title=${optionSentence(key, flag.value, draft.description)} aria-pressed=${named.includes(flag.value)} @click=${() => toggle(flag.value)}>${valueName(key, flag.value)}</button>`)}
    </div>`
        : nothing
    }`;
}

function optionRow(option: RuleOption, draft: Draft): TemplateResult {
  const { key, label, sentence, hasEffect, value } = option;
  return html`<div class="option ${value === option.default ? "" : "changed"}" data-key=${key}>
    <div><b>${label}</b><p class="note">${sentence} ${hasEffect ? nothing : html`<i>${t("designer-no-effect")}</i>`}</p></div>
    <div class="buttons">${control(option, draft)}</div>
    ${problem(draft.errorFor(key))}
  </div>`;
}

export function optionSections(draft: Draft): TemplateResult[] {
  const options = optionsInWords(draft.description);
  return OPTION_SECTIONS.map((section) => {
    const rows = options.filter((option) => option.section === section);
    return html`<h3>${sectionName(section, draft.description)}</h3>${rows.map((option) => optionRow(option, draft))}`;
  });
}
