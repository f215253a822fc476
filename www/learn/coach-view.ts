// An open lesson or puzzle: its board, and what the coach says beside it.

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import type { CatalogueEntry } from "../engine/index.ts";
import { isAtom } from "../engine/words.ts";
import { diagramLegend, moveDiagram } from "../panels/move-diagram.ts";
import type { Markup } from "../panels/parts.ts";
import { button, figure, icon, iconButton } from "../panels/parts.ts";
import { pass } from "../view/commands.ts";
import { promptOf } from "../view/prompt.ts";
import type { Appearance } from "../view/scene.ts";
import { LESSONS, SHOGI_LESSONS } from "./course.ts";
import type { Exercise } from "./exercise.ts";
import type { ExerciseRun, Feedback } from "./exercise-run.ts";
import { meter, storageWarning, tick } from "./parts.ts";
import { nextOf } from "./progress.ts";
import { PUZZLES } from "./puzzles.ts";
import type { Tutorial } from "./tutorial.ts";
import "../panels/table-element.ts";

/** Chess players need no introduction to these. */
const FAMILIAR = ["K", "Q", "R", "B", "N", "P"];

const courseOf = ({ exercise }: ExerciseRun): readonly Exercise[] | undefined =>
  [LESSONS, SHOGI_LESSONS].find((course) => course.includes(exercise));
const isLesson = (run: ExerciseRun): boolean => courseOf(run) !== undefined;
const isOver = ({ stage }: ExerciseRun): boolean => stage === "solved" || stage === "finished";

export function coachView(
  tutorial: Tutorial,
  run: ExerciseRun,
  appearance: Appearance,
): TemplateResult {
  const { step, stage, feedback } = run;
  const closing = isLesson(run) ? "Lesson complete" : "Puzzle solved";
  const text = ["placing", "dropping"].includes(run.view.input.selection.kind)
    ? promptOf(run.view).task
    : step.text;
  const said = feedback ? keyed(feedback, feedbackView(feedback)) : nothing;
  // Praise for the step before stands above the new task.
  const isEarlier = stage === "asking" && feedback?.tone === "praise";
  return html`<gochess-table fills .view=${run.view} .appearance=${appearance}>
    ${heading(tutorial, run)}
    <section class="coach" slot="news" data-stage=${stage}>
      ${isEarlier ? said : nothing}
      <h2>${stage === "finished" ? closing : step.task}</h2>
      ${isOver(run) ? nothing : html`<p class="text">${text}</p>`}
      ${isEarlier ? nothing : said}
      ${stage === "finished" ? storageWarning() : nothing}
      <div class="buttons">${buttons(tutorial, run)}</div>
    </section>
    ${guard([run, step], () => piecesView(run))}
  </gochess-table>`;
}

function heading(tutorial: Tutorial, run: ExerciseRun): TemplateResult {
  const { exercise, index, view, step } = run;
  const sort = isLesson(run) ? "Lesson" : "Puzzle";
  const list = courseOf(run) ?? PUZZLES;
  const steps = exercise.steps.map((_, place) => place < index + Number(isOver(run)));
  return html`<header class="heading ${view.input.selection.kind === "empty" ? "" : "holding"}" slot="header">
    ${iconButton("previous", "All lessons and puzzles", () => tutorial.open(undefined))}
    <div class="names">
      <h1 tabindex="-1"><small>${sort} ${list.indexOf(exercise) + 1} of ${list.length}</small> <span class="title">${exercise.title}</span></h1>
      <h2 class="task">${step.task}</h2>
    </div>
    ${steps.length > 1 ? meter(`Step ${index + 1} of ${steps.length}`, steps) : nothing}
  </header>`;
}

function feedbackView({ tone, text }: Feedback): TemplateResult {
  const sign = tone === "praise" ? tick() : icon(tone === "hint" ? "hint" : "undo");
  return html`<p class="remark ${tone}">${sign}<span>${text}</span></p>`;
}

function buttons(tutorial: Tutorial, run: ExerciseRun): TemplateResult {
  if (run.stage === "solved") return html`${button("Continue", () => run.proceed(), "primary")}`;
  if (run.stage === "finished") return onwards(tutorial, run);
  return html`${run.step.answer === "pass" ? button("Pass", () => pass(run.view), "primary") : nothing}
    ${button(run.isHinted ? "Show me" : "Hint", () => run.hint())}`;
}

function onwards(tutorial: Tutorial, run: ExerciseRun): TemplateResult {
  const { exercise } = run;
  const course = courseOf(run);
  const next = course ? course[course.indexOf(exercise) + 1] : nextOf(PUZZLES, exercise);
  const rules = course === SHOGI_LESSONS ? "shogi" : undefined;
  const play = button("Play a quick game", () => tutorial.play(rules), next ? "quiet" : "primary");
  return next
    ? html`${button(`Next: ${next.title}`, () => tutorial.open(next), "primary")}${play}`
    : html`${play}${button(isLesson(run) ? "Puzzles and more" : "All puzzles", () => tutorial.open(undefined), "quiet")}`;
}

/** A lesson names the pieces to show. A puzzle shows every unusual one, White's first. */
function piecesView(run: ExerciseRun): Markup {
  const { catalogue } = run.view.match;
  const { state } = run.view.cursor;
  const unusual = state.units
    .filter(({ code }) => !FAMILIAR.includes(code) && !isAtom(code))
    .toSorted((a, b) => Number(a.color === "black") - Number(b.color === "black"))
    .map(({ code }) => code);
  const codes = run.step.pieces ?? (isLesson(run) ? [] : [...new Set(unusual)]);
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
    : html`<section class="cast" slot="news" aria-label="How they move" tabindex="0">${entries.map(row)}${diagramLegend(entries)}</section>`;
}
