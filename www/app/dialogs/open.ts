import { html } from "lit";
import { button, fieldText } from "../../panels/parts.ts";
import { messageOf } from "../../state/words.ts";
import type { App, Dialog } from "../app.ts";
import { problem } from "../fields.ts";
import { openAnything } from "../files.ts";

export function openDialog(app: App, firstError = ""): Dialog {
  let [text, error] = ["", firstError];
  const open = (source: File | string): Promise<void> =>
    openAnything(app, source).catch((refusal: unknown) => {
      error = messageOf(refusal);
      app.notify();
    });
  const type = (event: Event): void => {
    [text, error] = [fieldText(event), ""];
    app.notify();
  };
  const pick = async (event: Event): Promise<void> => {
    const input = event.target as HTMLInputElement;
    const file = input.files?.[0];
    if (file) await open(file);
    // Otherwise choosing the same file again, mended, would raise no event.
    input.value = "";
  };
  return {
    title: "Open",
    body: () => html`
      <p>A goChess record or link, a position, a chess FEN, or a game of Go as SGF. You can also drop a file on the page, or paste straight onto it.</p>
      <textarea aria-label="Text to open" rows="6" spellcheck="false" placeholder="Paste here" @input=${type}></textarea>
      ${problem(error)}`,
    footer:
      () => html`<label class="button">Choose a file…<input class="unseen" type="file" @change=${pick}></label>
      ${button("Open", () => void open(text), "primary", text.trim() !== "")}`,
  };
}
