// The choice of a time control, in New game.

import { html, nothing, type TemplateResult } from "lit";
import type { Color } from "../../engine/index.ts";
import { COLORS } from "../../engine/words.ts";
import type { TimeControl } from "../../match/time-control.ts";
import {
  daysControl,
  daysIn,
  isInDays,
  MAX,
  readControl,
  writeControl,
} from "../../match/time-control.ts";
import { field, menu } from "../../panels/fields.ts";
import { fieldText, segments } from "../../panels/parts.ts";
import { type Args, t } from "../../text/index.ts";

/** The controls on offer, each with its name in the messages. */
const NAMED = [
  ["", "none"],
  ["180+2", "blitz"],
  ["600+5", "rapid"],
  ["1800+20", "classical"],
  ["900", "sudden"],
  ["600+5x30", "byo-yomi"],
  ["custom", "custom"],
] as const;

/** The days a turn that are on offer against a friend. */
const DAYS = [1, 3, 7, 14];

const SORTS = ["sudden", "increment", "byo-yomi"] as const;

/** The numbers are kept as they are typed. */
export interface ClockForm {
  /** A control as text, "" for none, or "custom". */
  named: string;
  sort: (typeof SORTS)[number];
  white: string;
  black: string;
  seconds: string;
  periods: string;
}

function sortOf(increment: number, periods: number): ClockForm["sort"] {
  if (periods > 0) return "byo-yomi";
  return increment > 0 ? "increment" : "sudden";
}

export function clockForm(control: TimeControl | undefined): ClockForm {
  const text = control ? writeControl(control) : "";
  if (isInDays(control)) return { ...clockForm(undefined), named: text };
  const { increment = 5, periods = 0, period = 0 } = control?.white ?? {};
  const minutes = (color: Color): string => {
    const seconds = control?.[color].base ?? 600;
    return String(Number((seconds / 60).toFixed(2)));
  };
  return {
    named: NAMED.find(([named]) => named === text)?.[0] ?? "custom",
    sort: sortOf(increment, periods),
    white: minutes("white"),
    black: minutes("black"),
    seconds: String(period || increment || 5),
    periods: String(periods || 3),
  };
}

/** The form for an opponent who is not a friend elsewhere. */
export function withoutDays(form: ClockForm): ClockForm {
  return isInDays(readControl(form.named)) ? { ...form, named: "" } : form;
}

/** The usual numbers of days, and any other that the last game had. */
function daysChoices(form: ClockForm): (readonly [string, string])[] {
  const control = readControl(form.named);
  const chosen = control && daysIn(control.white);
  return [...new Set(DAYS.concat(chosen ?? []))]
    .sort((first, second) => first - second)
    .map((days) => [writeControl(daysControl(days)), t("time-choice-days", { days })]);
}

/** `refusal` is the message for a number that is missing or out of bounds. */
function readNumber(text: string, refusal: string, min: number, max: number, args?: Args): number {
  const plain = text.normalize("NFKC").replace(",", ".").trim();
  const value = Number(plain);
  if (plain !== "" && value >= min && value <= max) return value;
  throw new Error(t(refusal, { ...args, min, max }));
}

/** What follows the main time in a control's text: nothing, `+3` or `+5x30`. */
function overtimeOf(form: ClockForm): string {
  const seconds = (max: number): number =>
    Math.round(readNumber(form.seconds, "time-bad-seconds", 1, max));
  if (form.sort === "sudden") return "";
  if (form.sort === "increment") return `+${seconds(MAX.increment)}`;
  const periods = Math.round(readNumber(form.periods, "time-bad-periods", 1, MAX.periods));
  return `+${periods}x${seconds(MAX.period)}`;
}

/** The time control that a form asks for. It throws if a number is missing or out of bounds. */
export function chosenControl(form: ClockForm): TimeControl | undefined {
  if (form.named !== "custom") return readControl(form.named);
  const overtime = overtimeOf(form);
  const minMinutes = form.sort === "byo-yomi" ? 0 : 0.1;
  const sides = COLORS.map((color) => {
    const minutes = readNumber(form[color], "time-bad-minutes", minMinutes, MAX.base / 60, {
      side: color,
    });
    return `${Math.round(60 * minutes)}${overtime}`;
  });
  return readControl(sides.join("/"));
}

export function clockFields(
  form: ClockForm,
  offersDays: boolean,
  onChange: (form: ClockForm) => void,
): TemplateResult {
  const set = (changes: Partial<ClockForm>): void => onChange({ ...form, ...changes });
  const number = (key: Color | "seconds" | "periods", label: string): TemplateResult =>
    html`<label>${label}<input inputmode="decimal" .value=${form[key]} @input=${(event: Event) => set({ [key]: fieldText(event) })}></label>`;
  const named = NAMED.map(([control, name]): readonly [string, string] => [
    control,
    t(`time-named-${name}`),
  ]);
  // They come before "custom", which is the last.
  if (offersDays) named.splice(-1, 0, ...daysChoices(form));
  const sorts = SORTS.map((sort) => [sort, t(`time-sort-${sort}`)] as const);
  const minutes = (side: Color): TemplateResult => number(side, t("time-input-minutes", { side }));
  const custom = (): TemplateResult => html`
    ${field(
      "",
      segments(t("time-sorts"), sorts, form.sort, (sort) =>
        set({ sort, seconds: sort === "byo-yomi" ? "30" : "5" }),
      ),
    )}
    ${field(
      "",
      html`<div class="numbers">
        ${minutes("black")}${minutes("white")}
        ${form.sort === "byo-yomi" ? number("periods", t("time-input-periods")) : nothing}
        ${form.sort === "sudden" ? nothing : number("seconds", t(form.sort === "increment" ? "time-input-increment" : "time-input-period"))}
      </div>`,
    )}`;
  return html`${field(
    t("time-field"),
    menu(t("time-field"), named, form.named, (chosen) => set({ named: chosen })),
  )}
    ${form.named === "custom" ? custom() : nothing}`;
}
