import { html, type TemplateResult } from "lit";
import type { Match } from "../../match/match.ts";
import { currentOf, discard, putBack } from "../../match/put-back.ts";
import type { SetAside } from "../../match/set-aside.ts";
import type { Dialog, DialogHost } from "../../panels/dialog.ts";
import { problem } from "../../panels/fields.ts";
import { button } from "../../panels/parts.ts";
import { messageOf, t } from "../../text/index.ts";
import { fieldHeading, valueInWords } from "../set-aside-words.ts";

const PAGE = 20;

export function setAsideDialog(host: DialogHost, match: Match): Dialog {
  let error = "";
  let shown = PAGE;
  const act = (task: () => void) => (): void => {
    try {
      task();
      error = "";
    } catch (refusal) {
      error = messageOf(refusal);
    }
    host.notify();
  };
  const row = (item: SetAside, current: SetAside | undefined): TemplateResult => {
    return html`<li>
      <b>${fieldHeading(item)}</b>
      <p>${valueInWords(item)}</p>
      <p class="note">${current ? t("set-aside-now", { value: valueInWords(current) }) : t("set-aside-now-nothing")}</p>
      <div class="buttons">
        ${button(
          t("set-aside-put-back"),
          act(() => putBack(match, item)),
        )}
        ${button(
          t("set-aside-discard"),
          act(() => discard(match, item)),
          "quiet",
        )}
      </div>
    </li>`;
  };
  const showMore = act(() => {
    shown += PAGE;
  });
  return {
    title: t("set-aside-title"),
    body() {
      const { setAside } = match;
      if (setAside.length === 0) return html`<p>${t("set-aside-none")}</p>`;
      const items = setAside.slice(0, shown);
      const current = currentOf(match, items);
      return html`<p class="note">${t("set-aside-note")}</p>
        <ul class="set-aside">${items.map((item, index) => row(item, current[index]))}</ul>
        ${setAside.length > shown ? button(t("list-show-more"), showMore) : ""}`;
    },
    footer: () =>
      html`${problem(error)}${button(t("dialog-done"), () => host.showDialog(undefined), "primary")}`,
  };
}
