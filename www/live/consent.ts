// The dialogs that come before anything touches the network.

import { html, nothing, type TemplateResult } from "lit";
import { capitalized } from "../common/text.ts";
import { inBrief, ruleSets } from "../designer/rule-sets.ts";
import type { Match } from "../match/match.ts";
import { controlInWords } from "../match/time-control.ts";
import type { Dialog } from "../panels/dialog.ts";
import { field, problem } from "../panels/fields.ts";
import type { Markup } from "../panels/parts.ts";
import { button, fieldText } from "../panels/parts.ts";
import { listed, messageOf } from "../text/index.ts";
import type { LiveHost } from "./host.ts";
import type { Invitation } from "./invitation.ts";
import { invitationDialog } from "./links.ts";
import type { Live } from "./live.ts";
import { accept, invite, takeSeat } from "./seating.ts";
import { serversFor } from "./servers.ts";
import { serversDialog } from "./servers-dialog.ts";
import { MAX_LENGTH } from "./sync-message.ts";

function whoLearnsWhat(
  host: LiveHost,
  given: readonly string[] | undefined,
  people: string,
): Markup {
  try {
    const { relays: own, iceServers } = serversFor(host.settings);
    const relays = (given ?? own).map((relay) => new URL(relay).host);
    const helpers = iceServers?.map(({ urls }) => String(urls));
    return html`<h3>Who learns what</h3>
      <ul>
        <li><b>Relays</b> introduce the browsers: ${relays.length > 0 ? listed(relays) : "five public Nostr relays, run by strangers"}. They see your network address, and when you play.</li>
        ${helpers?.length === 0 ? nothing : html`<li><b>${helpers ? "STUN and TURN servers" : "STUN servers"}</b> find a way between them: ${helpers ? listed(helpers) : "those of Google and Cloudflare"}. They see your address too.</li>`}
        <li><b>${people}</b> learns your address too, as does anyone else who accepts the link.</li>
      </ul>
      <p class="note">The game and the chat are encrypted from browser to browser. No server can read them.</p>`;
  } catch (error) {
    return problem(messageOf(error));
  }
}

function nameField(host: LiveHost): TemplateResult {
  const input = (event: Event): void => host.configure({ name: fieldText(event) });
  return html`${field(
    "Your name",
    html`<input aria-label="Your name" placeholder="Optional" maxlength=${MAX_LENGTH.name} .value=${host.settings.name} @input=${input}>`,
  )}
    <p class="note">Your friend and any spectators see this name or, without it, the one that your side has under Players.</p>`;
}

/** A dialog whose one button does something that takes a moment, and may fail. */
function consentDialog(
  host: LiveHost,
  title: string,
  body: () => TemplateResult,
  label: string,
  agree: () => Promise<void>,
): Dialog {
  const form = { isBusy: false, error: "" };
  const run = async (): Promise<void> => {
    if (form.isBusy) return;
    form.isBusy = true;
    form.error = await agree().then(() => "", messageOf);
    form.isBusy = false;
    host.notify();
  };
  const dialog: Dialog = {
    title,
    body,
    footer: () =>
      html`${problem(form.error)}${button("Servers…", () => host.showDialog(serversDialog(host, dialog)), "quiet")}${button(label, run, "primary")}`,
  };
  return dialog;
}

interface InviteOptions {
  /** Makes a new game. Without it, the invitation is to the game on the board. */
  make?: (() => Match) | undefined;
  /** What the dialog begins with, such as the choice of the game. */
  lead?: (() => Markup) | undefined;
  /** Whether it voids the game's earlier invitation. */
  isAfresh?: boolean;
}

export function inviteDialog(live: Live, { make, lead, isAfresh }: InviteOptions): Dialog {
  const { host } = live;
  const known = make || isAfresh ? undefined : live.meetingOf(host.view.match.id);
  const body = (): TemplateResult => html`${lead?.()}
    <p>Send your friend one link. Your browsers then talk to each other directly.${isAfresh ? " The earlier invitation will no longer work." : ""}</p>
    ${nameField(host)}${whoLearnsWhat(host, known?.relays, "Your friend")}`;
  return consentDialog(
    host,
    "Play a friend live",
    body,
    known ? "Connect" : "Create invitation",
    async () => {
      if (known) takeSeat(live, host.view.match);
      else await invite(live, make);
      if (live.meeting && !known) host.showDialog(invitationDialog(live));
      else if (known) host.showDialog(undefined);
    },
  );
}

export function acceptDialog(live: Live, invitation: Invitation): Dialog {
  const [{ host }, { rules, side, control, relays }] = [live, invitation];
  const set = ruleSets().find((known) => known.rules === rules);
  const body = (): TemplateResult => html`
    ${field("Rules", html`<p><b>${set?.name ?? "Custom rules"}.</b> ${set?.description ?? inBrief(rules)}</p>`)}
    ${field("Clock", html`<p>${control ? controlInWords(control) : "None."}</p>`)}
    ${side ? html`${field("You play", html`<p><b>${capitalized(side)}</b></p>`)}${nameField(host)}` : nothing}
    ${whoLearnsWhat(host, relays, side ? "Your friend" : "The player who invites you")}`;
  const title = side ? "A friend invites you to play" : "A friend invites you to watch";
  return {
    ...consentDialog(host, title, body, side ? "Accept" : "Watch", () => accept(live, invitation)),
    close: () => host.go(),
  };
}
