// The report: the engine's figures, section by section, for one set of rules or two.

import { html, nothing, type TemplateResult } from "lit";
import { download } from "../common/download.ts";
import { nameOfRules, spelledOut } from "../designer/rule-sets.ts";
import { Catalogue } from "../engine/catalogue.ts";
import type { Estimate, SweepReport } from "../engine/index.ts";
import type { Markup } from "../panels/parts.ts";
import { button, figure } from "../panels/parts.ts";
import type { ScreenHost } from "../panels/screen.ts";
import { hasMessage, listed, locale, paragraph, t } from "../text/index.ts";
import { gamesPanel, LETTERS } from "./games.ts";
import type { Lab } from "./lab.ts";
import { histogram, intervalPlot, resultsPlot } from "./plots.ts";
import type { TrialSummary } from "./summary.ts";
import { sweepKind, trialLabels } from "./sweeps.ts";

type Trials = readonly TrialSummary[];

const MAX_SEEDS = 12;

interface Row {
  label: TemplateResult | string;
  isShare: boolean;
  /** The row's estimate in each trial. */
  estimates: (Estimate | undefined)[];
}

/** Names a trial, where there are two. */
function badge(trials: Trials, index: number): Markup {
  return trials.length > 1 ? html`<span class="badge">${LETTERS[index]}</span>` : nothing;
}

function reading(estimate: Estimate | undefined, isShare: boolean, full: number): TemplateResult {
  if (!estimate) return html`<span class="note">${t("lab-no-value")}</span>`;
  const { value, interval } = estimate;
  const meanDecimals = value < 10 ? 2 : 1;
  const decimals = isShare ? 0 : meanDecimals;
  const precision = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  const shown = value.toLocaleString(locale, {
    ...precision,
    style: isShare ? "percent" : "decimal",
  });
  const ends = interval?.map((end) =>
    (isShare ? 100 * end : end).toLocaleString(locale, precision),
  );
  return html`${intervalPlot(estimate, isShare ? 1 : full)}
    <b>${shown}</b>
    <span class="note range">${ends?.join("–")}</span>`;
}

/** The name of the last phase. It is shogi only if it is in every trial. */
function gameOf(trials: Trials): "chess" | "shogi" {
  return trials.every(({ rules }) => Catalogue.of(rules).isShogi) ? "shogi" : "chess";
}

function figureNote(key: string, game: string): Markup {
  const id = `lab-figure-${key}.note`;
  return hasMessage(id) ? html`<p class="note">${t(id, { game })}</p>` : nothing;
}

function figureTable(trials: Trials, rows: readonly Row[]): TemplateResult {
  const means = rows.filter(({ isShare }) => !isShare).flatMap(({ estimates }) => estimates);
  const full = Math.max(
    1,
    ...means.map((estimate) => estimate?.interval?.[1] ?? estimate?.value ?? 0),
  );
  const row = ({ label, isShare, estimates }: Row): TemplateResult =>
    html`<div><dt>${label}</dt>${estimates.map(
      (estimate, index) =>
        html`<dd class="trial-${index}">${badge(trials, index)}${reading(estimate, isShare, full)}</dd>`,
    )}</div>`;
  return html`<dl>${rows.map(row)}</dl>`;
}

function chessLengths(trials: Trials): TemplateResult {
  const lengths = trials.map(({ chessTurns }) => chessTurns);
  const longest = lengths.flat().reduce((max, length) => Math.max(max, length), 10);
  const game = gameOf(trials);
  return html`<h3>${t("lab-lengths", { game })}</h3>${lengths.map(
    (turns, index) =>
      html`<div class="plot trial-${index}">${badge(trials, index)}${histogram(turns, longest, game)}</div>`,
  )}`;
}

function sections(trials: Trials): TemplateResult[] {
  const figures = [
    ...new Map(trials.flatMap((trial) => trial.figures).map((one) => [one.key, one])).values(),
  ];
  const game = gameOf(trials);
  return [...new Set(figures.map(({ sectionKey }) => sectionKey))].map((section) => {
    const members = figures.filter(({ sectionKey }) => sectionKey === section);
    const rows = members.map(({ key, isShare }) => {
      const estimates = trials.map(
        (trial) => trial.figures.find((one) => one.key === key)?.estimate,
      );
      return { label: t(`lab-figure-${key}`, { game }), isShare, estimates };
    });
    return html`<section class="panel"><h2>${t(`lab-section-${section}`, { game })}</h2>${figureTable(trials, rows)}
      ${members.some(({ key }) => key === "chess-turns") ? chessLengths(trials) : nothing}
      ${members.map(({ key }) => figureNote(key, game))}
    </section>`;
  });
}

