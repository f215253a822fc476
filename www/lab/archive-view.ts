// The list of the reports that are kept besides the one on show.

import { html, nothing, type TemplateResult } from "lit";
import { download } from "../common/download.ts";
import { nameOfRules } from "../designer/rule-sets.ts";
import type { Markup } from "../panels/parts.ts";
import { button, icon, iconButton } from "../panels/parts.ts";
import { listed, locale, t } from "../text/index.ts";
import type { ArchivedReport } from "./archive.ts";
import type { Lab } from "./lab.ts";
import { sweepKind } from "./sweeps.ts";

const WHEN = { dateStyle: "medium", timeStyle: "short" } as const;

function titleOf({ rules, sweep }: ArchivedReport): string {
  const names = listed(rules.map(nameOfRules)) || t("lab-archive-unnamed");
  return sweep ? t(`lab-archive-${sweepKind(sweep)}`, { rules: names, over: sweep }) : names;
}

function detailOf({ games, saved }: ArchivedReport): Markup {
  if (!saved) return nothing;
  const when = new Date(saved).toLocaleString(locale, WHEN);
  return html`${t("lab-game-count", { count: games })} · <time translate="no">${when}</time>`;
}

export function archiveView(lab: Lab): Markup {
  const { others } = lab;
  const deleted = lab.deleted.at(-1);
  if (others.length === 0 && !deleted) return nothing;
  const row = (report: ArchivedReport): TemplateResult => {
    const title = titleOf(report);
    return html`<li>
      <button class="choice" @click=${() => lab.reopen(report)}><b>${title}</b><span>${detailOf(report)}</span></button>
      ${iconButton("save", t("lab-archive-save", { title }), () => download("gochess-playtest.json", report.file))}
      ${iconButton("bin", t("lab-archive-delete", { title }), () => lab.delete(report))}
    </li>`;
  };
  return html`<details class="archive" @toggle=${() => lab.refresh()}>
    <summary>${t("lab-archive", { count: others.length })}</summary>
    <ul>${others.map(row)}</ul>
    ${deleted ? html`<p class="alert">${icon("bin")}<span>${t("lab-archive-deleted", { title: titleOf(deleted) })}</span>${button(t("lab-archive-undelete"), () => lab.undelete())}</p>` : nothing}
  </details>`;
}
