import { html } from "lit";
import type { Dialog } from "../../panels/dialog.ts";
import { fileButton, problem } from "../../panels/fields.ts";
import { button, fieldText } from "../../panels/parts.ts";
import { messageOf } from "../../text/index.ts";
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
    title: "Open",
    body: () => html`
      <p>A goChess record or link, a position, a chess FEN, a PGN or SGF file of any number of games, a study, a playtest report or a backup. You can also drop a file on the page, or paste straight onto it.</p>
      <textarea aria-label="Text to open" rows="6" spellcheck="false" placeholder="Paste here" @input=${type}></textarea>
      ${problem(error)}`,
    footer: () => html`${fileButton("Choose a file…", ([file]) => file && open(file))}
      ${button("Open", () => void open(text), "primary", text.trim() !== "")}`,
  };
}
