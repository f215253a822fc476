import { html, type TemplateResult } from "lit";
import type { Game } from "../../engine/index.ts";
import { button, fieldText } from "../../panels/parts.ts";
import { messageOf } from "../../state/words.ts";
import type { App, Dialog } from "../app.ts";
import { field, problem } from "../fields.ts";

const TAGS = ["White", "Black", "Event", "Date"];

/** The names and comments that go into a record. Each is saved as it is typed. */
export function notesDialog(app: App): Dialog {
  const { session } = app.table;
  const [{ cursor }, tags, comment] = [
    session,
    session.game.tags,
    session.comments[session.cursor] ?? "",
  ];
  const place =
    cursor === 0 ? "before the first action" : `after ${session.history[cursor - 1]?.action}`;
  let error = "";
  const write =
    (edit: (game: Game, text: string) => void) =>
    (event: Event): void => {
      try {
        session.annotate((game) => edit(game, fieldText(event)));
        error = "";
      } catch (refusal) {
        error = messageOf(refusal);
      }
      app.notify();
    };
  const tag = (name: string): TemplateResult =>
    field(
      name,
      html`<input aria-label=${name} .value=${tags[name] ?? ""} @input=${write((game, text) => game.setTag(name, text.trim() || null))}>`,
    );
  return {
    title: "Names and comments",
    body: () => html`${TAGS.map(tag)}
      <h3>Comment ${place}</h3>
      <textarea aria-label="Comment" rows="4" .value=${comment} @input=${write((game, text) => game.setComment(cursor, text))}></textarea>
      ${problem(error)}<p class="note">These are kept in My games and in the record file. A link does not carry them.</p>`,
    footer: () => button("Done", () => app.set({ dialog: undefined }), "primary"),
  };
}