/** A panel for each headline figure, with a row for each trial. */
function sweepSections(sweep: SweepReport, trials: Trials): Markup[] {
  const kind = sweepKind(sweep.over);
  const game = gameOf(trials);
  const labels = trialLabels(sweep, trials);
  return sweep.headlines.map((key) => {
    const figures = trials.map((trial) => trial.figures.find((one) => one.key === key));
    const found = figures.find(Boolean);
    if (!found) return nothing;
    const rows = labels.map((label, index) => ({
      label: kind === "option" ? html`<span translate="no">${label}</span>` : label,
      isShare: found.isShare,
      estimates: [figures[index]?.estimate],
    }));
    const value = ({ estimates }: Row): number => estimates[0]?.value ?? 0;
    if (kind === "kinds") rows.sort((a, b) => value(b) - value(a));
    return html`<section class="panel"><h2>${t(`lab-figure-${key}`, { game })}</h2>${figureTable([], rows)}
      ${kind === "option" ? figureNote(key, game) : html`<p class="note">${t(`lab-sweep-${kind}`)}</p>`}
    </section>`;
  });
}

function pieces(trials: Trials): TemplateResult {
  const built = trials.map(({ rules, pieces }) =>
    pieces.flatMap(({ code, perArmy }) => {
      const kind = Catalogue.of(rules).find(code);
      // Two sets of rules may give one code to different pieces.
      return kind ? { kind, perArmy, key: [code, kind.betza, kind.name].join() } : [];
    }),
  );
  const byUse = built.flat().sort((a, b) => b.perArmy.value - a.perArmy.value);
  const rows = [...new Map(byUse.map(({ key, kind }) => [key, kind]))].map(([key, kind]) => ({
    label: html`${figure("white", kind, 26)}${kind.name}`,
    isShare: false,
    estimates: built.map((pieces) => pieces.find((piece) => piece.key === key)?.perArmy),
  }));
  return html`<section class="panel"><h2>${t("lab-pieces")}</h2>${figureTable(trials, rows)}
    <p class="note">${t(rows.length > 0 ? "lab-about-pieces" : "lab-only-kings")}</p>
  </section>`;
}

function summary(trial: TrialSummary, index: number, trials: Trials): TemplateResult {
  const { white, black } = trial.wins;
  return html`<div class="summary trial-${index}">
    <h3>${badge(trials, index)}${nameOfRules(trial.rules)}</h3>
    <p class="note" translate="no">${spelledOut(trial.rules)}</p>
    ${resultsPlot(white, trial.games - white - black, black)}
  </div>`;
}

function challengerOf(trial: TrialSummary): string {
  const { challengerEngine: name, challengerLevel: level, challengerPhase: phase } = trial;
  if (name) return t("lab-outside-challenger", { name });
  if (!level) return "";
  const args = { level, builds: trial.challengerBuilds ?? "", game: gameOf([trial]) };
  return phase ? t("lab-challenger-in-phase", { ...args, phase }) : t("lab-challenger", args);
}

function conditions(trial: TrialSummary): string {
  const { level, nodes, position } = trial;
  const names = trial.seeds.map(String);
  const seeds =
    names.length > MAX_SEEDS
      ? t("lab-seed-range", { first: names[0] ?? "", last: names.at(-1) ?? "" })
      : listed(names);
  const sentences = [
    t("lab-conditions", { level, nodes, seeds, count: names.length }),
    challengerOf(trial),
    position && t("lab-start-position", { position }),
    t("lab-about-intervals"),
  ];
  return paragraph(...sentences);
}

function resultsKey(): TemplateResult {
  return html`<p class="key note" aria-hidden="true">
    <span class="white">${t("lab-figure-white-wins")}</span>
    <span class="drawn">${t("lab-figure-draws")}</span>
    <span class="black">${t("lab-figure-black-wins")}</span>
  </p>`;
}

export function reportView(host: ScreenHost, lab: Lab): Markup {
  const trials = lab.summary?.trials ?? [];
  const [first] = trials;
  if (!first || !lab.summary) return nothing;
  const { sweep } = lab.summary;
  const hasOwnChallengers = sweep && sweepKind(sweep.over) !== "option";
  const save = (form: "json" | "csv"): TemplateResult =>
    button(t(`lab-save-${form}`), () =>
      lab.export(form, (file) => download(`gochess-playtest.${form}`, file)),
    );
  return html`<section class="panel overview">
      <header>
        <h2>${t(trials.length > 1 ? "lab-game-count-each" : "lab-game-count", { count: first.games })}</h2>
        <div class="buttons">${save("json")}${save("csv")}</div>
      </header>
      ${sweep ? html`<p class="note" translate="no">${spelledOut(first.rules)}</p>` : html`${trials.map(summary)}${resultsKey()}`}
      <p class="note">${conditions(hasOwnChallengers ? { ...first, challengerLevel: null } : first)}</p>
    </section>
    <div class=${hasOwnChallengers ? "" : "sections"}>${sweep ? sweepSections(sweep, trials) : [sections(trials), pieces(trials)]}</div>
    ${gamesPanel(host, lab, lab.summary)}`;
}
