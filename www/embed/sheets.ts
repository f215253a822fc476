// What an embed's buttons open.

import { html, nothing, type TemplateResult } from "lit";
import { creditOf } from "../engine/credit.ts";
import { optionsInForce } from "../engine/options.ts";
import { COLORS } from "../engine/words.ts";
import { aboutLevel, LEVEL_CHOICES, LEVELS } from "../match/opponents.ts";
import { isComputer, nearSide, opponentIn } from "../match/seats.ts";
import { catalogueSheet } from "../panels/catalogue.ts";
import { field } from "../panels/fields.ts";
import { howToPlay } from "../panels/how-to-play.ts";
import { button, segments } from "../panels/parts.ts";
import { banSentences, pieceSentences } from "../panels/rule-changes.ts";
import { chartedKinds } from "../picture/kinds.ts";
import { promptOf } from "../view/prompt.ts";
import type { View } from "../view/view.ts";
import type { ViewOptions } from "./attributes.ts";
import type { SessionHost } from "./session.ts";

export interface Sheet {
  title: string;
  body(): TemplateResult;
}

const SIDES = [
  ["white", "White"],
  ["black", "Black"],
  ["both", "Both sides"],
] as const;
const LEVEL_NUMBERS = LEVEL_CHOICES.map(([level]) => [level, String(level)] as const);

export function newGameSheet(
  host: SessionHost,
  { match: { seats } }: View,
  offers: ViewOptions["offers"],
): Sheet {
  const { attributes } = host;
  const [computer] = COLORS.map((color) => seats[color]).filter(isComputer);
  const form = {
    side: computer ? nearSide(seats) : ("both" as (typeof SIDES)[number][0]),
    level: computer
      ? opponentIn(computer).level
      : Number.parseInt(attributes.level ?? "", 10) || LEVELS.default,
  };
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
    title: "New game",
    body() {
      const { name, about } = aboutLevel(form.level);
      const sides = segments("You play", SIDES, form.side, (side) => choose({ side }));
      const levels = segments("Level", LEVEL_NUMBERS, form.level, (level) => choose({ level }));
      return html`${offers.includes("side") ? field("You play", sides) : nothing}
        ${
          offers.includes("level") && form.side !== "both"
            ? html`${field("The computer’s level", levels)}<p class="note" role="status"><b>${name}.</b> ${about}</p>`
            : nothing
        }
        <div class="buttons">${button("Start", start, "primary")}</div>`;
    },
  };
}

export function helpSheet(view: View, offers: ViewOptions["offers"]): Sheet {
  const { catalogue, game } = view.match;
  const changes = [
    ...optionsInForce(catalogue.description)
      .filter((option) => option.value !== option.default)
      .map(({ sentence }) => sentence),
    ...banSentences(catalogue),
    ...catalogue.pieceRules
      .filter(({ own }) => own)
      .flatMap((piece) => pieceSentences(piece, catalogue)),
  ];
  return {
    title: "How to play",
    body() {
      const { headline, task } = promptOf(view);
      return html`<p class="alert"><span><b>${headline}.</b> ${task}</span></p>
        <h3>Joe Joyce’s goChess, in its standard form</h3>${howToPlay()}
        ${changes.length > 0 ? html`<h3>${creditOf(game).title ?? "In this game"}</h3><ul>${changes.map((sentence) => html`<li>${sentence}</li>`)}</ul>` : nothing}
        ${offers.includes("pieces") ? html`<h3>How the pieces move</h3>${catalogueSheet(chartedKinds(catalogue), catalogue, creditOf(game))}` : nothing}`;
    },
  };
}
