import { html, type TemplateResult } from "lit";
import { segments } from "../../panels/parts.ts";
import type { App, Dialog } from "../app.ts";
import { field } from "../fields.ts";
import type { Settings } from "../settings.ts";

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
  const shown: [boolean, string][] = [
    [true, "Show"],
    [false, "Hide"],
  ];
  return {
    title: "Settings",
    body: () => html`
      ${setting("look", "Board", [
        ["auto", "Go, then chess"],
        ["go", "Always Go"],
        ["chess", "Always chess"],
      ])}
      ${setting("theme", "Theme", [
        ["auto", "As the device"],
        ["light", "Light"],
        ["dark", "Dark"],
      ])}
      ${setting("coordinates", "Coordinates", shown)}
      ${setting("evaluation", "Evaluation", shown)}`,
  };
}
