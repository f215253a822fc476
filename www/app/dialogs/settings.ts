import { html, type TemplateResult } from "lit";
import type { Dialog } from "../../panels/dialog.ts";
import { field } from "../../panels/fields.ts";
import { button, segments } from "../../panels/parts.ts";
import type { App } from "../app.ts";
import type { Settings, Switch } from "../settings.ts";

export function settingsDialog(app: App): Dialog {
  const setting = <Key extends keyof Settings>(
    key: Key,
    label: string,
    choices: [Settings[Key], string][],
  ): TemplateResult =>
    field(
      label,
      segments(label, choices, app.settings[key], (value) => app.configure({ [key]: value })),
    );
  const toggle = (key: Switch, label: string, note = ""): TemplateResult =>
    html`<label class="switch"><span>${label}<small>${note}</small></span>
      <input type="checkbox" role="switch" .checked=${app.settings[key]} @change=${() => app.configure({ [key]: !app.settings[key] })}>
    </label>`;
  const dialog: Dialog = {
    title: "Settings",
    body: () => html`
      ${setting("look", "Board", [
        ["auto", "Go, then chess"],
        ["go", "Always Go"],
        ["chess", "Always chess"],
      ])}
      ${setting("pieces", "Pieces", [
        ["pictures", "Pictures"],
        ["letters", "Letters"],
      ])}
      ${setting("wedges", "Shogi pieces", [
        ["kanji", "Kanji"],
        ["moves", "Their moves"],
      ])}
      ${setting("theme", "Theme", [
        ["auto", "As the device"],
        ["light", "Light"],
        ["dark", "Dark"],
      ])}
      <div class="switches">
        ${toggle("sound", "Sounds")}${toggle("coordinates", "Coordinates")}
        ${toggle("evaluation", "Evaluation", "A bar, with the computer’s best line")}
      </div>
      <h3>Help on the board</h3>
      <div class="switches">
        ${toggle("atari", "Groups in atari", "An orange diamond: one more stone would capture")}
        ${toggle("hanging", "Your pieces that hang", "A red triangle: unguarded, or attacked by something cheaper")}
        ${toggle("attacked", "Squares that the enemy attacks", "Hatched in red")}
        ${toggle("checks", "The path of a check", "A red arrow for each open path")}
        ${toggle("handover", "A last look before chess", "Asks first if a piece would hang, or you could be mated")}
      </div>
      <div>${button("Servers for live play…", () => app.withLive((live) => live.editServers(dialog)), "quiet")}</div>`,
  };
  return dialog;
}
