import { html, type TemplateResult } from "lit";
import { capitalized } from "../../common/text.ts";
import type { Match } from "../../match/match.ts";
import { currentOf, discard, putBack } from "../../match/put-back.ts";
import type { SetAside } from "../../match/set-aside.ts";
import type { Dialog, DialogHost } from "../../panels/dialog.ts";
import { problem } from "../../panels/fields.ts";
import { button } from "../../panels/parts.ts";
import { messageOf } from "../../text/index.ts";
import { fieldInWords, valueInWords } from "../set-aside-words.ts";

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
      <b>${capitalized(fieldInWords(item))}</b>
      <p>${valueInWords(item)}</p>
      <p class="note">Now: ${current ? valueInWords(current) : "nothing"}</p>
      <div class="buttons">
        ${button(
          "Put back",
          act(() => putBack(match, item)),
        )}
        ${button(
          "Discard",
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
    title: "Set aside",
    body() {
      const { setAside } = match;
      if (setAside.length === 0) return html`<p>Nothing is set aside.</p>`;
      const items = setAside.slice(0, shown);
      const current = currentOf(match, items);
      return html`<p class="note">These gave way when two versions of this game were merged. If you put one back, what it replaces is set aside in turn.</p>
        <ul class="set-aside">${items.map((item, index) => row(item, current[index]))}</ul>
        ${setAside.length > shown ? button("Show more", showMore) : ""}`;
    },
    footer: () =>
      html`${problem(error)}${button("Done", () => host.showDialog(undefined), "primary")}`,
  };
}
