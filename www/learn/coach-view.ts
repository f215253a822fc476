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
import type { Drill, Remark } from "./drill.ts";
import type { Exercise } from "./exercise.ts";
import { meter, storageWarning, tick } from "./parts.ts";
import { nextOf } from "./progress.ts";
import { PUZZLES } from "./puzzles.ts";
import type { School } from "./school.ts";
import "../panels/table-element.ts";

/** Chess players need no introduction to these. */
const FAMILIAR = ["K", "Q", "R", "B", "N", "P"];

const courseOf = ({ exercise }: Drill): readonly Exercise[] | undefined =>
  [LESSONS, SHOGI_LESSONS].find((course) => course.includes(exercise));
const isLesson = (drill: Drill): boolean => courseOf(drill) !== undefined;
const isOver = ({ stage }: Drill): boolean => stage === "solved" || stage === "finished";

export function coachView(school: School, drill: Drill, appearance: Appearance): TemplateResult {
  const { step, stage, remark } = drill;
  const closing = isLesson(drill) ? "Lesson complete" : "Puzzle solved";
  const text = ["placing", "dropping"].includes(drill.view.input.selection.kind)
    ? promptOf(drill.view).task
    : step.text;
  const said = remark ? keyed(remark, remarkView(remark)) : nothing;
  // Praise for the step before stands above the new task.
  const isEarlier = stage === "asking" && remark?.tone === "praise";
  return html`<gochess-table fills .view=${drill.view} .appearance=${appearance}>
    ${heading(school, drill)}
    <section class="coach" slot="news" data-stage=${stage}>
      ${isEarlier ? said : nothing}
      <h2>${stage === "finished" ? closing : step.task}</h2>
      ${isOver(drill) ? nothing : html`<p class="text">${text}</p>`}
      ${isEarlier ? nothing : said}
      ${stage === "finished" ? storageWarning() : nothing}
      <div class="buttons">${buttons(school, drill)}</div>
    </section>
    ${guard([drill, step], () => piecesView(drill))}
  </gochess-table>`;
}

function heading(school: School, drill: Drill): TemplateResult {
  const { exercise, index, view, step } = drill;
  const sort = isLesson(drill) ? "Lesson" : "Puzzle";
  const list = courseOf(drill) ?? PUZZLES;
  const steps = exercise.steps.map((_, place) => place < index + Number(isOver(drill)));
  return html`<header class="heading ${view.input.selection.kind === "empty" ? "" : "holding"}" slot="header">
    ${iconButton("previous", "All lessons and puzzles", () => school.open(undefined))}
    <div class="names">
      <h1 tabindex="-1"><small>${sort} ${list.indexOf(exercise) + 1} of ${list.length}</small> <span class="title">${exercise.title}</span></h1>
      <h2 class="task">${step.task}</h2>
    </div>
    ${steps.length > 1 ? meter(`Step ${index + 1} of ${steps.length}`, steps) : nothing}
  </header>`;
}

function remarkView({ tone, text }: Remark): TemplateResult {
  const sign = tone === "praise" ? tick() : icon(tone === "hint" ? "hint" : "undo");
  return html`<p class="remark ${tone}">${sign}<span>${text}</span></p>`;
}

function buttons(school: School, drill: Drill): TemplateResult {
  if (drill.stage === "solved")
    return html`${button("Continue", () => drill.proceed(), "primary")}`;
  if (drill.stage === "finished") return onwards(school, drill);
  return html`${drill.step.answer === "pass" ? button("Pass", () => pass(drill.view), "primary") : nothing}
    ${button(drill.isHinted ? "Show me" : "Hint", () => drill.hint())}`;
}

function onwards(school: School, drill: Drill): TemplateResult {
  const { exercise } = drill;
  const course = courseOf(drill);
  const next = course ? course[course.indexOf(exercise) + 1] : nextOf(PUZZLES, exercise);
  const rules = course === SHOGI_LESSONS ? "shogi" : undefined;
  const play = button("Play a quick game", () => school.play(rules), next ? "quiet" : "primary");
  return next
    ? html`${button(`Next: ${next.title}`, () => school.open(next), "primary")}${play}`
    : html`${play}${button(isLesson(drill) ? "Puzzles and more" : "All puzzles", () => school.open(undefined), "quiet")}`;
}

/** A lesson names the pieces to show. A puzzle shows every unusual one, White's first. */
function piecesView(drill: Drill): Markup {
  const { catalogue } = drill.view.match;
  const { state } = drill.view.cursor;
  const unusual = state.units
    .filter(({ code }) => !FAMILIAR.includes(code) && !isAtom(code))
    .toSorted((a, b) => Number(a.color === "black") - Number(b.color === "black"))
    .map(({ code }) => code);
  const codes = drill.step.pieces ?? (isLesson(drill) ? [] : [...new Set(unusual)]);
  const entries = codes.flatMap((code) => catalogue.find(code) ?? []);
  const row = (entry: CatalogueEntry): TemplateResult => {
    const color = state.units.find(({ code }) => code === entry.code)?.color ?? "white";
    return html`<div class="entry">
      <span class="likeness" aria-hidden="true">${figure(color, entry, 44)}${moveDiagram(entry)}</span>
      <div><b>${entry.name}</b><p>${entry.description}</p></div>
    </div>`;
  };
  return entries.length === 0
    ? nothing
    : html`<section class="cast" slot="news" aria-label="How they move" tabindex="0">${entries.map(row)}${diagramLegend(entries)}</section>`;
}
