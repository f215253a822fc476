import { html, type TemplateResult } from "lit";
import type { Dialog } from "../panels/dialog.ts";
import { field, problem } from "../panels/fields.ts";
import { button, fieldText } from "../panels/parts.ts";
import { messageOf } from "../text/index.ts";
import type { LiveHost } from "./host.ts";
import type { ServerTexts } from "./servers.ts";
import { serversFor, siteServers } from "./servers.ts";

/** It leads back to `back`. `onSave` runs once the servers have changed. */
export function serversDialog(host: LiveHost, back?: Dialog, onSave?: () => void): Dialog {
  const texts = { relays: host.settings.relays, ice: host.settings.ice };
  let error = "";
  const save = (): void => {
    try {
      serversFor(texts);
      host.configure(texts);
      host.showDialog(back);
      onSave?.();
    } catch (refusal) {
      error = messageOf(refusal);
      host.notify();
    }
  };
  const list = (key: keyof ServerTexts, label: string, example: string): TemplateResult => {
    const input = (event: Event): void => {
      texts[key] = fieldText(event);
    };
    const usual = siteServers()[key] ? "this site’s" : "public ones";
    return field(
      label,
      html`<textarea rows="2" aria-label=${label} spellcheck="false" autocapitalize="off" placeholder="Empty for ${usual}, or ${example}" .value=${texts[key]} @input=${input}></textarea>`,
    );
  };
  return {
    title: "Servers for live play",
    body: () => html`
      ${list("relays", "Relays", "wss://relay.example.org")}
      <p class="note">Nostr relays, for the invitations that you make from now on. Each invitation names its own.</p>
      ${list("ice", "STUN and TURN", "stun:example.org:3478 turn:name:password@example.org:3478")}
      <p class="note">TURN carries the game where a network forbids a direct connection. “none” uses no server, which is enough within one network.</p>`,
    footer: () => html`${problem(error)}${button("Save", save, "primary")}`,
    close: () => host.showDialog(back),
  };
}
