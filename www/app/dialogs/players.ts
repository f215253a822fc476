import { html, type TemplateResult } from "lit";
import { capitalized } from "../../common/text.ts";
import type { Color } from "../../engine/index.ts";
import { COLORS, opposite } from "../../engine/words.ts";
import type { Match } from "../../match/match.ts";
import { LEVEL_CHOICES, STYLE_NAMES } from "../../match/opponents.ts";
import type { Seat } from "../../match/seats.ts";
import { computerSeat, isComputer, opponentIn } from "../../match/seats.ts";
import type { Dialog, DialogHost } from "../../panels/dialog.ts";
import { field, menu, problem } from "../../panels/fields.ts";
import { button } from "../../panels/parts.ts";
import { NoteFields } from "./note-fields.ts";

const SEATS: readonly (readonly [Seat, string])[] = [
  ["human", "At this screen"],
  ["link", "A friend, by link"],
  ...LEVEL_CHOICES.map(([level, text]) => [level, `Computer: ${text}`] as const),
];
const STYLE_CHOICES = STYLE_NAMES.map((style) => [style, `${capitalized(style)} style`] as const);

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
  const side = (color: Color): TemplateResult => {
    const name = capitalized(color);
    const seat = seatOf(color);
    const computer = isComputer(seat) ? opponentIn(seat) : undefined;
    const choices =
      match.seats[color] === "live" ? [...SEATS, ["live", "A friend, live"] as const] : SEATS;
    const who = menu(`Who plays ${name}`, choices, computer?.level ?? seat, (next) =>
      choose(
        color,
        typeof next === "number" ? computerSeat(next, computer?.style ?? "classic") : next,
      ),
    );
    const detail = computer
      ? menu(`${name}’s style`, STYLE_CHOICES, computer.style, (style) =>
          choose(color, computerSeat(computer.level, style)),
        )
      : fields.tag(name, `${name}’s name`, "Name");
    return field(name, html`<div class="pair">${who}${detail}</div>`);
  };
  return {
    title: "Players",
    body: () => html`${COLORS.map(side)}${problem(fields.error)}
      <p class="note">Any seat can change hands during a game. Your friend is asked about whatever you play for their side.</p>`,
    footer: () => button("Done", done, "primary"),
  };
}
