import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Glyph } from "../../common/assessment.ts";
import { glyphsIn, MOVE_GLYPHS, POSITION_GLYPHS, withGlyphs } from "../../common/assessment.ts";
import { commentOf, drawnIn, proseOf } from "../../common/comment.ts";
import type { Dialog, DialogHost } from "../../panels/dialog.ts";
import { field, problem } from "../../panels/fields.ts";
import { button } from "../../panels/parts.ts";
import { t } from "../../text/index.ts";
import type { View } from "../../view/view.ts";
import { NoteFields } from "./note-fields.ts";

const TAGS = ["White", "Black", "Event", "Date"] as const;

const has = (glyphs: readonly Glyph[], { sign }: Glyph): boolean =>
  glyphs.some((glyph) => glyph.sign === sign);

const without = (glyphs: readonly Glyph[], others: readonly Glyph[]): Glyph[] =>
  glyphs.filter((glyph) => !has(others, glyph));

/** The comment stays with the action that was on show at first, however far the game goes on. */
export function notesDialog(host: DialogHost, { match, cursor: { path } }: View): Dialog {
  const fields = new NoteFields(host, match);
  const action = path.at(-1)?.action;
  const heading = action ? t("notes-comment-after", { action }) : t("notes-comment-at-start");
  const tagField = (name: string): TemplateResult => {
    const label = t(`notes-tag-${name.toLowerCase()}`);
    return field(label, fields.tag(name, label));
  };
  const prose = (): string => proseOf(match.commentAfter(path));
  const write = (text: string): void =>
    match.addLine(path, commentOf(text, drawnIn(match.commentAfter(path))));
  /** The glyphs that the typed text makes. The next key may turn a “!” into a sentence. */
  let typed: Glyph[] = [];
  const type = (text: string): void => {
    const kept = without(glyphsIn(prose()), typed);
    typed = without(glyphsIn(text), kept);
    write(withGlyphs(text, [...kept, ...typed]));
  };

  /** A row of glyphs, of which one at most is chosen. */
  const glyphRow = (label: string, row: readonly Glyph[]): TemplateResult => {
    const chosen = glyphsIn(prose());
    const toggle = (glyph: Glyph): void => {
      const others = without(chosen, row);
      const next = has(chosen, glyph) ? others : [...others, glyph];
      fields.attempt(() => write(withGlyphs(prose(), next)));
    };
    const choice = (glyph: Glyph): TemplateResult =>
      html`<button title=${glyph.meaning} aria-label=${glyph.meaning} aria-pressed=${has(chosen, glyph)} @click=${() => toggle(glyph)}>${glyph.sign}</button>`;
    return field(
      label,
      html`<div class="segments" role="group" aria-label=${label}>${row.map(choice)}</div>`,
    );
  };

  return {
    title: t("notes-title"),
    body() {
      const { value, input } = fields.bind("comment", () => withGlyphs(prose(), []), type);
      return html`${TAGS.map(tagField)}
        <h3>${heading}</h3>
        <textarea class="remark" aria-label=${t("notes-comment")} rows="4" .value=${live(value)} @input=${input}></textarea>
        ${path.length > 0 ? glyphRow(t("notes-move"), MOVE_GLYPHS) : nothing}${glyphRow(t("notes-position"), POSITION_GLYPHS)}
        <p class="note">${t("notes-note")}</p>`;
    },
    footer: () =>
      html`${problem(fields.error)}${button(t("dialog-done"), () => host.showDialog(undefined), "primary")}`,
  };
}
