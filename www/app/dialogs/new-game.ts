import { html, nothing, type TemplateResult } from "lit";
import { designerDialog } from "../../designer/designer.ts";
import { Draft } from "../../designer/draft.ts";
import { nameOfRules } from "../../designer/rule-sets.ts";
import type { Credit } from "../../engine/credit.ts";
import { sideName } from "../../engine/words.ts";
import type { Dialog } from "../../panels/dialog.ts";
import { field, problem } from "../../panels/fields.ts";
import { button, type Markup, segments } from "../../panels/parts.ts";
import { messageOf, t } from "../../text/index.ts";
import type { App } from "../app.ts";
import { usualOpponent } from "../first-game.ts";
import { READY_RULES } from "../ready-armies.ts";
import {
  type ClockForm,
  chosenControl,
  clockFields,
  clockForm,
  withoutDays,
} from "./clock-fields.ts";
import { levelField, styleField } from "./computer-fields.ts";
import {
  type Answers,
  answersLike,
  firstAnswers,
  OPPONENTS,
  seatsOf,
  startOf,
} from "./new-game-answers.ts";
import { type ChosenRules, RuleChoices } from "./rule-choices.ts";
import { armyFields, handicapField } from "./setup-fields.ts";

interface NewGameForm extends Answers {
  clock: ClockForm;
}

type SetForm = (changes: Partial<NewGameForm>) => void;

function hasComputer({ opponent }: NewGameForm): boolean {
  return opponent === "computer" || opponent === "watch";
}

function opponentFields(form: NewGameForm, set: SetForm): TemplateResult {
  const { opponent, side, level } = form;
  const opponents = OPPONENTS.map((name) => [name, t(`new-game-opponent-${name}`)] as const);
  const sides = (["black", "white"] as const).map((color) => [color, sideName(color)] as const);
  const [who, which] = [t("new-game-opponent"), t("new-game-side")];
  const chooseOpponent = segments(who, opponents, opponent, (opponent) => set({ opponent }));
  const chooseSide = segments(which, sides, side, (side) => set({ side }));
  const hasSide = opponent !== "screen" && opponent !== "watch";
  return html`${field(who, chooseOpponent)}
    ${hasComputer(form) ? levelField(level, (level) => set({ level })) : html`<p class="opponent" role="status">${t(`new-game-how-${opponent}`)}</p>`}
    ${hasSide ? field(which, chooseSide) : nothing}`;
}

function optionFields(form: NewGameForm, set: SetForm): Markup[] {
  const { rules, opponent, style, clock, handicap } = form;
  const hasStones = rules !== READY_RULES;
  return [
    clockFields(clock, opponent === "live", (clock) => set({ clock })),
    hasStones ? handicapField(rules, handicap, (handicap) => set({ handicap })) : nothing,
    hasStones && hasComputer(form) ? styleField(style, (style) => set({ style })) : nothing,
  ];
}

function disclosure(label: string, isOpen: boolean, content: unknown): TemplateResult {
  return html`<details class="more" ?open=${isOpen}><summary>${label}</summary><div>${content}</div></details>`;
}

/** What the invitation's dialog says of the game, with the way to change it. */
function invitationLead(app: App, form: NewGameForm): TemplateResult {
  const { rules, credit, side } = form;
  const name = rules === READY_RULES ? t("new-game-ready") : (credit.title ?? nameOfRules(rules));
  const change = (): void => app.showDialog(newGameDialog(app, form));
  return html`<p class="alert"><span>${t("new-game-summary", { rules: name, side })}</span>${button(t("new-game-change"), change)}</p>`;
}

/** Throws if an answer cannot be used. */
function start(app: App, form: NewGameForm): void {
  const { rules, position } = startOf(form);
  const control = chosenControl(form.clock);
  const lead = (): TemplateResult => invitationLead(app, form);
  app.startGame(rules, seatsOf(form), { position, control, credit: form.credit, lead });
}

function firstForm(app: App): NewGameForm {
  return { ...firstAnswers(usualOpponent(app.library)), clock: clockForm(undefined) };
}

/** Goes straight to the invitation to a first game. */
export function playFriend(app: App): void {
  start(app, { ...firstForm(app), opponent: "live" });
}

function formFor(app: App): NewGameForm {
  const { hasGame, match, library } = app;
  if (!hasGame) return firstForm(app);
  return { ...answersLike(match, usualOpponent(library)), clock: clockForm(match.clock?.control) };
}

export function newGameDialog(app: App, form = formFor(app)): Dialog {
  let error = "";
  const fitClock = (): void => {
    if (form.opponent !== "live") form.clock = withoutDays(form.clock);
  };
  fitClock();
  const set: SetForm = (changes) => {
    Object.assign(form, changes);
    fitClock();
    error = "";
    app.notify();
  };
  const choices = new RuleChoices(set);
  let custom: ChosenRules = { rules: form.rules, credit: form.credit };
  // What is taken over from the last game is not hidden.
  const hasOptions = form.clock.named !== "" || form.handicap !== "" || form.style !== "classic";

  const tryStart = (): void => {
    try {
      start(app, form);
    } catch (refusal) {
      error = messageOf(refusal);
      app.notify();
    }
  };
  const design = (): void => {
    const use = (rules: string, credit: Credit): void => {
      custom = { rules, credit };
      set(custom);
      app.showDialog(dialog);
    };
    const playtest = (rules: string): void => {
      app.go("lab");
      app.screens.lab.playtest(rules);
    };
    const draft = new Draft("designer", form.rules, form.credit);
    app.showDialog(designerDialog(app, draft, { use, playtest }));
  };
  const dialog: Dialog = {
    title: t("new-game"),
    body: () => html`
      ${choices.featured(form)}
      ${disclosure(t("new-game-more-games"), !choices.isFeatured(custom), choices.others(form, custom))}
      ${form.rules === READY_RULES ? armyFields(form.armies, (armies) => set({ armies })) : nothing}
      ${opponentFields(form, set)}
      ${disclosure(t("new-game-more-options"), hasOptions, optionFields(form, set))}`,
    footer: () =>
      html`${problem(error)}${button(t("new-game-design"), design, "quiet")}${button(t("new-game-start"), tryStart, "primary")}`,
  };
  return dialog;
}
