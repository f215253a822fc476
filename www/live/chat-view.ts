import { html, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { opposite } from "../engine/words.ts";
import { t } from "../text/index.ts";
import type { Session } from "./session.ts";
import { MAX_LENGTH } from "./sync-message.ts";

export function chatView(session: Session): TemplateResult {
  const { meeting, players, side } = session;
  const send = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    session.say(String(new FormData(form).get("text")));
    form.reset();
  };
  const line = ({ id, isOwn, text }: (typeof meeting.chat)[number]): TemplateResult => {
    const name = isOwn ? t("chat-you") : players.match.nameOf(opposite(side));
    return html`<p class=${isOwn && id > meeting.delivered ? "unsent" : ""}><b><bdi>${name}</bdi></b> <bdi translate="no">${text}</bdi></p>`;
  };
  return html`<div class="chat" role="log" aria-label=${t("chat-log")} tabindex="0"><div>${repeat(meeting.chat, ({ id, isOwn }) => `${isOwn}${id}`, line)}</div></div>
    <form class="copyable" @submit=${send}>
      <input name="text" aria-label=${t("chat-message")} placeholder=${t("chat-message.placeholder")} autocomplete="off" enterkeyhint="send" maxlength=${MAX_LENGTH.chat}>
      <button class="button">${t("chat-send")}</button>
    </form>`;
}
