// What an embed's buttons open.

import { html, nothing, type TemplateResult } from "lit";
import { creditOf } from "../engine/credit.ts";
import type { Color } from "../engine/index.ts";
import { COLORS, sideName } from "../engine/words.ts";
import { aboutLevel, LEVELS } from "../match/opponents.ts";
import { isComputer, nearSide, opponentIn } from "../match/seats.ts";
import { catalogueSheet } from "../panels/catalogue.ts";
import { field, numbered } from "../panels/fields.ts";
import { howToPlay } from "../panels/how-to-play.ts";
import { button, segments } from "../panels/parts.ts";
import { changesInWords } from "../panels/rule-changes.ts";
import { chartedKinds } from "../picture/kinds.ts";
import { t } from "../text/index.ts";
import { promptOf } from "../view/prompt.ts";
import type { View } from "../view/view.ts";
import type { ViewOptions } from "./attributes.ts";
import type { SessionHost } from "./session.ts";

export interface Sheet {
  title: string;
  body(): TemplateResult;
}

export function newGameSheet(
  host: SessionHost,
  { match: { seats } }: View,
  offers: ViewOptions["offers"],
): Sheet {
  const { attributes } = host;
  const [computer] = COLORS.map((color) => seats[color]).filter(isComputer);
  const form: { side: Color | "both"; level: number } = {
    side: computer ? nearSide(seats) : "both",
    level: computer
      ? opponentIn(computer).level
      : Number.parseInt(attributes.level ?? "", 10) || LEVELS.default,
  };
  const sideChoices = [
    ...COLORS.map((color) => [color, sideName(color)] as const),
    ["both", t("embed-both-sides")] as const,
  ];
  const levelChoices = numbered(LEVELS.min, LEVELS.max, String);
  const choose = (changes: Partial<typeof form>): void => {
    Object.assign(form, changes);
    void host.update();
  };
  const start = (): void => {
    const { side, level } = form;
    const [style] = String(attributes["computer-style"] ?? "")
      .trim()
      .split(/[\s,]+/);
    const against = { opponent: "computer", side, "computer-style": style, level: String(level) };
    if (offers.includes("side")) host.restart(side === "both" ? { opponent: "human" } : against);
    else host.restart(offers.includes("level") ? { level: String(level) } : {});
  };
  return {
    title: t("embed-new-game"),
    body() {
      const { name, about } = aboutLevel(form.level);
      const sides = segments(t("embed-you-play"), sideChoices, form.side, (side) =>
        choose({ side }),
      );
      const levels = segments(t("embed-level"), levelChoices, form.level, (level) =>
        choose({ level }),
      );
      return html`${offers.includes("side") ? field(t("embed-you-play"), sides) : nothing}
        ${
          offers.includes("level") && form.side !== "both"
            ? html`${field(t("embed-computer-level"), levels)}<p class="note" role="status"><b>${name}.</b> ${about}</p>`
            : nothing
        }
        <div class="buttons">${button(t("embed-start"), start, "primary")}</div>`;
    },
  };
}

function changesView(changes: readonly string[], title: string | undefined): TemplateResult {
  return html`<details>
    <summary>${title ? t("embed-changes-titled", { title }) : t("embed-changes")}</summary>
    <ul>${changes.map((sentence) => html`<li>${sentence}</li>`)}</ul>
  </details>`;
}

export function helpSheet(view: View, offers: ViewOptions["offers"]): Sheet {
  const { catalogue, game } = view.match;
  const ownPieces = catalogue.pieceRules.filter(({ own }) => own);
  const changes = changesInWords(catalogue, ownPieces);
  return {
    title: t("embed-help"),
    body() {
      const { headline, task } = promptOf(view);
      return html`<p class="alert"><span><b class="headline">${headline}</b> ${task}</span></p>
        <p>${t("embed-credit")}</p>
        ${howToPlay(catalogue)}
        ${changes.length > 0 ? changesView(changes, creditOf(game).title) : nothing}
        ${offers.includes("pieces") ? html`<h3>${t("embed-pieces")}</h3>${catalogueSheet(chartedKinds(catalogue), catalogue, creditOf(game))}` : nothing}`;
    },
  };
}
