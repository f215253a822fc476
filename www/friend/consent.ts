// The dialogs that come before anything touches the network.

import { html, nothing, type TemplateResult } from "lit";
import { ruleSets } from "../designer/rule-sets.ts";
import { Catalogue } from "../engine/catalogue.ts";
import { sideName } from "../engine/words.ts";
import type { Match } from "../match/match.ts";
import { byLink } from "../match/seats.ts";
import { controlInWords } from "../match/time-control.ts";
import type { Dialog } from "../panels/dialog.ts";
import { field, problem } from "../panels/fields.ts";
import type { Markup } from "../panels/parts.ts";
import { button, fieldText } from "../panels/parts.ts";
import { changesInWords } from "../panels/rule-changes.ts";
import { listed, messageOf, t, tParts } from "../text/index.ts";
import type { Games } from "./games.ts";
import type { FriendHost } from "./host.ts";
import type { Invitation } from "./invitation.ts";
import { invitationDialog } from "./links.ts";
import { KEPT_DAYS } from "./mailbox.ts";
import { accept, acceptByLink, invite, reconnect } from "./seating.ts";
import { serversFor } from "./servers.ts";
import { serversDialog } from "./servers-dialog.ts";
import { MAX_LENGTH } from "./sync-message.ts";

/** A message that begins with its `.subject` in bold. */
function exposure(id: string, servers: readonly string[] = []): TemplateResult {
  const subject = html`<b>${t(`${id}.subject`)}</b>`;
  const list = html`<span translate="no">${listed(servers)}</span>`;
  return html`<li>${tParts(id, { subject, servers: list }, { days: KEPT_DAYS })}</li>`;
}

/** `given` are an invitation's relays. */
function whoLearnsWhat(
  host: FriendHost,
  given: readonly string[] | undefined,
  plays = true,
): Markup {
  try {
    const { relays: own, iceServers } = serversFor(host.settings);
    const relays = (given ?? own).map((relay) => new URL(relay).host);
    const helpers = iceServers?.map(({ urls }) => String(urls));
    return html`<h3>${t("privacy-title")}</h3>
      <ul>
        ${exposure(plays ? "privacy-relays" : "privacy-relays-watching", relays)}
        ${helpers?.length === 0 ? nothing : exposure(helpers ? "privacy-ice" : "privacy-public-ice", helpers)}
        ${exposure(plays ? "privacy-friend" : "privacy-player")}
      </ul>
      ${plays ? html`<p class="note">${t("privacy-background")}</p>` : nothing}`;
  } catch (error) {
    return problem(messageOf(error));
  }
}

function nameField(host: FriendHost): TemplateResult {
  const input = (event: Event): void => host.configure({ name: fieldText(event) });
  return field(
    t("friend-name"),
    html`<input aria-label=${t("friend-name")} placeholder=${t("friend-name.placeholder")} maxlength=${MAX_LENGTH.name} .value=${host.settings.name} @input=${input}>`,
  );
}

interface Consent extends Pick<Dialog, "title" | "body" | "close"> {
  label: string;
  /** It throws if it cannot be done. */
  agree(): void;
  /** Plays the game without any network. */
  byHand?: (() => void) | undefined;
}

function consentDialog(host: FriendHost, { label, agree, byHand, ...parts }: Consent): Dialog {
  let error = "";
  const run = (): void => {
    try {
      if (host.dialog === dialog) agree();
    } catch (refusal) {
      error = messageOf(refusal);
      host.notify();
    }
  };
  const dialog: Dialog = {
    ...parts,
    body: () => html`${parts.body()}
      <div>
        ${button(t("friend-servers"), () => host.showDialog(serversDialog(host, dialog)), "quiet")}
        ${byHand ? button(t("friend-no-network"), byHand, "quiet") : nothing}
      </div>`,
    footer: () => html`${problem(error)}${button(label, run, "primary")}`,
  };
  return dialog;
}

/** To the game that `make` makes or, without it, to that on the board. `lead` begins the dialog. */
export function inviteDialog(games: Games, make?: () => Match, lead?: () => Markup): Dialog {
  const { host } = games;
  const known = make ? undefined : games.pairing;
  const beginByLink = (make: () => Match): Match => {
    const match = make();
    match.setClock(undefined);
    match.reseat(byLink(match.seats));
    return match;
  };
  return consentDialog(host, {
    title: t("invite-title"),
    body: () => html`${lead?.()}<p>${t(known ? "invite-known" : "invite-text")}</p>
      ${nameField(host)}${whoLearnsWhat(host, known?.relays)}`,
    label: t(known ? "friend-connect" : "invite-create"),
    byHand: make && (() => host.begin(() => beginByLink(make))),
    agree() {
      if (known) reconnect(games);
      else invite(games, make);
      // The page may have stopped to ask about a game that it could not save.
      if (known) host.showDialog(undefined);
      else if (!host.dialog || !make) host.showDialog(invitationDialog(games));
    },
  });
}

/** Rules that have no name here are told by how they differ from the standard game. */
function rulesField(rules: string): TemplateResult {
  const set = ruleSets().find((known) => known.rules === rules);
  const changes = (): TemplateResult[] =>
    changesInWords(Catalogue.of(rules)).map((sentence) => html`<li>${sentence}</li>`);
  const about =
    set && !set.isOwn
      ? html`<p>${set.description}</p>`
      : html`<details class="more"><summary>${t("accept-rule-changes")}</summary><ul>${changes()}</ul></details>`;
  return field(
    t("field-rules"),
    html`<div><p><b>${set?.name ?? t("rules-untitled")}</b></p>${about}</div>`,
  );
}

export function acceptDialog(games: Games, invitation: Invitation): Dialog {
  const { host } = games;
  const { rules, side, control, relays, key } = invitation;
  const playerKind = key ? "move" : "play";
  const kind = side ? playerKind : "watch";
  return consentDialog(host, {
    title: t(`accept-title-${kind}`),
    body: () => html`
      <p>${t(key ? "accept-own-seat" : "home-introduction")}</p>
      ${rulesField(rules)}
      ${field(t("time-field"), html`<p>${control ? controlInWords(control) : t("accept-no-clock")}</p>`)}
      ${side ? html`${field(t("field-your-side"), html`<p><b>${sideName(side)}</b></p>`)}${nameField(host)}` : nothing}
      ${whoLearnsWhat(host, relays, side !== undefined)}`,
    label: t(`accept-${kind}`),
    agree: () => accept(games, invitation),
    byHand: kind === "play" ? () => acceptByLink(host, invitation) : undefined,
    close: () => host.go(),
  });
}
