// The dialogs that hand out the two links.

import { html, nothing, type TemplateResult } from "lit";
import type { Dialog } from "../panels/dialog.ts";
import { copyable } from "../panels/fields.ts";
import { button } from "../panels/parts.ts";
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
    (): TemplateResult => html`<p>${words}</p>${copyable(label, link, "Copy link", "primary")}${code}
    ${location.protocol === "file:" ? html`<p class="note">This link points at your own disk. Others open it by pasting it into their goChess.</p>` : nothing}`;
  return { title, body, footer: () => button("Done", () => host.showDialog(undefined)) };
}

/** It closes by itself when the friend arrives. */
export function invitationDialog(live: Live): Dialog | undefined {
  const { host, meeting } = live;
  if (!meeting) return undefined;
  const words = meeting.friend
    ? "This link brings your friend back to the game, in the browser in which they played."
    : "Send this link to your friend, and keep this page open. The first to accept it takes the seat.";
  const link = writeInvitation(location.href, host.view.match, meeting);
  live.invitation = linkDialog(live, "Invite your friend", "Invitation link", link, words);
  return live.invitation;
}

export async function spectatorsDialog(live: Live): Promise<Dialog | undefined> {
  live.admitSpectators();
  const { host, meeting } = live;
  if (!meeting?.gallery) return undefined;
  const gallery = { secret: meeting.gallery, host: await idOf(meeting.key) };
  const words = `Up to ${MAX_SPECTATORS} people can watch by this link while your page is open. They cannot play or see the chat, and they learn your network address.`;
  const link = writeInvitation(location.href, host.view.match, meeting, gallery);
  return linkDialog(live, "Invite spectators", "Spectators’ link", link, words);
}
