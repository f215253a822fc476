// The ladder's screen: one opponent introduced, and all of them in a list.

import { html, nothing, type TemplateResult } from "lit";
import { Catalogue, type Kind } from "../engine/catalogue.ts";
import { aboutLevel, aboutStyle } from "../match/opponents.ts";
import { pieceImages } from "../panels/catalogue.ts";
import { face } from "../panels/face.ts";
import { diagramLegend } from "../panels/move-diagram.ts";
import { button, cost, figure, type Markup } from "../panels/parts.ts";
import type { ScreenHost } from "../panels/screen.ts";
import { ratingDigits } from "../progress/rating.ts";
import { paragraph, t } from "../text/index.ts";
import { heading } from "./parts.ts";
import { playRung } from "./play.ts";
import { currentRating, isBeaten, type Logged, nextRung, results } from "./results.ts";
import { RUNGS, type Rung, rulesOf } from "./rungs.ts";
import { tallyOf } from "./statistics.ts";

export function ladderView(host: ScreenHost, shown: Rung): TemplateResult {
  const log = results();
  const toProgress = button(t("progress-title"), () => host.go("progress"), "quiet");
  return html`<div class="career ladder">
    ${heading(host, t("ladder-title"), toProgress)}
    ${introduction(host, shown, log)}
    <section>
      <ol class="rungs" aria-label=${t("ladder-opponents")}>${RUNGS.map((rung) => rungView(host, rung, shown))}</ol>
      <p class="note">${paragraph(t("ladder-own-rating", { rating: ratingDigits(currentRating().rating) }), t("rating-not-chess"))}</p>
    </section>
  </div>`;
}

function factsOf({ level, style, rating }: Rung): string {
  return t("ladder-facts", { level, style: aboutStyle(style).name, rating: ratingDigits(rating) });
}

function introduction(host: ScreenHost, rung: Rung, log: readonly Logged[]): TemplateResult {
  const { level } = rung;
  const { name } = aboutLevel(level);
  const games = log.filter((result) => result.level === level);
  return html`<section class="box introduction">
    <div class="character" aria-live="polite">
      ${face(level)}
      <div><h2>${name}</h2><p class="note">${factsOf(rung)}</p></div>
      <p>${t(`ladder-rung-${level}`)}</p>
    </div>
    <div class="buttons">
      ${button(t("ladder-play", { name }), () => playRung(host, rung), "primary")}
      ${games.length > 0 ? html`<span class="note">${t("progress-tally", { ...tallyOf(games) })}</span>` : nothing}
    </div>
    <p class="note">${paragraph(t(`ladder-rung-${level}.game`), t("ladder-rated"))}</p>
    ${newPiecesView(rung)}
  </section>`;
}

function newPiecesView(rung: Rung): Markup {
  const catalogue = Catalogue.of(rulesOf(rung));
  const kinds = rung.newPieces.flatMap((code) => catalogue.find(code) ?? []);
  if (kinds.length === 0) return nothing;
  const entry = (kind: Kind): TemplateResult =>
    html`<li>${pieceImages(kind, "black")}<div><p><b>${kind.name}</b> ${cost(kind)}</p><p>${kind.description}</p></div></li>`;
  return html`<h3>${t("ladder-new-pieces", { count: kinds.length })}</h3>
    <ul class="newcomers">${kinds.map(entry)}</ul>
    ${diagramLegend(kinds)}`;
}

function badge({ level }: Rung): Markup {
  if (isBeaten(level)) return html`<span class="mark">${t("ladder-beaten")}</span>`;
  return level === nextRung().level
    ? html`<span class="mark next">${t("ladder-next")}</span>`
    : nothing;
}

function rungView(host: ScreenHost, rung: Rung, shown: Rung): TemplateResult {
  const { level, newPieces } = rung;
  const open = (): void => {
    if (rung !== shown) host.go(`ladder/${level}`);
    else scrollTo(0, 0);
  };
  return html`<li><button aria-current=${rung === shown} @click=${open}>
    ${face(level)}
    <span class="who"><span><b>${aboutLevel(level).name}</b> ${badge(rung)}</span> <span class="note">${factsOf(rung)}</span></span>
    ${newPieces.length > 0 ? html`<span class="brings">${newPieces.map((code) => figure("white", code, 22))}</span>` : nothing}
  </button></li>`;
}
