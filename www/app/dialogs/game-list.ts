import { html, nothing, type TemplateResult } from "lit";
import type { Dialog, DialogHost } from "../../panels/dialog.ts";
import { problem } from "../../panels/fields.ts";
import { button, fieldText, reveal } from "../../panels/parts.ts";
import { messageOf, t } from "../../text/index.ts";
import type { GameList } from "../game-list.ts";

const PAGE = 50;

/** It keeps its search, so that it can be shown again for the next game. `open` may throw. */
export function gameListDialog(
  host: DialogHost,
  list: GameList,
  open: (index: number) => Promise<void>,
  warning = "",
): Dialog {
  const form = { query: "", found: list.search(""), shown: PAGE, chosen: -1 };
  const faults = new Map<number, string>();
  const set = (changes: Partial<typeof form>): void => {
    Object.assign(form, changes);
    host.notify();
  };
  const search = (event: Event): void => {
    const query = fieldText(event);
    set({ query, found: list.search(query), shown: PAGE });
  };
  const choose = async (index: number, item: Element | null): Promise<void> => {
    try {
      await open(index);
      faults.delete(index);
      set({ chosen: index });
    } catch (error) {
      faults.set(index, messageOf(error));
      host.notify();
      // The error is drawn under the game, which may be the last in sight.
      reveal(item ?? undefined);
    }
  };
  const row = (index: number): TemplateResult => {
    const { title, detail } = list.describe(index);
    return html`<li>
      <button class="choice" aria-pressed=${index === form.chosen} @click=${(event: Event) => choose(index, (event.target as Element).closest("li"))}><b translate="no">${title}</b> <span translate="no">${detail}</span></button>
      ${problem(faults.get(index))}
    </li>`;
  };
  return {
    title: t("collection-title", { count: list.length }),
    body() {
      const { query, found, shown } = form;
      return html`${problem(warning)}
        <input type="search" aria-label=${t("collection-search")} placeholder=${t("collection-search.placeholder")} .value=${query} @input=${search}>
        <p class="note" role="status">${query.trim() ? t("collection-found", { found: found.length, count: list.length }) : t("collection-note")}</p>
        <ul class="games collection">${found.slice(0, shown).map(row)}</ul>
        ${found.length > shown ? button(t("list-show-more"), () => set({ shown: shown + PAGE })) : nothing}`;
    },
  };
}
