// The list of the reports that are kept besides the one on show.

import { html, nothing, type TemplateResult } from "lit";
import { download } from "../common/download.ts";
import { counted } from "../common/text.ts";
import { nameOfRules } from "../designer/rule-sets.ts";
import type { Markup } from "../panels/parts.ts";
import { button, icon, iconButton } from "../panels/parts.ts";
import type { ArchivedReport } from "./archive.ts";
import type { Lab } from "./lab.ts";

const WHEN = { dateStyle: "medium", timeStyle: "short" } as const;

function titleOf({ rules, sweep }: ArchivedReport): string {
  const names = rules.map(nameOfRules).join(" and ") || "An earlier report";
  return sweep ? `${names}, by ${sweep}` : names;
}

function detailOf({ games, saved }: ArchivedReport): string {
  return saved
    ? `${counted(games, "game")} · ${new Date(saved).toLocaleString(undefined, WHEN)}`
    : "";
}

export function archiveView(lab: Lab): Markup {
  const { others } = lab;
  const deleted = lab.deleted.at(-1);
  if (others.length === 0 && !deleted) return nothing;
  const row = (report: ArchivedReport): TemplateResult => {
    const title = titleOf(report);
    return html`<li>
      <button class="choice" @click=${() => lab.reopen(report)}><b>${title}</b><span>${detailOf(report)}</span></button>
      ${iconButton("save", `Save the report ${title}`, () => download("gochess-playtest.json", report.file))}
      ${iconButton("bin", `Delete the report ${title}`, () => lab.delete(report))}
    </li>`;
  };
  return html`<details class="archive" @toggle=${() => lab.refresh()}>
    <summary>Other reports (${others.length})</summary>
    <ul>${others.map(row)}</ul>
    ${deleted ? html`<p class="alert">${icon("bin")}<span>The report “${titleOf(deleted)}” is deleted.</span>${button("Bring it back", () => lab.undelete())}</p>` : nothing}
  </details>`;
}
