// An open lesson: its board, and what the coach says beside it.

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import type { CatalogueEntry } from "../engine/index.ts";
import { isAtom } from "../engine/words.ts";
import { diagramLegend, moveDiagram } from "../panels/move-diagram.ts";
import type { Markup } from "../panels/parts.ts";
import { button, figure, icon, iconButton } from "../panels/parts.ts";
import { t } from "../text/index.ts";
import { promptOf } from "../view/prompt.ts";
import type { Appearance } from "../view/scene.ts";
import type { View } from "../view/view.ts";
import { partOf, TACTICS_PART } from "./course.ts";
import type { ExerciseRun, Feedback } from "./exercise-run.ts";
import { meter, storageWarning, tick } from "./parts.ts";
import type { Tutorial } from "./tutorial.ts";
import { stepWords, titleOf } from "./words.ts";
import "../panels/table-element.ts";

/** Chess players need no introduction to these. */
const FAMILIAR = ["K", "Q", "R", "B", "N", "P"];

/** Halfway through these, the table's own prompt tells how to go on. */
const UNFINISHED = ["sites", "placing", "dropping", "promoting"];

const isOver = ({ stage }: ExerciseRun): boolean => stage === "solved" || stage === "finished";

export function coachView(
  tutorial: Tutorial,
  run: ExerciseRun,
  appearance: Appearance,
): TemplateResult {
  const { step, stage, feedback } = run;
  const said = feedback ? keyed(feedback, feedbackView(feedback)) : nothing;
  // Praise for the step before stands above the new task. Any other remark replaces the text.
  const isEarlier = stage === "asking" && feedback?.tone === "praise";
  const isUnfinished = UNFINISHED.includes(run.view.input.selection.kind);
  const text = isUnfinished ? promptOf(run.view).task : stepWords(step, "text");
  return html`<gochess-table fills .view=${run.view} .appearance=${appearance}>
    ${heading(tutorial, run)}
    <section class="coach" slot="news" data-step=${step.id} data-stage=${stage}>
      ${isEarlier ? said : nothing}
      <div class="asked">
        <h2>${stage === "finished" ? t("learn-lesson-complete") : stepWords(step, "task")}</h2>
        ${isOver(run) ? nothing : button(t(run.isHinted ? "learn-show-me" : "learn-hint"), () => run.hint())}
      </div>
      ${feedback && !isEarlier && !isUnfinished ? said : html`<p class="text">${text}</p>`}
      ${leadingButton(tutorial, run)}
      ${stage === "finished" ? storageWarning() : nothing}
    </section>
    ${guard([run, step], () => castView(run.view, piecesToShow(run)))}
  </gochess-table>`;
}

function heading(tutorial: Tutorial, run: ExerciseRun): TemplateResult {
  const { exercise, index } = run;
  const { exercises } = partOf(exercise);
  const place = { number: exercises.indexOf(exercise) + 1, count: exercises.length };
  const steps = exercise.steps.map((_, step) => step < index + Number(isOver(run)));
  return html`<header class="heading" slot="header">
    ${iconButton("previous", t("learn-all"), () => tutorial.open(undefined))}
    <h1 tabindex="-1">
      <small>${t("learn-lesson-number", place)}</small>
      <span class="title">${titleOf(exercise)}</span>
    </h1>
    ${steps.length > 1 ? meter(t("learn-number-of-step", { number: index + 1, count: steps.length }), steps) : nothing}
  </header>`;
}

export function feedbackView({ tone, text }: Feedback): TemplateResult {
  const sign = tone === "praise" ? tick() : icon(tone === "hint" ? "hint" : "undo");
  return html`<p class="remark ${tone}">${sign}<span>${text}</span></p>`;
}

/** The one button that leads on, if any does. */
function leadingButton(tutorial: Tutorial, run: ExerciseRun): Markup {
  if (run.stage === "solved") return button(t("learn-continue"), () => run.proceed(), "primary");
  if (run.stage === "finished") return onwards(tutorial, run);
  if (run.step.answer !== "pass") return nothing;
  return button(t("learn-pass"), () => run.view.play("pass"), "primary");
}

function onwards(tutorial: Tutorial, run: ExerciseRun): TemplateResult {
  const { exercise } = run;
  const part = partOf(exercise);
  const { exercises } = part;
  const next = exercises[exercises.indexOf(exercise) + 1];
  return next
    ? button(t("learn-next", { title: titleOf(next) }), () => tutorial.open(next), "primary")
    : button(t(`learn-part-${part.id}.play`), () => tutorial.play(part), "primary");
}

/** The codes of the pieces on the board that chess lacks, White's first. */
export function unusualPieces(view: View): string[] {
  const codes = view.cursor.state.units
    .filter(({ code }) => !FAMILIAR.includes(code) && !isAtom(code))
    .toSorted((a, b) => Number(a.color === "black") - Number(b.color === "black"))
    .map(({ code }) => code);
  return [...new Set(codes)];
}

function piecesToShow({ exercise, step, view }: ExerciseRun): readonly string[] {
  return step.pieces ?? (partOf(exercise) === TACTICS_PART ? unusualPieces(view) : []);
}

/** How these kinds of piece move. */
export function castView(view: View, codes: readonly string[]): Markup {
  const { catalogue } = view.match;
  const { state } = view.cursor;
  const entries = codes.flatMap((code) => catalogue.find(code) ?? []);
  const row = (entry: CatalogueEntry): TemplateResult => {
    const color = state.units.find(({ code }) => code === entry.code)?.color ?? "white";
    return html`<div class="entry">
      <span class="piece-art" aria-hidden="true">${figure(color, entry, 44)}${moveDiagram(entry)}</span>
      <div><b>${entry.name}</b><p>${entry.description}</p></div>
    </div>`;
  };
  return entries.length === 0
    ? nothing
    : html`<section class="cast" slot="news" aria-label=${t("learn-how-they-move")} tabindex="0">${entries.map(row)}${diagramLegend(entries)}</section>`;
}
