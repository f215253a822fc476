// Form parts that the page's dialogs share.

import { html, nothing, type TemplateResult } from "lit";
import type { View } from "../panels/parts.ts";
import { fieldText, icon } from "../panels/parts.ts";
import { ruleSets } from "./rule-sets.ts";

const COPIED_MS = 1500;

export function field(label: string, control: TemplateResult): TemplateResult {
  return html`<div class="field"><span>${label}</span>${control}</div>`;
}

export function problem(message: string | undefined): View {
  return message
    ? html`<p class="alert urgent" role="alert">${icon("warning")}${message}</p>`
    : nothing;
}

/** Copies the text field beside it. */
export function copyButton(label = "Copy", look = ""): TemplateResult {
  const copy = async (event: Event): Promise<void> => {
    const button = event.currentTarget as HTMLButtonElement;
    const source = button.parentElement?.querySelector<HTMLInputElement>("input, textarea");
    source?.select();
    try {
      await navigator.clipboard.writeText(source?.value ?? "");
    } catch {
      // Pages served over plain http have no clipboard object.
      if (!document.execCommand("copy")) return;
    }
    button.dataset.copied = "";
    setTimeout(() => delete button.dataset.copied, COPIED_MS);
  };
  return html`<button class="button copy ${look}" @click=${copy}><span>${label}</span></button>`;
}

export function copyable(
  label: string,
  text: string,
  buttonLabel?: string,
  look?: string,
): TemplateResult {
  return html`<div class="copyable">
    <input readonly aria-label=${label} .value=${text} @focus=${(event: Event) => (event.target as HTMLInputElement).select()}>
    ${copyButton(buttonLabel, look)}
  </div>`;
}

/** Chooses among the presets and the player's own rule sets. */
export function rulesMenu(rules: string, onChoose: (rules: string) => void): TemplateResult {
  const sets = ruleSets();
  const chosen = sets.find((set) => set.rules === rules);
  return html`<select aria-label="Rules" @change=${(event: Event) => onChoose(fieldText(event))}>
    ${chosen ? nothing : html`<option value=${rules} selected>Custom rules</option>`}
    ${sets.map((set) => html`<option value=${set.rules} .selected=${set === chosen}>${set.name}</option>`)}
  </select>`;
}
