// What the page shows of a live game: what needs an answer, the connection and the chat.

import { html, nothing, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import { opposite } from "../engine/words.ts";
import { sharedLength } from "../match/lines.ts";
import type { Markup } from "../panels/parts.ts";
import { button } from "../panels/parts.ts";
import { t } from "../text/index.ts";
import { chatView } from "./chat-view.ts";
import { inviteDialog } from "./consent.ts";
import { invitationDialog, spectatorsDialog } from "./links.ts";
import type { Live } from "./live.ts";
import { hasRelay } from "./room.ts";
import { serversDialog } from "./servers-dialog.ts";
import type { Session } from "./session.ts";

/** On a phone the panels may have been scrolled down to the chat. */
function reveal(element: Element | undefined): void {
  requestAnimationFrame(() => element?.scrollIntoView({ block: "nearest" }));
}

function card(text: string, buttons: readonly Markup[], isUrgent = false): TemplateResult {
  return html`<div class="news ${isUrgent ? "urgent" : ""}" slot="news" ${ref(reveal)}>
    <div><p role="alert">${text}</p> <span class="answers">${buttons}</span></div>
  </div>`;
}

function failureInWords({ failure, connection, meeting }: Live): string {
  const cause = failure ?? connection?.failure;
  if (cause) return t("live-failed", { reason: cause });
  if (!hasRelay()) return t("live-no-relay");
  return t(meeting?.friend ? "live-friend-away" : "live-nobody");
}

function troubleCard(live: Live): Markup {
  const { host, meeting, status } = live;
  const isPlayer = host.view.players.atScreen.length > 0;
  const byLink = button(t(isPlayer ? "live-by-link" : "live-stop-watching"), () =>
    live.goOnByLink(),
  );
  const afresh = isPlayer
    ? button(t("live-new-invitation"), () =>
        host.showDialog(inviteDialog(live, { isAfresh: true })),
      )
    : nothing;
  const isOver = host.view.match.game.outcome;
  if (status === "elsewhere")
    return card(t("live-elsewhere"), [button(t("live-connect-here"), () => live.reconnect())]);
  if (status === "refused") return card(t("live-seat-taken"), [], true);
  if (status === "unknown" && !isOver) return card(t("live-key-lost"), [byLink, afresh], true);
  if (status !== "failed" || meeting?.settledAt) return nothing;
  const servers = button(t("live-servers"), () =>
    host.showDialog(serversDialog(host, undefined, () => live.reconnect())),
  );
  return card(
    failureInWords(live),
    [byLink, afresh, servers],
    meeting?.friend !== undefined || !hasRelay(),
  );
}

function differenceCard(live: Live, session: Session): TemplateResult {
  const [line, { history }] = [session.theirLine, session.players.match];
  const byLink = button(t("live-by-link"), () => live.goOnByLink());
  if (!line) return card(t("live-other-game"), [byLink], true);
  const at = sharedLength(history, line);
  const [here, there] = [history[at]?.action, line[at]?.action];
  const args = { count: at, here: here ?? "", there: there ?? "" };
  const form = here && there ? "both" : here ? "here" : "there";
  const text = [t("live-differs"), t(`live-differs-${form}`, args), t("live-differs-advice")].join(
    " ",
  );
  return card(text, [button(t("live-give-way"), () => session.giveWay()), byLink], true);
}

function requestCard(session: Session): Markup {
  const { asked, meeting, players, side } = session;
  const name = players.match.nameOf(opposite(side));
  const answers = (yes: string): Markup[] => [
    button(yes, () => session.answer(true)),
    button(t("live-decline"), () => session.answer(false)),
  ];
  if (asked === "takeback")
    return card(t("live-takeback-asked", { name }), answers(t("live-takeback-allow")));
  if (asked) {
    const offer = session.rematchSwapsColors ? "live-rematch-asked" : "live-rematch-asked-handicap";
    return card(t(offer, { name }), answers(t("live-rematch-accept")));
  }
  if (meeting.wishes.rematch) return card(t("live-rematch-sent"), []);
  return meeting.wishes.takeback ? card(t("live-takeback-sent"), []) : nothing;
}

/** The forecast is of the drops, so nothing is asked of it after them. */
function forecastCard({ players, side, isFriendOutdated }: Session): Markup {
  const { match, forecastRequest } = players;
  if (!forecastRequest || match.game.state().stone === null) return nothing;
  if (isFriendOutdated) return card(t("live-forecast-outdated"), []);
  if (forecastRequest !== "received" || match.forecast[side] === false) return nothing;
  return card(t("live-forecast-asked", { name: match.nameOf(opposite(side)) }), [
    button(t("live-forecast-accept"), () => players.askForForecast()),
    button(t("live-decline"), () => players.refuseForecast()),
  ]);
}

function statusInWords({ status, meeting, host }: Live): string {
  const { clock, game, history } = host.view.match;
  if (status === "connected")
    return t(meeting?.role === "spectator" ? "live-status-watching" : "live-status-connected");
  if (status !== "seeking" && status !== "failed") return t("live-status-off");
  if (!meeting?.friend) return t("live-status-waiting");
  const text = t(status === "seeking" ? "live-status-seeking" : "live-status-off");
  const isStopped = clock && !game.outcome && history.length > 0;
  return isStopped ? `${text} ${t("live-clocks-stopped")}` : text;
}

function toolsOf(live: Live): Markup[] {
  const { host, meeting, session, connection, status } = live;
  if (status === "closed") return [button(t("live-connect"), () => live.reconnect(), "quiet")];
  if (!meeting || !session || status === "refused") return [];
  if (status !== "connected")
    return [button(t("live-invitation"), () => host.showDialog(invitationDialog(live)), "quiet")];
  const count = connection?.spectators.size ?? 0;
  const spectators = async (): Promise<void> => host.showDialog(await spectatorsDialog(live));
  const mute = (): void => live.mute(!meeting.isMuted);
  return [
    html`<div class="extras">
      ${button(t("live-spectators", { count }), spectators, "quiet")}
      ${button(t(meeting.isMuted ? "chat-unmute" : "chat-mute"), mute, "quiet")}
    </div>`,
  ];
}

/** Only a small window shows this button. The chat is folded away there, to leave the board room. */
function unfoldButton(live: Live): TemplateResult {
  const toggle = (event: Event): void => {
    live.isUnfolded = !live.isUnfolded;
    live.host.notify();
    reveal((event.target as Element).closest("section") ?? undefined);
  };
  return html`<button class="button quiet unfold" aria-expanded=${live.isUnfolded} @click=${toggle}>${t("chat-log")}</button>`;
}

export function liveViews(live: Live): Markup[] {
  const { meeting, session, status, isUnfolded } = live;
  if (!meeting) return [troubleCard(live)];
  const hasChat = session && meeting.friend && status !== "refused";
  return [
    troubleCard(live),
    session?.differs ? differenceCard(live, session) : nothing,
    session ? requestCard(session) : nothing,
    session ? forecastCard(session) : nothing,
    html`<section class="panel live ${isUnfolded ? "" : "folded"}" slot="news" aria-label=${t("live-panel")}>
      <header>
        <p class="signal ${status}" role="status">${statusInWords(live)}</p>
        ${hasChat ? unfoldButton(live) : nothing}${toolsOf(live)}
      </header>
      ${hasChat && !meeting.isMuted ? chatView(session) : nothing}
    </section>`,
  ];
}
