// What to test, and how far the run has got.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { designerDialog } from "../designer/designer.ts";
import { Draft } from "../designer/draft.ts";
import { creditFor } from "../designer/rule-sets.ts";
import { rulesMenu } from "../designer/rules-menu.ts";
import { LEVELS } from "../match/opponents.ts";
import { field, fileButton, menu, problem } from "../panels/fields.ts";
import { button, fieldText } from "../panels/parts.ts";
import type { ScreenHost } from "../panels/screen.ts";
import { t } from "../text/index.ts";
import { archiveView } from "./archive-view.ts";
import type { Form } from "./fields.ts";
import { canExtend, RANGES } from "./fields.ts";
import type { Lab } from "./lab.ts";
import type { Run } from "./run.ts";
import { type SweepKind, sweepKind } from "./sweeps.ts";

function progressInWords({ done, total, msLeft }: Run): string {
  if (msLeft === undefined) return t("lab-progress", { done, total });
  const seconds = Math.ceil(msLeft / 1000);
  if (seconds < 100) return t("lab-progress-seconds", { done, total, seconds });
  return t("lab-progress-minutes", { done, total, minutes: Math.round(seconds / 60) });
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
      ${button(t("lab-edit-rules"), edit)}
    </div>`,
  );
}

type Comparison = "nothing" | "rules" | SweepKind;

/** What the rules can be compared with, and the fields that each choice sets. */
const COMPARISONS: Record<Comparison, (form: Form) => Partial<Form>> = {
  nothing: () => ({}),
  rules: ({ rules }) => ({ vs: rules }),
  option: () => ({ sweep: "grace=1,2,3" }),
  phases: () => ({ sweep: "phases", challengerLevel: "", challengerBuilds: "" }),
  kinds: () => ({ sweep: "kinds", challengerLevel: "", challengerBuilds: "" }),
};

function comparisonOf({ vs, sweep }: Form): Comparison {
  if (sweep !== undefined) return sweepKind(sweep);
  return vs === undefined ? "nothing" : "rules";
}

function comparison(host: ScreenHost, lab: Lab): TemplateResult {
  const { vs, sweep } = lab.form;
  const chosen = comparisonOf(lab.form);
  const choices = (Object.keys(COMPARISONS) as Comparison[]).map(
    (name) => [name, t(`lab-compare-${name}`)] as const,
  );
  const choose = (name: Comparison): void =>
    lab.fill({ vs: undefined, sweep: undefined, ...COMPARISONS[name](lab.form) });
  const fillSweep = (event: Event): void => lab.fill({ sweep: fieldText(event) });
  return html`${field(t("lab-compare"), menu(t("lab-compare"), choices, chosen, choose))}
  ${vs === undefined ? nothing : rulesField(host, lab, "vs", t("lab-second-rules"))}
  ${chosen === "option" ? field(t("lab-values"), html`<input aria-label=${t("lab-option-and-values")} translate="no" spellcheck="false" autocapitalize="off" .value=${live(sweep)} @input=${fillSweep}>`) : nothing}`;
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
    <summary>${t("lab-players")}</summary>
    <div class="fields">
      ${numberField(lab, "nodes", t("lab-nodes"), [1, RANGES.seed[1]])}
      ${numberField(lab, "level", t("lab-level"), levels)}
      ${numberField(lab, "seed", t("lab-seed"), RANGES.seed)}
      <p class="note">${t("lab-about-nodes")}</p>
      ${numberField(lab, "challengerLevel", t("lab-challenger-level"), levels, t("lab-same-level"))}
      ${field(t("lab-challenger-builds"), html`<input aria-label=${t("lab-challenger-builds")} translate="no" placeholder="any" spellcheck="false" .value=${live(lab.form.challengerBuilds)} @input=${fillBuilds}>`)}
      <p class="note">${t("lab-about-challenger")}</p>
    </div>
  </details>`;
}

function statusInWords({ run, isBusy, summary }: Lab): string {
  if (run) return t("lab-status-playing");
  if (isBusy) return t("lab-status-working");
  return summary ? t("lab-status-report", { count: summary.trials[0]?.games ?? 0 }) : "";
}

export function formPanel(host: ScreenHost, lab: Lab): TemplateResult {
  const { run, summary, isBusy, differs } = lab;
  const isIdle = !run && !isBusy;
  const canPlayMore = summary && canExtend(summary);
  return html`<section class="panel setup" aria-label=${t("lab-form")}>
    <p class="note">${t("lab-about")}</p>
    <div class="fields">
      ${rulesField(host, lab, "rules", t("lab-rules"))}
      ${comparison(host, lab)}
      ${numberField(lab, "games", t("lab-games"), RANGES.games)}
    </div>
    ${players(lab)}
    <div class="buttons">
      ${run ? button(t("lab-stop"), () => lab.stop(), "primary") : button(t("lab-start"), () => lab.start(), "primary", isIdle)}
      ${canPlayMore ? button(t("lab-play-more"), () => lab.playMore(), "", isIdle && !differs) : nothing}
      ${fileButton(t("lab-open"), (files) => lab.open(files), { accept: ".json", multiple: true })}
    </div>
    ${canPlayMore && differs && isIdle ? html`<p class="alert"><span>${t("lab-differs")}</span>${button(t("lab-use-settings"), () => lab.fillFromReport())}</p>` : nothing}
    ${isBusy && !run ? html`<div class="progress"><progress aria-label=${t("lab-working")}></progress></div>` : nothing}
    ${
      run
        ? html`<div class="progress">
      <progress aria-label=${t("lab-games-played")} max=${run.total} value=${run.done}></progress>
      <span class="note">${progressInWords(run)}</span>
    </div>`
        : nothing
    }
    ${problem(lab.problem)}
    ${problem(lab.isKept ? "" : t("lab-not-stored"))}
    ${archiveView(lab)}
    <p class="unseen" role="status">${statusInWords(lab)}</p>
  </section>`;
}
