// The chapters of a study's file, and the heading by which a visitor goes from one to another.

import { html, nothing } from "lit";
import { attempt } from "../common/attempt.ts";
import { refuseAttribute } from "../common/bad-value.ts";
import { Collection, type Game, identify } from "../engine/index.ts";
import { menu } from "../panels/fields.ts";
import { iconButton, type Markup } from "../panels/parts.ts";
import { t } from "../text/index.ts";
import { type Attributes, readGame, text, wholeNumber } from "./attributes.ts";

type Tags = Record<string, string>;

export interface Study {
  chapters: readonly Tags[];
  /** Of the chapter on show. */
  index: number;
  /** Throws if this chapter cannot be read, which leaves the others as they are. */
  open(): Game;
}

export function readStudy(attributes: Attributes): Study {
  const file = text(attributes, "link") ? undefined : text(attributes, "record");
  const format = file && attempt(() => identify(file).kind);
  if (!file || !format || format === "link")
    return { chapters: [{}], index: 0, open: () => readGame(attributes) };
  const read = <Result>(task: (games: Collection) => Result): Result => {
    const games = new Collection(file, text(attributes, "rules"));
    try {
      return task(games);
    } finally {
      games.free();
    }
  };
  const chapters = read((games) => games.entries().map(({ tags }) => tags));
  const number = wholeNumber(attributes, "chapter") ?? 1;
  const max = chapters.length;
  if (number < 1 || number > max)
    refuseAttribute("chapter", String(number), { expected: "whole-number", min: 1, max });
  const index = number - 1;
  return { chapters, index, open: () => read((games) => games.open(index)) };
}

function nameOf({ ChapterName, White, Black }: Tags): string | undefined {
  return ChapterName ?? (White && Black ? `${White} – ${Black}` : undefined);
}

export function studyHeading({ chapters, index }: Study, choose: (index: number) => void): Markup {
  const tags = chapters[index] ?? {};
  const { StudyName: title, Annotator: author } = { ...chapters[0], ...tags };
  const isAlone = chapters.length === 1;
  const subtitle = [isAlone && tags.ChapterName, author && t("chapter-author", { author })].filter(
    Boolean,
  );
  if (isAlone && !title && subtitle.length === 0) return nothing;
  const choices = chapters.map(
    (chapter, at) => [at, `${at + 1}. ${nameOf(chapter) ?? t("chapter-untitled")}`] as const,
  );
  const chooser = html`<div class="chapters">
    ${iconButton("previous", t("chapter-previous"), () => choose(index - 1), index > 0)}
    ${menu(t("chapter-menu"), choices, index, choose)}
    ${iconButton("next", t("chapter-next"), () => choose(index + 1), index < chapters.length - 1)}
  </div>`;
  return html`<div class="heading">
    <div class="titles">
      ${title ? html`<h2 translate="no">${title}</h2>` : nothing}
      ${subtitle.length > 0 ? html`<p class="note" translate="no">${subtitle.join(" · ")}</p>` : nothing}
    </div>
    ${isAlone ? nothing : chooser}
  </div>`;
}
