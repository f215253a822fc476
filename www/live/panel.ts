// What the page shows of a live game: what needs an answer, the connection and the chat.

import { html, nothing, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import { repeat } from "lit/directives/repeat.js";
import { opposite } from "../engine/words.ts";
import { sharedLength } from "../match/lines.ts";
import type { Markup } from "../panels/parts.ts";
import { button, icon } from "../panels/parts.ts";
import { t } from "../text/index.ts";
import { inviteDialog } from "./consent.ts";
import { invitationDialog, spectatorsDialog } from "./links.ts";
import type { Live } from "./live.ts";
import { hasRelay } from "./room.ts";
import { serversDialog } from "./servers-dialog.ts";
import type { Session } from "./session.ts";
import { MAX_LENGTH } from "./sync-message.ts";

/** On a phone the panels may have been scrolled down to the chat. */
function reveal(element: Element | undefined): void {
  requestAnimationFrame(() => element?.scrollIntoView({ block: "nearest" }));
}

function card(text: string, buttons: readonly Markup[], isUrgent = false): TemplateResult {
  return html`<div class="news" slot="news" ${ref(reveal)}><div class="alert ${isUrgent ? "urgent" : ""}">
    <p role="alert">${icon(isUrgent ? "warning" : "hint")}<span>${text}</span></p>
    ${buttons.length > 0 ? html`<div class="buttons">${buttons}</div>` : nothing}
  </div></div>`;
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

function chatView(session: Session): Markup {
  const { meeting, players, side } = session;
  if (meeting.isMuted || !meeting.friend) return nothing;
  const send = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    session.say(String(new FormData(form).get("text")));
    form.reset();
  };
  const line = ({ id, isOwn, text }: (typeof meeting.chat)[number]): TemplateResult =>
    html`<p class=${isOwn && id > meeting.delivered ? "unsent" : ""}><b><bdi>${isOwn ? t("chat-you") : players.match.nameOf(opposite(side))}</bdi></b> <bdi translate="no">${text}</bdi></p>`;
  return html`<div class="chat" role="log" aria-label=${t("chat-log")} tabindex="0"><div>${repeat(meeting.chat, ({ id, isOwn }) => `${isOwn}${id}`, line)}</div></div>
    <form class="copyable" @submit=${send}>
      <input name="text" aria-label=${t("chat-message")} placeholder=${t("chat-message.placeholder")} autocomplete="off" enterkeyhint="send" maxlength=${MAX_LENGTH.chat}>
      <button class="button">${t("chat-send")}</button>
    </form>`;
}

export function liveViews(live: Live): Markup[] {
  const { host, meeting, session, connection, status } = live;
  if (!meeting) return [troubleCard(live)];
  const watching = connection?.spectators.size ?? 0;
  const spectators = async (): Promise<void> => host.showDialog(await spectatorsDialog(live));
  const tools =
    !session || status === "refused"
      ? [status === "closed" ? button(t("live-connect"), () => live.reconnect(), "quiet") : nothing]
      : status === "connected"
        ? [
            button(t("live-spectators", { count: watching }), spectators, "quiet"),
            button(
              t(meeting.isMuted ? "chat-unmute" : "chat-mute"),
              () => live.mute(!meeting.isMuted),
              "quiet",
            ),
          ]
        : [button(t("live-invitation"), () => host.showDialog(invitationDialog(live)), "quiet")];
  return [
    troubleCard(live),
    session?.differs ? differenceCard(live, session) : nothing,
    session ? requestCard(session) : nothing,
    session ? forecastCard(session) : nothing,
    html`<section class="panel live ${status === "connected" ? "" : "away"}" slot="news" aria-label=${t("live-panel")}>
      <header><p class="signal ${status}" role="status">${statusInWords(live)}</p>${tools}</header>
      ${session && status !== "refused" ? chatView(session) : nothing}
    </section>`,
  ];
}
