// The replies that are queued for a friend.

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { QueuedLine } from "../match/queue.ts";
import { actionLabel } from "../panels/action-label.ts";
import { iconButton, type Markup } from "../panels/parts.ts";
import { locale, t } from "../text/index.ts";
import type { ReplyDraft } from "../view/reply-draft.ts";
import type { View } from "../view/view.ts";

function row(view: View, replies: ReplyDraft, line: QueuedLine, index: number): TemplateResult {
  // Naming the actions replays them, and the page renders often.
  const actions = (): TemplateResult[] =>
    replies
      .stepsOf(line)
      .map(({ played }) => html`<span>${actionLabel(played, view.match.catalogue)}</span> `);
  const show = (): void => replies.open(replies.stepsOf(line));
  return html`<li>
    <button class="actions" ?disabled=${!view.players.awaitsFriend} @click=${show}>${guard([line, locale], actions)}</button>
    ${iconButton("bin", t("queue-remove", { number: index + 1 }), () => replies.remove(line))}
  </li>`;
}

export function queuePanel(view: View): Markup {
  const { replies } = view.pageActions;
  const lines = view.match.queue?.lines ?? [];
  if (!replies || lines.length === 0) return nothing;
  return html`<section class="panel queue" slot="news" aria-label=${t("queue-title")}>
    <ul>${lines.map((line, index) => row(view, replies, line, index))}</ul>
  </section>`;
}
