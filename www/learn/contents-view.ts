// The list of lessons: the few that lead to a first game, and then the optional rest.

import { html, nothing, type TemplateResult } from "lit";
import { button, figure, icon } from "../panels/parts.ts";
import { paragraph, t } from "../text/index.ts";
import { FIRST_PART, OPTIONAL_PARTS, type Part } from "./course.ts";
import type { Exercise } from "./exercise.ts";
import { readCode } from "./exercise.ts";
import { meter, storageWarning, tick } from "./parts.ts";
import { isDone, nextOf } from "./progress.ts";
import type { Tutorial } from "./tutorial.ts";
import { summaryOf, titleOf } from "./words.ts";

export function contentsView(tutorial: Tutorial): TemplateResult {
  return html`<div class="contents">
    <header>
      <h1>${t("learn-title")}</h1>
      ${button(t(tutorial.hasGame ? "learn-leave" : "button-back"), () => tutorial.leave())}
    </header>
    ${storageWarning()}${firstPart(tutorial)}
    <h2 class="optional">${t("learn-optional")}</h2>
    <button class="tile example" @click=${() => tutorial.watchExample()}>
      ${emblem("K k")}
      <span class="label"><b>${t("learn-example")}</b><span>${t("learn-example.summary")}</span></span>
      ${icon("next")}
    </button>
    ${OPTIONAL_PARTS.map((part) => optionalPart(tutorial, part))}
    <p class="note">${paragraph(t("learn-credit"), t("costs-standard"))}</p>
  </div>`;
}

function firstPart(tutorial: Tutorial): TemplateResult {
  const { exercises } = FIRST_PART;
  const next = nextOf(exercises);
  const play = (): void => tutorial.play(FIRST_PART);
  const start = (lesson: Exercise): TemplateResult => {
    const title = titleOf(lesson);
    const label = exercises.some(isDone) ? t("learn-resume", { title }) : t("learn-start");
    return html`${button(label, () => tutorial.open(lesson), "primary")}${button(t("learn-skip"), play, "quiet")}`;
  };
  return html`<section class="first">
    <header><h2>${t("learn-part-first")}</h2>${progress(FIRST_PART)}</header>
    <p class="about">${t("learn-part-first.about")}</p>
    <div class="buttons">${next ? start(next) : button(t("learn-part-first.play"), play, "primary")}</div>
    ${tiles(tutorial, FIRST_PART)}
  </section>`;
}

function optionalPart(tutorial: Tutorial, part: Part): TemplateResult {
  return html`<section>
    <header><h3>${t(`learn-part-${part.id}`)}</h3>${progress(part)}</header>
    <p class="about">${t(`learn-part-${part.id}.about`)}</p>
    ${tiles(tutorial, part)}
  </section>`;
}

function progress({ exercises }: Part): TemplateResult {
  const counts = { done: exercises.filter(isDone).length, count: exercises.length };
  return meter(t("learn-count-done", counts), exercises.map(isDone));
}

function emblem(codes: string): TemplateResult {
  const units = codes.split(" ").map(readCode);
  const size = units.length > 1 ? 22 : 44;
  return html`<span class="emblem">${units.map(({ color, code }) => figure(color, code, size))}</span>`;
}

function tiles(tutorial: Tutorial, { exercises }: Part): TemplateResult {
  const tile = (exercise: Exercise): TemplateResult =>
    html`<li><button class="tile" data-exercise=${exercise.id} @click=${() => tutorial.open(exercise)}>
      ${emblem(exercise.emblem)}
      <span class="label"><b>${titleOf(exercise)}</b><span>${summaryOf(exercise)}</span></span>
      ${isDone(exercise) ? html`<span class="badge" role="img" aria-label=${t("learn-done")}>${tick()}</span>` : nothing}
    </button></li>`;
  return html`<ol>${exercises.map(tile)}</ol>`;
}
