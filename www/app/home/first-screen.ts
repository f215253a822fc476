// What the bare address shows: the game being played, and the ways to begin.

import { html, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { approach } from "../../ladder/play.ts";
import { nextRung } from "../../ladder/results.ts";
import { aboutLevel } from "../../match/opponents.ts";
import { language, t } from "../../text/index.ts";
import type { App } from "../app.ts";
import { playFriend } from "../dialogs/new-game.ts";
import { masthead } from "../masthead.ts";
import { firstScreenNews } from "../news.ts";
import "./demo-element.ts";
import { recentGames } from "./recent-games.ts";
import { returningWays } from "./returning-ways.ts";

interface Way {
  id: string;
  label: string;
  hint: string;
  begin(): void;
}

/** The hint describes the button, and is no part of its name. */
function wayView({ id, label, hint, begin }: Way, index: number): TemplateResult {
  return html`<button class="button ${index === 0 ? "primary" : ""}" aria-describedby=${id} @click=${begin}>
    <b>${label}</b><span id=${id} aria-hidden="true">${hint}</span>
  </button>`;
}

function waysOf(app: App): Way[] {
  const rung = nextRung();
  const { level } = rung;
  return [
    {
      id: "play",
      label: t("home-play"),
      hint: t("home-play-hint", { name: aboutLevel(level).name, level }),
      begin: () => approach(app, rung),
    },
    {
      id: "learn",
      label: t("home-learn"),
      hint: t("home-learn-hint"),
      begin: () => app.go("learn"),
    },
    {
      id: "friend",
      label: t("menu-play-friend"),
      hint: t("home-friend-hint"),
      begin: () => playFriend(app),
    },
  ];
}

export function firstScreen(app: App): TemplateResult {
  return html`<main class="first-screen">
    ${masthead(app)}${firstScreenNews(app)}
    <div class="hero">
      <div class="pitch">
        <h2>${t("home-line")}</h2>
        <p>${t("home-credit")}</p>
      </div>
      ${keyed(language, html`<gochess-demo .isHeld=${app.hasDialog()}></gochess-demo>`)}
      <div class="ways">${waysOf(app).map(wayView)}${returningWays(app)}</div>
      ${recentGames(app)}
    </div>
  </main>`;
}
