// What the page shows of a live game: what needs an answer, the connection and the chat.

import { html, nothing, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import { repeat } from "lit/directives/repeat.js";
import { counted } from "../common/text.ts";
import { opposite } from "../engine/words.ts";
import { sharedLength } from "../match/lines.ts";
import type { Markup } from "../panels/parts.ts";
import { button, icon } from "../panels/parts.ts";
import { inviteDialog } from "./consent.ts";
import { invitationDialog, spectatorsDialog } from "./links.ts";
import type { Live, Status } from "./live.ts";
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
  if (cause) return `No connection can be made. ${cause}`;
  if (!hasRelay())
    return "No relay can be reached. Check your network, or try other relays in a new invitation. It keeps trying.";
  const help =
    "a network may forbid direct connections: another network, or a TURN server, may help.";
  if (!meeting?.friend) return `Nobody has joined yet. If your friend has accepted, ${help}`;
  return `No connection to your friend. They must have this game open, and both devices the right time. If so, ${help} It keeps trying.`;
}

function troubleCard(live: Live): Markup {
  const { host, meeting, status } = live;
  const isPlayer = host.view.players.atScreen.length > 0;
  const byLink = button(isPlayer ? "Go on by link" : "Stop watching", () => live.goOnByLink());
  const afresh = isPlayer
    ? button("New invitation", () => host.showDialog(inviteDialog(live, { isAfresh: true })))
    : nothing;
  const isOver = host.view.match.game.outcome;
  if (status === "elsewhere")
    return card("This game is connected in another tab.", [
      button("Connect here", () => live.reconnect()),
    ]);
  if (status === "refused")
    return card(
      "Someone else has taken this seat. Ask your friend for a new invitation, or for the spectators’ link.",
      [],
      true,
    );
  if (status === "unknown" && !isOver)
    return card("This browser no longer has the key to this live game.", [byLink, afresh], true);
  if (status !== "failed" || meeting?.settledAt) return nothing;
  const servers = button("Servers…", () =>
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
  const byLink = button("Go on by link", () => live.goOnByLink());
  if (!line)
    return card(
      "Your friend’s browser shows something that is not this game. Yours is unchanged.",
      [byLink],
      true,
    );
  const at = sharedLength(history, line);
  const [here, there] = [history, line].map((steps) =>
    steps[at] ? `“${steps[at].action}”` : "nothing",
  );
  const text = `You and your friend do not have the same game. After ${counted(at, "action")} you have ${here}, and they have ${there}. Agree which of you gives way.`;
  return card(text, [button("Take their version", () => session.giveWay()), byLink], true);
}

function requestCard(session: Session): Markup {
  const { asked, meeting, players, side } = session;
  const friend = players.match.nameOf(opposite(side));
  const answers = (yes: string): Markup[] => [
    button(yes, () => session.answer(true)),
    button("Decline", () => session.answer(false)),
  ];
  if (asked === "takeback")
    return card(`${friend} asks to take back their last action.`, answers("Allow it"));
  if (asked)
    return card(`${friend} offers a rematch, with the colours swapped.`, answers("Play again"));
  if (meeting.wishes.rematch) return card("You have offered a rematch.", []);
  return meeting.wishes.takeback
    ? card("You have asked to take back your last action.", [])
    : nothing;
}

function statusInWords({ status, meeting, host }: Live): string {
  const { clock, game, history } = host.view.match;
  const stopped = clock && !game.outcome && history.length > 0 ? " The clocks are stopped." : "";
  const seeking = meeting?.friend ? `Connecting…${stopped}` : "Waiting for your friend…";
  const words: Partial<Record<Status, string>> = {
    connected: meeting?.role === "spectator" ? "Watching live" : "Connected",
    seeking,
    failed: meeting?.friend ? `Not connected.${stopped}` : seeking,
  };
  return words[status] ?? "Not connected.";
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
    html`<p class=${isOwn && id > meeting.delivered ? "unsent" : ""}><b><bdi>${isOwn ? "You" : players.match.nameOf(opposite(side))}</bdi></b> <bdi>${text}</bdi></p>`;
  return html`<div class="chat" role="log" aria-label="Chat" tabindex="0"><div>${repeat(meeting.chat, ({ id, isOwn }) => `${isOwn}${id}`, line)}</div></div>
    <form class="copyable" @submit=${send}>
      <input name="text" aria-label="Message" placeholder="Say something" autocomplete="off" enterkeyhint="send" maxlength=${MAX_LENGTH.chat}>
      <button class="button">Send</button>
    </form>`;
}

export function liveViews(live: Live): Markup[] {
  const { host, meeting, session, connection, status } = live;
  if (!meeting) return [troubleCard(live)];
  const watching = connection?.spectators.size ?? 0;
  const spectators = async (): Promise<void> => host.showDialog(await spectatorsDialog(live));
  const tools =
    !session || status === "refused"
      ? [status === "closed" ? button("Connect", () => live.reconnect(), "quiet") : nothing]
      : status === "connected"
        ? [
            button(watching > 0 ? `${watching} watching` : "Spectators", spectators, "quiet"),
            button(
              meeting.isMuted ? "Unmute chat" : "Mute chat",
              () => live.mute(!meeting.isMuted),
              "quiet",
            ),
          ]
        : [button("Invitation", () => host.showDialog(invitationDialog(live)), "quiet")];
  return [
    troubleCard(live),
    session?.differs ? differenceCard(live, session) : nothing,
    session ? requestCard(session) : nothing,
    html`<section class="panel live ${status === "connected" ? "" : "away"}" slot="news" aria-label="Live game">
      <header><p class="signal ${status}" role="status">${statusInWords(live)}</p>${tools}</header>
      ${session && status !== "refused" ? chatView(session) : nothing}
    </section>`,
  ];
}
