import { html, type TemplateResult } from "lit";
import { button, fieldText } from "../../panels/parts.ts";
import { messageOf } from "../../state/words.ts";
import type { App, Dialog } from "../app.ts";
import { field, problem } from "../fields.ts";

const TAGS = ["White", "Black", "Event", "Date"];

/** The names and comments that go into a record. Each is saved as it is typed. */
export function notesDialog(app: App): Dialog {
  const { session } = app.table;
  const [{ cursor, comment }, { tags }] = [session, session.game];
  const place =
    cursor === 0 ? "before the first action" : `after ${session.line[cursor - 1]?.action}`;
  let error = "";
  const write =
    (edit: (text: string) => void) =>
    (event: Event): void => {
      try {
        edit(fieldText(event));
        error = "";
      } catch (refusal) {
        error = messageOf(refusal);
      }
      app.notify();
    };
  const tag = (name: string): TemplateResult =>
    field(
      name,
      html`<input aria-label=${name} .value=${tags[name] ?? ""} @input=${write((text) => session.annotate((game) => game.setTag(name, text.trim() || null)))}>`,
    );
  return {
    title: "Names and comments",
    body: () => html`${TAGS.map(tag)}
      <h3>Comment ${place}</h3>
      <textarea aria-label="Comment" rows="4" .value=${comment} @input=${write((text) => Object.assign(session, { comment: text }))}></textarea>
      ${problem(error)}<p class="note">These are kept in My games and in the record file. A link does not carry them.</p>`,
    footer: () => button("Done", () => app.set({ dialog: undefined }), "primary"),
  };
}
