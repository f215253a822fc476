import { html, nothing, type TemplateResult } from "lit";
import type { Dialog } from "../../panels/dialog.ts";
import { field } from "../../panels/fields.ts";
import { button, segments } from "../../panels/parts.ts";
import { hasMessage, t } from "../../text/index.ts";
import type { App } from "../app.ts";
import { languageMenu } from "../language-menu.ts";
import { CHOICES, type Switch } from "../settings.ts";

const DISPLAY_SWITCHES: readonly Switch[] = ["sound", "coordinates", "tags"];
const AID_SWITCHES: readonly Switch[] = [
  "forecast",
  "atari",
  "checks",
  "handover",
  "hanging",
  "attacked",
  "evaluation",
];

function choiceView(app: App, key: keyof typeof CHOICES): TemplateResult {
  const id = `settings-${key}`;
  const choices = CHOICES[key].map((value): [string, string] => [value, t(`${id}.${value}`)]);
  const choose = (value: string): void => app.configure({ [key]: value });
  return field(t(id), segments(t(id), choices, app.settings[key], choose));
}

function switchView(app: App, key: Switch): TemplateResult {
  const id = `settings-${key}`;
  const note = hasMessage(`${id}.note`) ? html`<small>${t(`${id}.note`)}</small>` : nothing;
  return html`<label class="switch"><span>${t(id)}${note}</span>
    <input type="checkbox" role="switch" .checked=${app.settings[key]} @change=${() => app.configure({ [key]: !app.settings[key] })}>
  </label>`;
}

export function settingsDialog(app: App): Dialog {
  const choices = Object.keys(CHOICES) as (keyof typeof CHOICES)[];
  const editServers = (): void => void app.withFriends((friends) => friends.editServers(dialog));
  const dialog: Dialog = {
    get title() {
      return t("settings-title");
    },
    body: () => html`
      ${field(t("language-title"), languageMenu(app))}
      ${choices.map((key) => choiceView(app, key))}
      <div class="switches">${DISPLAY_SWITCHES.map((key) => switchView(app, key))}</div>
      <h3>${t("settings-aids")}</h3>
      <div class="switches">${AID_SWITCHES.map((key) => switchView(app, key))}</div>
      <div>${button(t("settings-servers"), editServers, "quiet")}</div>`,
  };
  return dialog;
}
