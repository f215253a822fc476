// The bar that tells who is ahead in the drops, and the army that a side's stones would buy.

import { html, nothing, type TemplateResult } from "lit";
import type { Catalogue } from "../engine/catalogue.ts";
import type { Color, Forecast } from "../engine/index.ts";
import { opposite } from "../engine/words.ts";
import type { Players } from "../match/players.ts";
import { listed, t } from "../text/index.ts";
import type { Army } from "../view/forecaster.ts";
import type { View } from "../view/view.ts";
import type { Markup } from "./parts.ts";
import { button, figure, iconButton } from "./parts.ts";

/** As many kinds of piece as fit a narrow panel. */
const MAX_KINDS = 6;

function standingInWords({ atoms }: Forecast, atScreen: readonly Color[]): string {
  const side = atoms.white > atoms.black ? "white" : "black";
  const more = Math.round(atoms[side]);
  const fewer = Math.round(atoms[opposite(side)]);
  if (more === fewer) return t("forecast-level", { more });
  const isYou = atScreen.length === 1 && atScreen[0] === side;
  return t(isYou ? "forecast-you-lead" : "forecast-leads", { side, more, fewer });
}

/** The side at the bottom of the board fills the bar from the left. */
function barView(forecast: Forecast | undefined, near: Color): TemplateResult {
  const { white = 0, black = 0 } = forecast?.atoms ?? {};
  const share = white + black > 0 ? { white, black }[near] / (white + black) : 0.5;
  return html`<div class="lead-bar from-${near}"><i .style=${`width: ${100 * share}%`}></i></div>`;
}

export function armyView({ side, codes }: Army, catalogue: Catalogue): TemplateResult {
  const worth = (code: string): number =>
    code === "K" ? Number.MAX_VALUE : catalogue.worthOf(code);
  const kinds = [...new Set(codes)]
    .sort((first, second) => worth(second) - worth(first))
    .map((code) => ({ code, count: codes.filter((other) => other === code).length }));
  const names = kinds.map(({ code, count }) => {
    const piece = catalogue.nameOf(code);
    return count > 1 ? t("forecast-so-many", { piece, count }) : piece;
  });
  const words = t("forecast-army-in-words", { side, pieces: listed(names) });
  const isCut = kinds.length > MAX_KINDS;
  const figures = kinds
    .slice(0, isCut ? MAX_KINDS - 1 : MAX_KINDS)
    .map(({ code, count }) => [
      figure(side, catalogue.artOf(code), 19),
      count > 1 ? html`<small>${count}</small>` : nothing,
    ]);
  return html`<p class="prospect" role="img" aria-label=${words} title=${words}>
    ${t("forecast-army")}<span>${figures}${isCut ? "…" : nothing}</span>
  </p>`;
}

function hideButton(players: Players): Markup {
  if (!players.mayRefuseForecast) return nothing;
  return iconButton("cross", t("forecast-hide"), () => players.refuseForecast());
}

/** Between people: the way to ask for a forecast, or what has come of asking. */
function requestView(players: Players): Markup {
  const { forecastRequest: request, mayAskForForecast, atScreen } = players;
  const row = (content: TemplateResult): TemplateResult =>
    html`<div class="forecast">${content}${hideButton(players)}</div>`;
  if (request === "sent") return row(html`<p class="note">${t("forecast-asked")}</p>`);
  if (request === "refused") return row(html`<p class="note">${t("forecast-refused")}</p>`);
  if (!mayAskForForecast) return nothing;
  const wish = atScreen.length === 2 ? t("forecast-show") : t("forecast-ask");
  const label = request === "received" ? t("forecast-agree") : wish;
  return row(button(label, () => players.askForForecast(), "quiet"));
}

export function forecastPanel({ forecaster, players, cursor, orientation }: View): Markup {
  if (!forecaster.isAvailable) return nothing;
  if (!forecaster.isShown) return requestView(players);
  const { forecast, army, leader } = forecaster;
  const standing = forecast ? standingInWords(forecast, players.atScreen) : t("forecast-waiting");
  return html`<div class="forecast" role="group" aria-label=${t("forecast-name")} title=${t("forecast-about")}>
    <div class="outlook">
      <p class="standing">${standing}</p>
      ${barView(forecast, orientation)}
      ${army ? armyView(army, cursor.catalogue) : nothing}
    </div>
    ${hideButton(players)}
    <p class="unseen" aria-live="polite">${leader ? t("forecast-new-leader", { side: leader }) : ""}</p>
  </div>`;
}
