// What a merge has set aside, in words.

import { capitalized, counted } from "../common/text.ts";
import { COLORS } from "../engine/words.ts";
import type { Seat } from "../match/seats.ts";
import { isComputer, opponentIn } from "../match/seats.ts";
import type { Part, SetAside } from "../match/set-aside.ts";
import { controlInWords } from "../match/time-control.ts";
import { listed } from "../text/index.ts";

const MAX_NAMED = 3;

const PARTS: Record<Part, string> = {
  prose: "the comment",
  arrows: "the arrows",
  marks: "the rings",
  labels: "the labels",
  reach: "the reach",
  crop: "the crop",
  caption: "the caption",
};

const PEOPLE = { human: "at this screen", link: "a friend by link", live: "a friend, live" };

function seatInWords(seat: Seat): string {
  if (!isComputer(seat)) return PEOPLE[seat];
  const { level, style } = opponentIn(seat);
  return `the computer at level ${level}, in ${style} style`;
}

export function fieldInWords(item: SetAside): string {
  if (item.field === "seats") return "the players";
  if (item.field === "clock") return "the clock times";
  if (item.field === "tag")
    return ["White", "Black"].includes(item.name) ? `${item.name}’s name` : `the tag ${item.name}`;
  const { part, length, action } = item;
  const place = length > 0 ? `after action ${length} (${action})` : "at the start";
  return `${PARTS[part]} ${place}`;
}

export function valueInWords(item: SetAside): string {
  if (item.field === "seats")
    return COLORS.map((color) => `${capitalized(color)}: ${seatInWords(item.value[color])}.`).join(
      " ",
    );
  if (item.field !== "clock") return `“${item.value}”`;
  const { control, times = {} } = item.value;
  return `The times of ${counted(Object.keys(times).length, "action")}. ${controlInWords(control)}`;
}

export function setAsideInWords(items: readonly SetAside[]): string {
  const fields = [...new Set(items.map(fieldInWords))];
  const more = fields.length - MAX_NAMED;
  const named = more > 0 ? [...fields.slice(0, MAX_NAMED), `${more} more`] : fields;
  return `The newer is kept, and the older set aside, for ${listed(named)}.`;
}
