// The choice of a time control, in New game.

import { html, nothing, type TemplateResult } from "lit";
import { capitalized } from "../../common/text.ts";
import type { Color } from "../../engine/index.ts";
import { COLORS } from "../../engine/words.ts";
import type { TimeControl } from "../../match/time-control.ts";
import { MAX, readControl, writeControl } from "../../match/time-control.ts";
import { field, menu } from "../../panels/fields.ts";
import { fieldText, segments } from "../../panels/parts.ts";

const NAMED = [
  ["", "No clock"],
  ["180+2", "Blitz: 3 min + 2 s"],
  ["600+5", "Rapid: 10 min + 5 s"],
  ["1800+20", "Classical: 30 min + 20 s"],
  ["900", "Sudden death: 15 min"],
  ["600+5x30", "Byo-yomi: 10 min, then 5 × 30 s"],
  ["custom", "Custom…"],
] as const;

const SORTS = [
  ["sudden", "Sudden death"],
  ["increment", "Increment"],
  ["byo-yomi", "Byo-yomi"],
] as const;

/** The numbers are kept as they are typed. */
export interface ClockForm {
  named: (typeof NAMED)[number][0];
  sort: (typeof SORTS)[number][0];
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

function readNumber(text: string, what: string, min: number, max: number): number {
  const plain = text.normalize("NFKC").replace(",", ".").trim();
  const value = Number(plain);
  if (plain !== "" && value >= min && value <= max) return value;
  throw new Error(`${what} must be a number from ${min} to ${max}.`);
}

/** What follows the main time in a control's text: nothing, `+3` or `+5x30`. */
function overtimeOf(form: ClockForm): string {
  const seconds = (max: number): number =>
    Math.round(readNumber(form.seconds, "The seconds", 1, max));
  if (form.sort === "sudden") return "";
  if (form.sort === "increment") return `+${seconds(MAX.increment)}`;
  const periods = Math.round(readNumber(form.periods, "The periods", 1, MAX.periods));
  return `+${periods}x${seconds(MAX.period)}`;
}

/** The time control that a form asks for. It throws if a number is missing or out of bounds. */
export function chosenControl(form: ClockForm): TimeControl | undefined {
  if (form.named !== "custom") return readControl(form.named);
  const overtime = overtimeOf(form);
  const minMinutes = form.sort === "byo-yomi" ? 0 : 0.1;
  const sides = COLORS.map((color) => {
    const label = `${capitalized(color)}’s minutes`;
    const minutes = readNumber(form[color], label, minMinutes, MAX.base / 60);
    return `${Math.round(60 * minutes)}${overtime}`;
  });
  return readControl(sides.join("/"));
}

export function clockFields(form: ClockForm, onChange: (form: ClockForm) => void): TemplateResult {
  const set = (changes: Partial<ClockForm>): void => onChange({ ...form, ...changes });
  const number = (key: Color | "seconds" | "periods", label: string): TemplateResult =>
    html`<label>${label}<input inputmode="decimal" .value=${form[key]} @input=${(event: Event) => set({ [key]: fieldText(event) })}></label>`;
  const custom = (): TemplateResult => html`
    ${field(
      "",
      segments("Sort of clock", SORTS, form.sort, (sort) =>
        set({ sort, seconds: sort === "byo-yomi" ? "30" : "5" }),
      ),
    )}
    ${field(
      "",
      html`<div class="numbers">
        ${number("black", "Black’s minutes")}${number("white", "White’s minutes")}
        ${form.sort === "byo-yomi" ? number("periods", "Periods") : nothing}
        ${form.sort === "sudden" ? nothing : number("seconds", form.sort === "increment" ? "Seconds a turn" : "Seconds each")}
      </div>`,
    )}`;
  return html`${field(
    "Clock",
    menu("Clock", NAMED, form.named, (named) => set({ named })),
  )}
    ${form.named === "custom" ? custom() : nothing}`;
}
