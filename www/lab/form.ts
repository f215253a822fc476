// What to test, and how far the run has got.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { counted } from "../common/text.ts";
import { designerDialog } from "../designer/designer.ts";
import { Draft } from "../designer/draft.ts";
import { creditFor } from "../designer/rule-sets.ts";
import { rulesMenu } from "../designer/rules-menu.ts";
import { LEVELS } from "../match/opponents.ts";
import { field, fileButton, problem } from "../panels/fields.ts";
import { button, fieldText } from "../panels/parts.ts";
import type { ScreenHost } from "../panels/screen.ts";
import { archiveView } from "./archive-view.ts";
import type { Form } from "./fields.ts";
import { canExtend, RANGES } from "./fields.ts";
import type { Lab } from "./lab.ts";

function timeLeft(ms: number | undefined): string {
  if (ms === undefined) return "";
  const seconds = Math.ceil(ms / 1000);
  const time =
    seconds < 100 ? counted(seconds, "second") : counted(Math.round(seconds / 60), "minute");
  return `, about ${time} left`;
}

function rulesField(
  host: ScreenHost,
  lab: Lab,
  key: "rules" | "vs",
  label: string,
): TemplateResult {
  const rules = lab.form[key] ?? "";
  const choose = (chosen: string): void => lab.fill({ [key]: chosen });
  const use = (chosen: string): void => {
    choose(chosen);
    host.showDialog(undefined);
  };
  const edit = (): void => {
    const draft = new Draft(`designer.lab.${key}`, rules, creditFor(rules));
    host.showDialog(designerDialog(host, draft, { use }));
  };
  return field(
    label,
    html`<div class="rules" role="group" aria-label=${label}>
      ${rulesMenu(rules, choose)}
      ${button("Edit…", edit)}
    </div>`,
  );
}

/** What the rules can be compared with, and the fields that each choice sets. */
const COMPARISONS: Record<string, (form: Form) => Partial<Form>> = {
  Nothing: () => ({}),
  "Other rules": ({ rules }) => ({ vs: rules }),
  "Values of an option": () => ({ sweep: "grace=1,2,3" }),
  "What each phase is worth": () => ({
    sweep: "phases",
    challengerLevel: "",
    challengerBuilds: "",
  }),
  "One-kind armies": () => ({ sweep: "kinds", challengerLevel: "", challengerBuilds: "" }),
};

/** The key of `COMPARISONS` that a form stands for. */
function comparisonOf({ vs, sweep }: Form): string {
  if (sweep === "kinds") return "One-kind armies";
  if (sweep === "phases") return "What each phase is worth";
  if (sweep !== undefined) return "Values of an option";
  return vs === undefined ? "Nothing" : "Other rules";
}

function comparison(host: ScreenHost, lab: Lab): TemplateResult {
  const { vs, sweep } = lab.form;
  const chosen = comparisonOf(lab.form);
  const isOption = chosen === "Values of an option";
  const choose = (event: Event): void =>
    lab.fill({ vs: undefined, sweep: undefined, ...COMPARISONS[fieldText(event)]?.(lab.form) });
  const fillSweep = (event: Event): void => lab.fill({ sweep: fieldText(event) });
  return html`${field(
    "Compare",
    html`<select aria-label="Compare" @change=${choose}>
      ${Object.keys(COMPARISONS).map((name) => html`<option .selected=${live(name === chosen)}>${name}</option>`)}
    </select>`,
  )}
  ${vs === undefined ? nothing : rulesField(host, lab, "vs", "Compare with")}
  ${isOption ? field("Values", html`<input aria-label="Option and values" spellcheck="false" autocapitalize="off" .value=${live(sweep)} @input=${fillSweep}>`) : nothing}`;
}

function numberField(
  lab: Lab,
  key: keyof Form,
  label: string,
  [min, max]: readonly [number, number],
  placeholder = "",
): TemplateResult {
  const fill = (event: Event): void => lab.fill({ [key]: fieldText(event) });
  return field(
    label,
    html`<input type="number" aria-label=${label} min=${min} max=${max} placeholder=${placeholder} .value=${live(lab.form[key] ?? "")} @input=${fill}>`,
  );
}

function players(lab: Lab): TemplateResult {
  const levels = [LEVELS.min, LEVELS.max] as const;
  const fillBuilds = (event: Event): void => lab.fill({ challengerBuilds: fieldText(event) });
  return html`<details>
    <summary>Strength, seed and challenger</summary>
    <div class="fields">
      ${numberField(lab, "nodes", "Nodes", [1, RANGES.seed[1]])}
      ${numberField(lab, "level", "Level", levels)}
      ${numberField(lab, "seed", "Seed", RANGES.seed)}
      <p class="note">Nodes are the positions looked at for each action: more is stronger and slower. The same seed gives the same games.</p>
      ${numberField(lab, "challengerLevel", "Challenger’s level", levels, "same")}
      ${field("Challenger builds", html`<input aria-label="Challenger builds" placeholder="any" spellcheck="false" .value=${live(lab.form.challengerBuilds)} @input=${fillBuilds}>`)}
      <p class="note">A challenger takes White and Black by turns against the usual player. Its builds are codes such as FN+Q, or not-FN+Q, or none.</p>
    </div>
  </details>`;
}

function statusInWords({ run, isBusy, summary }: Lab): string {
  if (run) return "Playing.";
  if (isBusy) return "Working.";
  return summary ? `The report has ${counted(summary.trials[0]?.games ?? 0, "game")}.` : "";
}

export function formPanel(host: ScreenHost, lab: Lab): TemplateResult {
  const { run, summary, isBusy, differs } = lab;
  const isIdle = !run && !isBusy;
  const canPlayMore = summary && canExtend(summary);
  return html`<section class="panel setup" aria-label="What to test">
    <p class="note">The computer plays itself under any rules, and the lab reports what happens.</p>
    <div class="fields">
      ${rulesField(host, lab, "rules", "Rules")}
      ${comparison(host, lab)}
      ${numberField(lab, "games", "Games", RANGES.games)}
    </div>
    ${players(lab)}
    <div class="buttons">
      ${run ? button("Stop", () => lab.stop(), "primary") : button("Start", () => lab.start(), "primary", isIdle)}
      ${canPlayMore ? button("Play more", () => lab.playMore(), "", isIdle && !differs) : nothing}
      ${fileButton("Open reports…", (files) => lab.open(files), { accept: ".json", multiple: true })}
    </div>
    ${canPlayMore && differs && isIdle ? html`<p class="alert"><span>The report was played with other settings, so games with these cannot be added to it.</span>${button("Use the report’s settings", () => lab.fillFromReport())}</p>` : nothing}
    ${isBusy && !run ? html`<div class="progress"><progress aria-label="Working"></progress></div>` : nothing}
    ${
      run
        ? html`<div class="progress">
      <progress aria-label="Games played" max=${run.total} value=${run.done}></progress>
      <span class="note">${run.done} of ${counted(run.total, "game")}${timeLeft(run.msLeft)}</span>
    </div>`
        : nothing
    }
    ${problem(lab.problem)}
    ${problem(lab.isKept ? "" : "This browser would not store a report, so a reload loses it. Save it as JSON.")}
    ${archiveView(lab)}
    <p class="unseen" role="status">${statusInWords(lab)}</p>
  </section>`;
}
