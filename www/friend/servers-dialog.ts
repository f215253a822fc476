import { html, type TemplateResult } from "lit";
import type { Dialog } from "../panels/dialog.ts";
import { field, problem } from "../panels/fields.ts";
import { button, fieldText } from "../panels/parts.ts";
import { messageOf, t } from "../text/index.ts";
import type { FriendHost } from "./host.ts";
import type { ServerTexts } from "./servers.ts";
import { EXAMPLES, serversFor, siteServers } from "./servers.ts";

/** It leads back to `back`. */
export function serversDialog(host: FriendHost, back?: Dialog): Dialog {
  const texts = { relays: host.settings.relays, ice: host.settings.ice };
  let error = "";
  const save = (): void => {
    try {
      serversFor(texts);
      host.configure(texts);
      host.showDialog(back);
    } catch (refusal) {
      error = messageOf(refusal);
      host.notify();
    }
  };
  const list = (key: keyof ServerTexts, label: string, example: string): TemplateResult => {
    const input = (event: Event): void => {
      texts[key] = fieldText(event);
    };
    const hint = t(siteServers()[key] ? "servers-hint-site" : "servers-hint-public", { example });
    return field(
      label,
      html`<textarea rows="2" aria-label=${label} spellcheck="false" autocapitalize="off" placeholder=${hint} .value=${texts[key]} @input=${input}></textarea>`,
    );
  };
  return {
    title: t("servers-title"),
    body: () => html`
      ${list("relays", t("servers-relays"), EXAMPLES.relay)}
      <p class="note">${t("servers-relays.note")}</p>
      ${list("ice", t("servers-ice"), `${EXAMPLES.stun} ${EXAMPLES.turn}`)}
      <p class="note">${t("servers-ice.note", { none: "none" })}</p>`,
    footer: () => html`${problem(error)}${button(t("servers-save"), save, "primary")}`,
    close: () => host.showDialog(back),
  };
}
