import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { t } from "../text/index.ts";
import { friendName } from "./attention.ts";
import type { Session } from "./session.ts";
import { MAX_LENGTH } from "./sync-message.ts";

export function chatView(session: Session): TemplateResult {
  const { pairing } = session;
  const send = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    session.say(String(new FormData(form).get("text")));
    form.reset();
  };
  const line = ({ id, isOwn, text }: (typeof pairing.chat)[number]): TemplateResult => {
    const name = isOwn ? t("chat-you") : friendName(session);
    return html`<p class=${isOwn && id > pairing.delivered ? "unsent" : ""}><b><bdi>${name}</bdi></b> <bdi translate="no">${text}</bdi></p>`;
  };
  return html`<div class="chat" role="log" aria-label=${t("chat-log")} tabindex="0"><div>${repeat(pairing.chat, ({ id, isOwn }) => `${isOwn}${id}`, line)}</div></div>
    ${pairing.isFriendMuted ? html`<p class="note">${t("chat-friend-muted", { name: friendName(session) })}</p>` : nothing}
    <form class="copyable" @submit=${send}>
      <input name="text" aria-label=${t("chat-message")} placeholder=${t("chat-message.placeholder")} autocomplete="off" enterkeyhint="send" maxlength=${MAX_LENGTH.chat}>
      <button class="button">${t("chat-send")}</button>
    </form>`;
}
