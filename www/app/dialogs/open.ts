import { html } from "lit";
import type { Dialog } from "../../panels/dialog.ts";
import { fileButton, problem } from "../../panels/fields.ts";
import { button, fieldText } from "../../panels/parts.ts";
import { messageOf, t } from "../../text/index.ts";
import type { App } from "../app.ts";
import { openAnything } from "../files.ts";

export function openDialog(app: App, firstError = ""): Dialog {
  let text = "";
  let error = firstError;
  const open = (source: File | string): Promise<void> =>
    openAnything(app, source).catch((refusal: unknown) => {
      error = messageOf(refusal);
      app.notify();
    });
  const type = (event: Event): void => {
    text = fieldText(event);
    error = "";
    app.notify();
  };
  return {
    title: t("open-title"),
    body: () => html`
      <p>${t("open-text")}</p>
      <textarea aria-label=${t("open-field")} rows="6" spellcheck="false" placeholder=${t("open-field.placeholder")} @input=${type}></textarea>`,
    footer:
      () => html`${problem(error)}${fileButton(t("open-choose"), ([file]) => file && open(file))}
      ${button(t("open-button"), () => void open(text), "primary", text.trim() !== "")}`,
  };
}
