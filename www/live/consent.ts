// The dialogs that come before anything touches the network.

import { html, nothing, type TemplateResult } from "lit";
import { inBrief, ruleSets } from "../designer/rule-sets.ts";
import { sideName } from "../engine/words.ts";
import type { Match } from "../match/match.ts";
import { controlInWords } from "../match/time-control.ts";
import type { Dialog } from "../panels/dialog.ts";
import { field, problem } from "../panels/fields.ts";
import type { Markup } from "../panels/parts.ts";
import { button, fieldText } from "../panels/parts.ts";
import { listed, messageOf, t, tParts } from "../text/index.ts";
import type { LiveHost } from "./host.ts";
import type { Invitation } from "./invitation.ts";
import { invitationDialog } from "./links.ts";
import type { Live } from "./live.ts";
import { accept, invite, takeSeat } from "./seating.ts";
import { serversFor } from "./servers.ts";
import { serversDialog } from "./servers-dialog.ts";
import { MAX_LENGTH } from "./sync-message.ts";

/** A message that begins with its `.subject` in bold. */
function exposure(id: string, servers: readonly string[] = []): TemplateResult {
  const subject = html`<b>${t(`${id}.subject`)}</b>`;
  const list = html`<span translate="no">${listed(servers)}</span>`;
  return html`<li>${tParts(id, { subject, servers: list })}</li>`;
}

/** `given` are an invitation's relays. */
function whoLearnsWhat(
  host: LiveHost,
  given: readonly string[] | undefined,
  other: "friend" | "player",
): Markup {
  try {
    const { relays: own, iceServers } = serversFor(host.settings);
    const relays = (given ?? own).map((relay) => new URL(relay).host);
    const helpers = iceServers?.map(({ urls }) => String(urls));
    return html`<h3>${t("privacy-title")}</h3>
      <ul>
        ${exposure(relays.length > 0 ? "privacy-relays" : "privacy-public-relays", relays)}
        ${helpers?.length === 0 ? nothing : exposure(helpers ? "privacy-ice" : "privacy-public-ice", helpers)}
        ${exposure(`privacy-${other}`)}
      </ul>
      <p class="note">${t("privacy-encrypted")}</p>`;
  } catch (error) {
    return problem(messageOf(error));
  }
}

function nameField(host: LiveHost): TemplateResult {
  const input = (event: Event): void => host.configure({ name: fieldText(event) });
  return html`${field(
    t("live-name"),
    html`<input aria-label=${t("live-name")} placeholder=${t("live-name.placeholder")} maxlength=${MAX_LENGTH.name} .value=${host.settings.name} @input=${input}>`,
  )}
    <p class="note">${t("live-name.note")}</p>`;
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
      html`${problem(form.error)}${button(t("live-servers"), () => host.showDialog(serversDialog(host, dialog)), "quiet")}${button(label, run, "primary")}`,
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
    <p>${t("invite-text")} ${isAfresh ? t("invite-voids") : nothing}</p>
    ${nameField(host)}${whoLearnsWhat(host, known?.relays, "friend")}`;
  return consentDialog(
    host,
    t("invite-title"),
    body,
    t(known ? "live-connect" : "invite-create"),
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
    <p>${t("home-introduction")}</p>
    ${field(t("field-rules"), html`<p><b>${set?.name ?? t("rules-untitled")}</b><br>${set?.description ?? inBrief(rules)}</p>`)}
    ${field(t("time-field"), html`<p>${control ? controlInWords(control) : t("accept-no-clock")}</p>`)}
    ${side ? html`${field(t("field-your-side"), html`<p><b>${sideName(side)}</b></p>`)}${nameField(host)}` : nothing}
    ${whoLearnsWhat(host, relays, side ? "friend" : "player")}`;
  const title = t(side ? "accept-title-play" : "accept-title-watch");
  return {
    ...consentDialog(host, title, body, t(side ? "accept-play" : "accept-watch"), () =>
      accept(live, invitation),
    ),
    close: () => host.go(),
  };
}
