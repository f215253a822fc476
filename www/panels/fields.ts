// Form parts that dialogs and screens share.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { t } from "../text/index.ts";
import type { Markup } from "./parts.ts";
import { icon } from "./parts.ts";

const COPIED_MS = 1500;

export function field(label: string, control: TemplateResult): TemplateResult {
  return html`<div class="field"><span>${label}</span>${control}</div>`;
}

export function problem(message: string | undefined): Markup {
  return message
    ? html`<p class="alert urgent" role="alert">${icon("warning")}${message}</p>`
    : nothing;
}

/** A field takes a second to lay out megabytes, so it shows no more characters than this. */
const MAX_SHOWN = 200_000;

/** Copies `text`, or else the text field beside it. */
export function copyButton(label = t("field-copy"), look = "", text?: string): TemplateResult {
  const copy = async (event: Event): Promise<void> => {
    const button = event.currentTarget as HTMLButtonElement;
    const source = button.parentElement?.querySelector<HTMLInputElement>("input, textarea");
    source?.select();
    try {
      await navigator.clipboard.writeText(text ?? source?.value ?? "");
    } catch {
      // Pages served over plain http have no clipboard object.
      if (!document.execCommand("copy")) return;
    }
    button.dataset.copied = "";
    setTimeout(() => delete button.dataset.copied, COPIED_MS);
  };
  return html`<button class="button copy ${look}" data-done=${t("field-copied")} @click=${copy}><span>${label}</span></button>`;
}

export function copyable(
  label: string,
  text: string,
  buttonLabel?: string,
  look?: string,
): TemplateResult {
  const isLong = text.length > MAX_SHOWN;
  const shown = isLong ? `${text.slice(0, MAX_SHOWN)}…` : text;
  const copyWhole = (event: ClipboardEvent): void => {
    if (!isLong) return;
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  return html`<div class="copyable">
    <input readonly translate="no" aria-label=${label} .value=${shown} @copy=${copyWhole} @focus=${(event: Event) => (event.target as HTMLInputElement).select()}>
    ${copyButton(buttonLabel, look, isLong ? text : undefined)}
  </div>`;
}

/** The choices from `min` to `max`. */
export function numbered(
  min: number,
  max: number,
  text: (number: number) => string,
): [number, string][] {
  return Array.from({ length: max - min + 1 }, (_, index) => [min + index, text(min + index)]);
}

export function menu<Value>(
  label: string,
  choices: readonly (readonly [Value, string])[],
  chosen: Value,
  onChoose: (value: Value) => void,
): TemplateResult {
  const choose = (event: Event): void => {
    const choice = choices[(event.target as HTMLSelectElement).selectedIndex];
    if (choice) onChoose(choice[0]);
  };
  return html`<select aria-label=${label} @change=${choose}>
    ${choices.map(([value, text]) => html`<option .selected=${live(value === chosen)}>${text}</option>`)}
  </select>`;
}

/** A button that opens the file chooser. */
export function fileButton(
  label: string,
  onChoose: (files: File[]) => void,
  { accept = "", multiple = false } = {},
): TemplateResult {
  const choose = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    onChoose([...(input.files ?? [])]);
    // Otherwise choosing the same file again, mended, would raise no event.
    input.value = "";
  };
  return html`<label class="button">${label}<input class="unseen" type="file" accept=${accept} ?multiple=${multiple} @change=${choose}></label>`;
}
