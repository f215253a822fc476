import { html, nothing, type TemplateResult } from "lit";
import { designerDialog } from "../../designer/designer.ts";
import { Draft } from "../../designer/draft.ts";
import type { RuleSet } from "../../designer/rule-sets.ts";
import { creditFor, inBrief, RECOMMENDED, ruleSets } from "../../designer/rule-sets.ts";
import { type Credit, creditOf } from "../../engine/credit.ts";
import type { Color } from "../../engine/index.ts";
import { describeRules } from "../../engine/index.ts";
import { LEVELS, resolveStyle } from "../../match/opponents.ts";
import type { Seat, Seats } from "../../match/seats.ts";
import {
  against,
  computerSeat,
  isComputer,
  nearSide,
  ONE_SCREEN,
  opponentIn,
} from "../../match/seats.ts";
import type { Dialog } from "../../panels/dialog.ts";
import { field, problem } from "../../panels/fields.ts";
import { button, segments } from "../../panels/parts.ts";
import { messageOf } from "../../text/index.ts";
import type { App } from "../app.ts";
import { READY_RULES, type ReadyArmy, readyPosition } from "../ready-armies.ts";
import { chosenControl, clockFields, clockForm } from "./clock-fields.ts";
import { type ComputerForm, computerFields } from "./computer-fields.ts";
import { armyFields, handicapField, splitHandicap, takesHandicap } from "./setup-fields.ts";

const OPPONENTS = [
  ["screen", "At this screen"],
  ["computer", "Computer"],
  ["live", "Live"],
  ["link", "By link"],
  ["watch", "Watch"],
] as const;

/** The recommended presets, and the ready armies. */
const FEATURED = RECOMMENDED.length + 1;

type Opponent = (typeof OPPONENTS)[number][0];

const EXPLANATIONS: Record<Opponent, string> = {
  screen: "Two people take turns on this device.",
  computer: "Black drops the first stone. White moves first after the drops.",
  live: "You send one link, and play as it happens. Black begins.",
  link: "Black begins. After each turn you send a link, and your opponent answers with theirs.",
  watch: "The computer plays both sides.",
};

function opponentOf(seats: Seats): Opponent {
  const both = Object.values(seats);
  if (both.some(isComputer)) return both.every(isComputer) ? "watch" : "computer";
  if (both.includes("live")) return "live";
  return both.includes("link") ? "link" : "screen";
}

export function newGameDialog(app: App, opponent = opponentOf(app.match.seats)): Dialog {
  const { seats, game } = app.match;
  const last = splitHandicap(app.current.isWelcoming ? describeRules("starter").rules : game.rules);
  const tagged = creditOf(game);
  /** Rules that may be no kept rule set: the open game's, or a design that storage would not take. */
  let custom = {
    rules: last.rules,
    credit: tagged.title || tagged.costsBy ? tagged : creditFor(last.rules),
  };
  const form = {
    ...last,
    credit: custom.credit,
    armies: { white: "Familiar", black: "Familiar" } as Record<Color, ReadyArmy>,
    opponent,
    clock: clockForm(app.match.clock?.control),
    ...(opponentIn(Object.values(seats).find(isComputer) ?? LEVELS.default) as ComputerForm),
    side: (opponentOf(seats) === "computer" ? nearSide(seats) : "black") as Color,
    error: "",
  };
  const set = (changes: Partial<typeof form>): void => {
    Object.assign(form, { error: "" }, changes);
    app.notify();
  };
  const start = (): void => {
    const { rules, opponent, level, style, side } = form;
    const computer = (): Seat =>
      computerSeat(level, rules === READY_RULES ? "classic" : resolveStyle(style));
    const chosen = {
      screen: ONE_SCREEN,
      computer: against(computer(), side),
      live: against("live", side),
      link: against("link", side),
      watch: { white: computer(), black: computer() },
    };
    try {
      const control = opponent === "link" ? undefined : chosenControl(form.clock);
      const position = rules === READY_RULES ? readyPosition(form.armies) : undefined;
      const all = !position && takesHandicap(rules) ? `${rules},${form.handicap}` : rules;
      app.startGame(all, chosen[opponent], position, control, form.credit);
    } catch (error) {
      set({ error: messageOf(error) });
    }
  };
  const design = (): void => {
    const back = (rules: string, credit: Credit): void => {
      custom = { rules, credit };
      set(custom);
      app.showDialog(dialog);
    };
    const playtest = (rules: string): void => {
      app.go("lab");
      app.screens.lab.playtest(rules);
    };
    app.showDialog(
      designerDialog(app, new Draft("designer", form.rules, form.credit), { use: back, playtest }),
    );
  };

  const choices = (): TemplateResult => {
    const description = "Skip the stones: choose two ready armies, and play chess on 9×9.";
    const ready = {
      name: "Start at chess",
      rules: READY_RULES,
      description,
      isOwn: false,
      credit: {},
    };
    const sets = ruleSets().toSpliced(FEATURED - 1, 0, ready);
    const standsFor =
      ({ rules, credit }: typeof custom) =>
      (option: RuleSet): boolean =>
        option.rules === rules && option.credit.title === credit.title;
    if (!sets.some(standsFor(custom))) {
      const name = custom.credit.title ?? "Custom rules";
      sets.push({ ...custom, name, description: inBrief(custom.rules), isOwn: true });
    }
    const chosen = sets.findLast(standsFor(form));
    // The older presets only give their names until one is chosen.
    const isBrief = (option: RuleSet): boolean => !option.isOwn && sets.indexOf(option) >= FEATURED;
    const choice = (option: RuleSet): TemplateResult =>
      html`<button class="choice" title=${option.description} aria-pressed=${option === chosen} @click=${() => set({ rules: option.rules, credit: option.credit })}>
        <b>${option.name}</b>${isBrief(option) ? nothing : html`<span>${option.description}</span>`}
      </button>`;
    return html`<div class="rule-sets" role="group" aria-label="Rules">
      <div class="choices">${sets.filter((option) => !isBrief(option)).map(choice)}</div>
      <div class="choices brief">${sets.filter(isBrief).map(choice)}</div>
      <p class="note">${chosen && isBrief(chosen) ? chosen.description : "Standard is the nearest to Joe Joyce’s own description."}</p>
    </div>`;
  };
  const dialog: Dialog = {
    title: "New game",
    body: () => html`
      ${choices()}
      ${form.rules === READY_RULES ? armyFields(form.armies, (armies) => set({ armies })) : nothing}
      ${field(
        "Opponent",
        segments("Opponent", OPPONENTS, form.opponent, (opponent) => set({ opponent })),
      )}
      ${
        form.opponent !== "screen" && form.opponent !== "watch"
          ? field(
              "You play",
              segments<Color>(
                "You play",
                [
                  ["black", "Black"],
                  ["white", "White"],
                ],
                form.side,
                (side) => set({ side }),
              ),
            )
          : nothing
      }
      ${form.opponent === "computer" || form.opponent === "watch" ? computerFields(form, set, form.rules !== READY_RULES) : nothing}
      ${form.opponent === "link" ? nothing : clockFields(form.clock, (clock) => set({ clock }))}
      ${form.rules === READY_RULES ? nothing : html`${handicapField(form.rules, form.handicap, (handicap) => set({ handicap }))}<p class="note">${EXPLANATIONS[form.opponent]}</p>`}${problem(form.error)}`,
    footer: () =>
      html`${button("Design your own rules…", design, "quiet")}${button("Start", start, "primary")}`,
  };
  return dialog;
}
