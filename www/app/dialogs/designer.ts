import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Refusal } from "../../engine/index.ts";
import { describeRules } from "../../engine/index.ts";
import { labScreen } from "../../lab/index.ts";
import { button, fieldText, iconButton } from "../../panels/parts.ts";
import type { App, Dialog } from "../app.ts";
import { copyButton, problem } from "../fields.ts";
import type { RuleSet } from "../rule-sets.ts";
import { forgetRuleSet, keepRuleSet, ruleSets } from "../rule-sets.ts";
import { costChart } from "./cost-chart.ts";
import { optionRow, SECTIONS } from "./option-form.ts";

const LONGEST_NAME = 40;

/** The rule designer. It knows no option by name: the engine describes them all. */
export function designerDialog(app: App, initial: string, use: (rules: string) => void): Dialog {
  let draft = describeRules(initial);
  /** A value that was not taken. The draft is as it was before. */
  let rejected: Refusal | undefined;
  let [name, keepFailure] = ["", ""];

  const load = (rules: string): void => {
    try {
      // Read twice, so that what is judged is the written form, which is what will be played.
      [draft, rejected] = [describeRules(describeRules(rules).rules), undefined];
    } catch (refusal) {
      rejected = refusal as Refusal;
    }
    app.notify();
  };
  const set = (key: string, value: string): void => load(`${draft.rules},${key}=${value}`);
  const troubleWith = (key: string): string | undefined =>
    [rejected, draft.conflict].find((refusal) => refusal?.keys?.includes(key))?.message;

  const keep = (): void => {
    const failure = keepRuleSet(name.trim(), draft.rules);
    keepFailure = failure
      ? `These rules could not be kept: ${failure}. Copy their text instead.`
      : "";
    app.notify();
  };
  const startingPoint = (known: RuleSet): TemplateResult => {
    const choose = (): void => {
      name = known.isOwn ? known.name : "";
      load(known.rules);
    };
    const forget = (): void => {
      forgetRuleSet(known.name);
      app.notify();
    };
    return html`<span class="segments">
      <button title=${known.description} aria-pressed=${known.rules === draft.rules} @click=${choose}>${known.name}</button>
      ${known.isOwn ? iconButton("bin", `Forget ${known.name}`, forget) : nothing}
    </span>`;
  };
  const section = ([key, title]: [string, string]): TemplateResult =>
    html`<h3>${title}</h3>${draft.options
      .filter((option) => option.section === key)
      .map((option) =>
        optionRow(option, troubleWith(option.key), (value) => set(option.key, value)),
      )}`;
  const rename = (event: Event): void => {
    name = fieldText(event);
    app.notify();
  };

  return {
    title: "Rule designer",
    wide: true,
    body: () => html`
      <h3>Start from</h3><div class="buttons">${ruleSets().map(startingPoint)}</div>
      ${Object.entries(SECTIONS).map(section)}
      <h3>Costs, caps and bans</h3>${costChart(draft.pieces, troubleWith, set)}
      <h3>As text</h3>
      <div class="copyable">
        <input aria-label="Rules text" placeholder="standard" spellcheck="false" .value=${live(draft.rules)} @change=${(event: Event) => load(fieldText(event))}>${copyButton()}
      </div>`,
    footer: () => {
      const replaces = ruleSets().some(
        (known) => known.isOwn && known.name === name.trim() && known.rules !== draft.rules,
      );
      return html`${problem(keepFailure || (rejected ?? draft.conflict)?.message)}
        <div class="copyable">
          <input aria-label="Name for these rules" placeholder="Name these rules" maxlength=${LONGEST_NAME} .value=${live(name)} @input=${rename}>
          ${button(replaces ? "Replace" : "Keep", keep, "", name.trim() !== "" && !draft.conflict)}
        </div>
        ${app.screen ? nothing : button("Playtest", () => app.visit(labScreen(app, draft.rules)), "", !draft.conflict)}
        ${button("Use these rules", () => use(draft.rules), "primary", !draft.conflict)}`;
    },
  };
}
