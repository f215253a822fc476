// The dialogs that hand out the two links.

import { html, nothing, type TemplateResult } from "lit";
import type { Dialog } from "../panels/dialog.ts";
import { copyable } from "../panels/fields.ts";
import { button } from "../panels/parts.ts";
import { t } from "../text/index.ts";
import { MAX_SPECTATORS } from "./connection.ts";
import { idOf } from "./identity.ts";
import { writeInvitation } from "./invitation.ts";
import type { Live } from "./live.ts";
import { qrCode } from "./qr.ts";

function linkDialog(
  { host }: Live,
  title: string,
  label: string,
  link: string,
  words: string,
): Dialog {
  const code = qrCode(link);
  const body =
    (): TemplateResult => html`<p>${words}</p>${copyable(label, link, t("invitation-copy"), "primary")}${code}
    ${location.protocol === "file:" ? html`<p class="note">${t("invitation-own-disk")}</p>` : nothing}`;
  return { title, body, footer: () => button(t("dialog-done"), () => host.showDialog(undefined)) };
}

/** It closes by itself when the friend arrives. */
export function invitationDialog(live: Live): Dialog | undefined {
  const { host, meeting } = live;
  if (!meeting) return undefined;
  const words = t(meeting.friend ? "invitation-return" : "invitation-send");
  const link = writeInvitation(location.href, host.view.match, meeting);
  live.invitation = linkDialog(live, t("invitation-title"), t("invitation-link"), link, words);
  return live.invitation;
}

export async function spectatorsDialog(live: Live): Promise<Dialog | undefined> {
  live.admitSpectators();
  const { host, meeting } = live;
  if (!meeting?.gallery) return undefined;
  const gallery = { secret: meeting.gallery, host: await idOf(meeting.key) };
  const words = t("spectators-text", { max: MAX_SPECTATORS });
  const link = writeInvitation(location.href, host.view.match, meeting, gallery);
  return linkDialog(live, t("spectators-title"), t("spectators-link"), link, words);
}
