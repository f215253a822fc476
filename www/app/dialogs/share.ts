import { html, nothing } from "lit";
import { attempt } from "../../common/attempt.ts";
import { Game } from "../../engine/index.ts";
import { COLORS } from "../../engine/words.ts";
import { drawnLink } from "../../match/drawn-link.ts";
import { withoutMatch } from "../../match/envelope.ts";
import type { Match } from "../../match/match.ts";
import { recordedName } from "../../match/opponents.ts";
import { hasNotes, recordLink } from "../../match/record-link.ts";
import { isComputer, opponentIn, SIDE_TAGS } from "../../match/seats.ts";
import { commentForLink } from "../../match/shared-drawings.ts";
import type { Dialog } from "../../panels/dialog.ts";
import { copyable, field, problem } from "../../panels/fields.ts";
import { button } from "../../panels/parts.ts";
import { language, messageOf, t, tParts } from "../../text/index.ts";
import { stepAt } from "../../view/step.ts";
import type { View } from "../../view/view.ts";
import type { App } from "../app.ts";
import { downloadOfflineFile, downloadRecord } from "../downloads.ts";
import { frameSnippet, IS_SITE, scriptSnippet, siteUrl } from "../snippets.ts";
import { pictureDialog } from "./picture.ts";

/** A game against the computer is there to be played on, and one between people to be read. */
function embedAttributes({ game, history, seats }: Match): Record<string, string> {
  const computers = COLORS.map((color) => seats[color])
    .filter(isComputer)
    .map(opponentIn);
  if (game.outcome || computers.length === 0)
    return { mode: history.length > 0 ? "viewer" : "play" };
  const side = COLORS.find((color) => !isComputer(seats[color])) ?? "none";
  const level = [...new Set(computers.map((computer) => computer.level))].join(" ");
  const style = [...new Set(computers.map((computer) => computer.style))].join(" ");
  const attributes = { mode: "play", opponent: "computer", side, level };
  return style === "classic" ? attributes : { ...attributes, "computer-style": style };
}

/** A computer that does not come along leaves its name behind. */
function recordForReading(match: Match): string {
  const copy = match.game.clone();
  for (const color of COLORS) {
    const seat = match.seats[color];
    if (isComputer(seat))
      attempt(() => copy.setTag(SIDE_TAGS[color], recordedName(opponentIn(seat).level)));
  }
  const record = copy.record();
  copy.free();
  return record;
}

function snippetsOf({ match, cursor }: View): { script: string; frame: string } {
  const attributes = embedAttributes(match);
  const shown = { ...attributes, step: stepAt(cursor, match.history) };
  const link = match.game.link();
  const leavesComputer = !attributes.opponent && Object.values(match.seats).some(isComputer);
  const ownRecord = hasNotes(match) ? match.game.record() : "";
  const record = leavesComputer ? recordForReading(match) : ownRecord;
  const game: Record<string, string> = record ? { record } : { link };
  return {
    script: scriptSnippet("go-chess.js", { ...shown, site: siteUrl(), ...game }),
    frame: frameSnippet(
      { ...shown, lang: language === "en" ? "" : language },
      record ? recordLink(link, record) : link,
    ),
  };
}

export function shareDialog(app: App): Dialog {
  const { match, view } = app;
  let error = "";
  const saveOfflineFile = (): void =>
    void downloadOfflineFile().catch((failure: unknown) => {
      error = t("share-offline-failed", { reason: messageOf(failure) });
      app.notify();
    });
  return {
    title: t("share-title"),
    body() {
      const position = view.cursor.shown.position();
      const alone = new Game(match.game.rules, position);
      const positionLink = `${withoutMatch(location.href)}#${drawnLink(alone.link(), [commentForLink(match, view.cursor.path)])}`;
      const { script, frame } = snippetsOf(view);
      alone.free();
      const examples = html`<a href="examples.html" target="_blank">${t("share-examples.link")}</a>`;
      return html`
        ${field(t("share-game"), copyable(t("share-game.label"), app.current.autosave.addressOn(location.href)))}
        ${field(t("share-position"), copyable(t("share-position.label"), positionLink))}
        ${field(t("share-position-text"), copyable(t("share-position-text"), position))}
        ${location.protocol === "file:" ? html`<p class="note">${t("share-own-disk")}</p>` : nothing}
        <h3>${t("share-save")}</h3>
        <div class="buttons">
          ${button(t("share-record"), () => downloadRecord(app.library, match))}
          ${button(t("share-picture"), () => app.showDialog(pictureDialog(app)))}
          ${IS_SITE ? button(t("share-offline"), saveOfflineFile) : nothing}
        </div>
        ${problem(error)}
        <h3>${t("share-embed")}</h3>
        ${field(t("share-script"), copyable(t("share-script.label"), script))}
        ${field(t("share-frame"), copyable(t("share-frame.label"), frame))}
        <p class="note">${t("share-embed-note")}</p>
        <p class="note">${IS_SITE ? tParts("share-examples", { examples }) : t("share-needs-site")}</p>`;
    },
  };
}
