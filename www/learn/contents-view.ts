// The list of lessons and puzzles.

import { html, nothing, type TemplateResult } from "lit";
import { STANDARD_COST_NOTE } from "../engine/credit.ts";
import { button, figure, icon } from "../panels/parts.ts";
import { LESSONS, SHOGI_LESSONS } from "./course.ts";
import type { Exercise } from "./exercise.ts";
import { readCode } from "./exercise.ts";
import { meter, storageWarning, tick } from "./parts.ts";
import { isDone, nextOf } from "./progress.ts";
import { PUZZLES } from "./puzzles.ts";
import type { Tutorial } from "./tutorial.ts";

export function contentsView(tutorial: Tutorial): TemplateResult {
  return html`<div class="contents">
    <header>
      <h1>${figure("black", "W", 22)}<span>Learn go<b>Chess</b></span></h1>
      ${button("Back to the game", () => tutorial.leave())}
    </header>
    ${invitation(tutorial)}${storageWarning()}
    ${section(tutorial, "Lessons", LESSONS)}
    <section>
      <h2>A whole game</h2>
      <button class="tile example" @click=${() => tutorial.watchExample()}>
        ${emblem("LW")}
        <span class="label"><b>Watch an example game</b><span>From the first stone to mate, one comment at a time</span></span>
        ${icon("next")}
      </button>
    </section>
    ${section(tutorial, "Puzzles", PUZZLES)}
    ${section(tutorial, "goShogi", SHOGI_LESSONS)}
    <p class="note">${STANDARD_COST_NOTE} Territory, the truce, the first move without check and these small boards are ours too.</p>
  </div>`;
}

function invitation(tutorial: Tutorial): TemplateResult {
  const next = nextOf(LESSONS);
  const start = LESSONS.some(isDone) ? `Continue: ${next?.title}` : "Start the first lesson";
  const arrow = icon("next");
  return html`<section class="invitation">
    <div class="story" aria-hidden="true">
      ${figure("white", "W", 40)}${figure("white", "F", 40)}${arrow}${figure("white", "N", 52)}${arrow}${figure("black", "K", 52)}
    </div>
    <div>
      <h2>${next ? "Drop stones. Fuse an army. Checkmate." : "You know the whole game."}</h2>
      <p>${next ? "Learn by playing, in nine short lessons." : "The computer is waiting, at its gentlest level."}</p>
      <div class="buttons">
        ${next ? button(start, () => tutorial.open(next), "primary") : nothing}
        ${button("Play a quick game", () => tutorial.play(), next ? "" : "primary")}
      </div>
    </div>
  </section>`;
}

function emblem(codes: string): TemplateResult {
  const units = codes.split(" ").map(readCode);
  const size = units.length > 1 ? 22 : 44;
  return html`<span class="emblem">${units.map(({ color, code }) => figure(color, code, size))}</span>`;
}

function section(
  tutorial: Tutorial,
  title: string,
  exercises: readonly Exercise[],
): TemplateResult {
  const count = `${exercises.filter(isDone).length} of ${exercises.length}`;
  const tile = (exercise: Exercise): TemplateResult =>
    html`<li><button class="tile" data-exercise=${exercise.id} @click=${() => tutorial.open(exercise)}>
      ${emblem(exercise.emblem)}
      <span class="label"><b>${exercise.title}</b><span>${exercise.summary}</span></span>
      ${isDone(exercise) ? html`<span class="badge" role="img" aria-label="Done">${tick()}</span>` : nothing}
    </button></li>`;
  return html`<section>
    <header><h2>${title}</h2><span class="note" aria-hidden="true">${count}</span>${meter(`${count} done`, exercises.map(isDone))}</header>
    <ol>${exercises.map(tile)}</ol>
  </section>`;
}
