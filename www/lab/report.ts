// The report: the engine's figures, section by section, for one set of rules or two.

import { html, nothing, type TemplateResult } from "lit";
import { download } from "../common/download.ts";
import { counted } from "../common/text.ts";
import { nameOfRules, spelledOut } from "../designer/rule-sets.ts";
import { Catalogue } from "../engine/catalogue.ts";
import type { Estimate, SweepReport } from "../engine/index.ts";
import type { Markup } from "../panels/parts.ts";
import { button, figure } from "../panels/parts.ts";
import type { ScreenHost } from "../panels/screen.ts";
import { listed } from "../text/index.ts";
import { gamesPanel, LETTERS } from "./games.ts";
import type { Lab } from "./lab.ts";
import { histogram, intervalPlot, resultsPlot } from "./plots.ts";
import type { TrialSummary } from "./summary.ts";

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
  if (!estimate) return html`<span class="note">none</span>`;
  const { value, interval } = estimate;
  const digits = (number: number): string =>
    isShare ? (100 * number).toFixed(0) : number.toFixed(value < 10 ? 2 : 1);
  return html`${intervalPlot(estimate, isShare ? 1 : full)}
    <b>${digits(value)}${isShare ? "%" : ""}</b>
    <span class="note range">${interval?.map(digits).join("–")}</span>`;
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
  return html`<h3>Games by their turns of chess</h3>${lengths.map(
    (turns, index) =>
      html`<div class="plot trial-${index}">${badge(trials, index)}${histogram("Length of chess", turns, longest)}</div>`,
  )}`;
}

function sections(trials: Trials): TemplateResult[] {
  const figures = [
    ...new Map(trials.flatMap((trial) => trial.figures).map((one) => [one.key, one])).values(),
  ];
  return [...new Set(figures.map(({ section }) => section))].map((title) => {
    const members = figures.filter(({ section }) => section === title);
    const rows = members.map(({ key, label, isShare }) => {
      const estimates = trials.map(
        (trial) => trial.figures.find((one) => one.key === key)?.estimate,
      );
      return { label, isShare, estimates };
    });
    return html`<section class="panel"><h2>${title}</h2>${figureTable(trials, rows)}
      ${members.some(({ key }) => key === "chess-turns") ? chessLengths(trials) : nothing}
      ${members.map(({ key }) => (NOTES[key] ? html`<p class="note">${NOTES[key]}</p>` : nothing))}
    </section>`;
  });
}

/** A panel for each headline figure, with a row for each trial. */
function sweepSections({ over, labels, headlines }: SweepReport, trials: Trials): Markup[] {
  return headlines.map((key) => {
    const figures = trials.map((trial) => trial.figures.find((one) => one.key === key));
    const { label, isShare = false } = figures.find(Boolean) ?? {};
    const rows = labels.map((label, index) => ({
      label,
      isShare,
      estimates: [figures[index]?.estimate],
    }));
    const value = ({ estimates }: Row): number => estimates[0]?.value ?? 0;
    if (over === "kinds") rows.sort((a, b) => value(b) - value(a));
    const note = NOTES[over] ?? NOTES[key];
    return label
      ? html`<section class="panel"><h2>${label}</h2>${figureTable([], rows)}${note ? html`<p class="note">${note}</p>` : nothing}</section>`
      : nothing;
  });
}

const NOTES: Partial<Record<string, string>> = {
  "early-mates":
    "A draw is half a point. A mate is early within five turns of chess or, all at once, before the last drop.",
  "more-atoms-wins": "Atoms are counted when the drops end. Games with equal numbers are left out.",
  "opening-captures": "Those are the first ten moves of chess, five by each side.",
  phases: "The less that the challenger scores, the more that phase is worth.",
  kinds: "The best one-kind army comes first. Of so many, one will lead partly by luck.",
  "wipe-outs": "In a wipe-out, drops capture at least half of one side’s stones.",
};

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
  return html`<section class="panel"><h2>Pieces built</h2>${figureTable(trials, rows)}
    <p class="note">${rows.length > 0 ? "How many an army has, on average." : "Nothing was built but kings."}</p>
  </section>`;
}

function summary(trial: TrialSummary, index: number, trials: Trials): TemplateResult {
  const { white, black } = trial.wins;
  return html`<div class="summary trial-${index}">
    <h3>${badge(trials, index)}${nameOfRules(trial.rules)}</h3>
    <p class="note">${spelledOut(trial.rules)}</p>
    ${resultsPlot(white, trial.games - white - black, black)}
  </div>`;
}

function challengerOf({
  challengerEngine,
  challengerLevel,
  challengerPhase,
  challengerBuilds,
}: TrialSummary): string {
  if (challengerEngine) return ` The challenger is ${challengerEngine}.`;
  return challengerLevel
    ? ` A challenger at level ${challengerLevel}${challengerPhase ? ` in the ${challengerPhase} phase` : ""} builds ${challengerBuilds}.`
    : "";
}

function conditions(trial: TrialSummary): string {
  const { seeds, level, nodes, position } = trial;
  const named = seeds.length > MAX_SEEDS ? [`${seeds[0]} to ${seeds.at(-1)}`] : seeds.map(String);
  const start = position ? ` Every game begins from ${position}.` : "";
  return `Level ${level} at ${nodes} nodes, seed${seeds.length > 1 ? "s" : ""} ${listed(named)}.${challengerOf(trial)}${start}`;
}

export function reportView(host: ScreenHost, lab: Lab): Markup {
  const trials = lab.summary?.trials ?? [];
  const [first] = trials;
  if (!first || !lab.summary) return nothing;
  const { sweep } = lab.summary;
  const hasOwnChallengers = sweep && !sweep.over.includes("=");
  const save = (form: "json" | "csv"): TemplateResult =>
    button(`Save ${form.toUpperCase()}`, () =>
      lab.export(form, (file) => download(`gochess-playtest.${form}`, file)),
    );
  return html`<section class="panel overview">
      <header>
        <h2>${counted(first.games, "game")}${trials.length > 1 ? " each" : ""}</h2>
        <div class="buttons">${save("json")}${save("csv")}</div>
      </header>
      ${sweep ? html`<p class="note">${spelledOut(first.rules)}</p>` : html`${trials.map(summary)}<p class="key note" aria-hidden="true"><span class="white">White wins</span><span class="drawn">Draws</span><span class="black">Black wins</span></p>`}
      <p class="note">${conditions(hasOwnChallengers ? { ...first, challengerLevel: null } : first)} Whiskers and ranges are 95% confidence intervals. They allow for chance, but not for the ways in which people play differently.</p>
    </section>
    <div class=${hasOwnChallengers ? "" : "sections"}>${sweep ? sweepSections(sweep, trials) : [sections(trials), pieces(trials)]}</div>
    ${gamesPanel(host, lab, lab.summary)}`;
}
