import { html, type TemplateResult } from "lit";
import { capitalized } from "../../common/text.ts";
import type { Color } from "../../engine/index.ts";
import { COLORS, opposite } from "../../engine/words.ts";
import type { Match } from "../../match/match.ts";
import type { Seat } from "../../match/seats.ts";
import { LEVELS } from "../../match/seats.ts";
import type { Dialog, DialogHost } from "../../panels/dialog.ts";
import { field, menu, numbered, problem } from "../../panels/fields.ts";
import { button } from "../../panels/parts.ts";
import { NoteFields } from "./note-fields.ts";

const SEATS: readonly (readonly [Seat, string])[] = [
  ["human", "At this screen"],
  ["link", "A friend, by link"],
  ...numbered(LEVELS.least, LEVELS.most, (level) => `Computer, level ${level}`),
];

/** Seats change hands when the dialog is done, so that the computer plays no side that is passed over. */
export function playersDialog(host: DialogHost, match: Match): Dialog {
  const fields = new NoteFields(host, match);
  const chosen: Partial<Record<Color, Seat>> = {};
  const seatOf = (color: Color): Seat => chosen[color] ?? match.seats[color];
  const choose = (color: Color, seat: Seat): void => {
    chosen[color] = seat;
    // Somebody must be here to send the links.
    if (seat === "link" && seatOf(opposite(color)) === "link") chosen[opposite(color)] = "human";
    host.notify();
  };
  const done = (): void => {
    if (COLORS.some((color) => seatOf(color) !== match.seats[color]))
      match.reseat({ white: seatOf("white"), black: seatOf("black") });
    host.showDialog(undefined);
  };
  const side = (color: Color): TemplateResult => {
    const name = capitalized(color);
    return field(
      name,
      html`<div class="pair">
        ${menu(`Who plays ${name}`, SEATS, seatOf(color), (seat) => choose(color, seat))}${fields.tag(name, `${name}’s name`, "Name")}
      </div>`,
    );
  };
  return {
    title: "Players",
    body: () => html`${COLORS.map(side)}${problem(fields.error)}
      <p class="note">Any seat can change hands during a game. Your friend is asked about whatever you play for their side.</p>`,
    footer: () => button("Done", done, "primary"),
  };
}
