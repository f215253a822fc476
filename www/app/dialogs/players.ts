import { html, type TemplateResult } from "lit";
import type { Color } from "../../engine/index.ts";
import { COLORS, opposite, sideName } from "../../engine/words.ts";
import type { Match } from "../../match/match.ts";
import { aboutStyle, levelChoices, STYLE_NAMES } from "../../match/opponents.ts";
import type { Seat } from "../../match/seats.ts";
import { computerSeat, isComputer, opponentIn, SIDE_TAGS } from "../../match/seats.ts";
import type { Dialog, DialogHost } from "../../panels/dialog.ts";
import { field, menu, problem } from "../../panels/fields.ts";
import { button } from "../../panels/parts.ts";
import { t } from "../../text/index.ts";
import { NoteFields } from "./note-fields.ts";

/** A live friend can keep a seat here, but needs an invitation to get one. */
function seatChoices(seat: Seat): (readonly [Seat, string])[] {
  return [
    ["human", t("seats-human")],
    ["link", t("seats-link")],
    ...levelChoices().map(([level, name]) => [level, t("seats-computer", { name })] as const),
    ...(seat === "live" ? [["live", t("seats-live")] as const] : []),
  ];
}

/** Seats change hands when the dialog is done, so that the computer plays no side that is passed over. */
export function playersDialog(host: DialogHost, match: Match): Dialog {
  const fields = new NoteFields(host, match);
  const chosen: Partial<Record<Color, Seat>> = {};
  const seatOf = (color: Color): Seat => chosen[color] ?? match.seats[color];
  const choose = (color: Color, seat: Seat): void => {
    chosen[color] = seat;
    // Somebody must be here to play a friend elsewhere.
    const other = seatOf(opposite(color));
    const isUnattended = other === "live" ? seat !== "human" : seat === "live";
    const areBothByLink = seat === "link" && other === "link";
    if (isUnattended || areBothByLink) chosen[opposite(color)] = "human";
    host.notify();
  };
  const done = (): void => {
    if (COLORS.some((color) => seatOf(color) !== match.seats[color]))
      match.reseat({ white: seatOf("white"), black: seatOf("black") });
    host.showDialog(undefined);
  };
  const styles = STYLE_NAMES.map(
    (style) => [style, t("seats-style-choice", { style: aboutStyle(style).name })] as const,
  );
  const side = (color: Color): TemplateResult => {
    const seat = seatOf(color);
    const computer = isComputer(seat) ? opponentIn(seat) : undefined;
    const choices = seatChoices(match.seats[color]);
    const who = menu(t("seats-who", { side: color }), choices, computer?.level ?? seat, (next) =>
      choose(
        color,
        typeof next === "number" ? computerSeat(next, computer?.style ?? "classic") : next,
      ),
    );
    const detail = computer
      ? menu(t("seats-style", { side: color }), styles, computer.style, (style) =>
          choose(color, computerSeat(computer.level, style)),
        )
      : fields.tag(SIDE_TAGS[color], t("seats-name", { side: color }), t("seats-name.placeholder"));
    return field(sideName(color), html`<div class="pair">${who}${detail}</div>`);
  };
  return {
    title: t("seats-title"),
    body: () => html`${COLORS.map(side)}
      <p class="note">${t("seats-note")}</p>`,
    footer: () => html`${problem(fields.error)}${button(t("dialog-done"), done, "primary")}`,
  };
}
