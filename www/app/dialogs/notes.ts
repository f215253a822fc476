import { html } from "lit";
import { live } from "lit/directives/live.js";
import { commentOf, drawnIn, proseOf } from "../../common/comment.ts";
import type { Dialog, DialogHost } from "../../panels/dialog.ts";
import { field, problem } from "../../panels/fields.ts";
import { button } from "../../panels/parts.ts";
import type { View } from "../../view/view.ts";
import { NoteFields } from "./note-fields.ts";

const TAGS = ["White", "Black", "Event", "Date"];

/** The comment stays with the action that was on show at first, however far the game goes on. */
export function notesDialog(host: DialogHost, { match, cursor: { path } }: View): Dialog {
  const fields = new NoteFields(host, match);
  const place = path.length === 0 ? "before the first action" : `after ${path.at(-1)?.action}`;
  return {
    title: "Names and comments",
    body() {
      const { value, input } = fields.bind(
        "comment",
        () => proseOf(match.commentAfter(path)),
        (text) => match.addLine(path, commentOf(text, drawnIn(match.commentAfter(path)))),
      );
      return html`${TAGS.map((name) => field(name, fields.tag(name)))}
        <h3>Comment ${place}</h3>
        <textarea aria-label="Comment" rows="4" .value=${live(value)} @input=${input}></textarea>
        ${problem(fields.error)}<p class="note">These are kept in My games and in the record file. A link does not carry them.</p>`;
    },
    footer: () => button("Done", () => host.showDialog(undefined), "primary"),
  };
}
