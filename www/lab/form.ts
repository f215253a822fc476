// What to test, and how far the run has got.

import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { App } from "../app/app.ts";
import { designerDialog } from "../app/dialogs/designer.ts";
import { field, problem, rulesMenu } from "../app/fields.ts";
import { button, fieldText, iconButton } from "../panels/parts.ts";
import { LEVELS } from "../state/seats.ts";
import { counted } from "../state/words.ts";
import type { Form, Lab } from "./lab.ts";
import { RANGES } from "./lab.ts";

function timeLeft(ms: number | undefined): string {
  if (ms === undefined) return "";
  const seconds = Math.ceil(ms / 1000);
  const time =
    seconds < 100 ? counted(seconds, "second") : counted(Math.round(seconds / 60), "minute");
  return `, about ${time} left`;
}

function rulesField(app: App, lab: Lab, key: "rules" | "vs", label: string): TemplateResult {
  const rules = lab.form[key] ?? "";
  const choose = (chosen: string): void => lab.fill({ [key]: chosen });
  const use = (chosen: string): void => {
    choose(chosen);
    app.set({ dialog: undefined });
  };
  return field(
    label,
    html`<div class="rules" role="group" aria-label=${label}>
      ${keyed(rules, rulesMenu(rules, choose))}
      ${button("Edit…", () => app.set({ dialog: designerDialog(app, rules, use) }))}
      ${key === "vs" ? iconButton("cross", "Test one set of rules only", () => lab.fill({ vs: undefined })) : nothing}
    </div>`,
  );
}

function numberField(
  lab: Lab,
  key: keyof Form,
  label: string,
  [least, most]: readonly [number, number],
  placeholder = "",
): TemplateResult {
  const fill = (event: Event): void => lab.fill({ [key]: fieldText(event) });
  return field(
    label,
    html`<input type="number" aria-label=${label} min=${least} max=${most} placeholder=${placeholder} .value=${lab.form[key] ?? ""} @input=${fill}>`,
  );
}

function players(lab: Lab): TemplateResult {
  const levels = [LEVELS.least, LEVELS.most] as const;
  const fillBuilds = (event: Event): void => lab.fill({ challengerBuilds: fieldText(event) });
  return html`<details>
    <summary>Strength, seed and challenger</summary>
    <div class="fields">
      ${numberField(lab, "nodes", "Nodes", [1, RANGES.seed[1]])}
      ${numberField(lab, "level", "Level", levels)}
      ${numberField(lab, "seed", "Seed", RANGES.seed)}
      <p class="note">Nodes are the positions looked at for each action: more is stronger and slower. The same seed gives the same games.</p>
      ${numberField(lab, "challengerLevel", "Challenger’s level", levels, "same")}
      ${field("Challenger builds", html`<input aria-label="Challenger builds" placeholder="any" spellcheck="false" .value=${lab.form.challengerBuilds} @input=${fillBuilds}>`)}
      <p class="note">A challenger takes White and Black by turns against the usual player. Its builds are codes such as FN+Q, or not-FN+Q, or none.</p>
    </div>
  </details>`;
}

export function formPanel(app: App, lab: Lab): TemplateResult {
  const { form, run, report } = lab;
  const open = async (event: Event): Promise<void> => {
    const input = event.target as HTMLInputElement;
    await lab.open([...(input.files ?? [])]);
    // Otherwise choosing the same files again would raise no event.
    input.value = "";
  };
  const games = report?.trials[0]?.games.length ?? 0;
  return html`<section class="panel setup" aria-label="What to test">
    <p class="note">The computer plays itself under any rules, and the lab reports what happens.</p>
    <div class="fields">
      ${rulesField(app, lab, "rules", "Rules")}
      ${form.vs === undefined ? html`<div>${button("Compare with other rules", () => lab.fill({ vs: form.rules }), "quiet")}</div>` : rulesField(app, lab, "vs", "Compare with")}
      ${numberField(lab, "games", "Games", RANGES.games)}
    </div>
    ${players(lab)}
    <div class="buttons">
      ${button(run ? "Stop" : "Start", () => (run ? lab.stop() : lab.start()), "primary")}
      ${report ? button("Play more", () => lab.playMore(), "", !run) : nothing}
      <label class="button">Open reports…<input class="unseen" type="file" accept=".json" multiple @change=${open}></label>
    </div>
    ${
      run
        ? html`<div class="progress">
      <progress aria-label="Games played" max=${run.total} value=${run.done}></progress>
      <span class="note">${run.done} of ${counted(run.total, "game")}${timeLeft(run.msLeft)}</span>
    </div>`
        : nothing
    }
    ${problem(lab.problem)}
    <p class="unseen" role="status">${run ? "Playing." : report ? `The report has ${counted(games, "game")}.` : ""}</p>
  </section>`;
}
