// What a merge has set aside, in words.

import type { Color } from "../engine/index.ts";
import { COLORS } from "../engine/words.ts";
import { aboutStyle } from "../match/opponents.ts";
import type { Seat } from "../match/seats.ts";
import { isComputer, opponentIn, SIDE_TAGS } from "../match/seats.ts";
import type { SetAside } from "../match/set-aside.ts";
import { controlInWords } from "../match/time-control.ts";
import { type Args, listed, paragraph, t } from "../text/index.ts";

const MAX_NAMED = 3;

function seatInWords(side: Color, seat: Seat): string {
  if (!isComputer(seat)) return t(`set-aside-seat-${seat}`, { side });
  const { level, style } = opponentIn(seat);
  return t("set-aside-computer", { side, level, style: aboutStyle(style).name });
}

/** The name of an item's field in the messages, and their arguments. */
function fieldOf(item: SetAside): [field: string, args?: Args] {
  if (item.field === "comment") return [item.part, { length: item.length, action: item.action }];
  if (item.field !== "tag") return [item.field];
  const side = COLORS.find((color) => SIDE_TAGS[color] === item.name);
  return side ? ["name", { side }] : ["tag", { name: item.name }];
}

function fieldInWords(item: SetAside): string {
  const [field, args] = fieldOf(item);
  return t(`set-aside-field-${field}`, args);
}

export function fieldHeading(item: SetAside): string {
  const [field, args] = fieldOf(item);
  return t(`set-aside-field-${field}.heading`, args);
}

export function valueInWords(item: SetAside): string {
  if (item.field === "seats")
    return paragraph(...COLORS.map((color) => seatInWords(color, item.value[color])));
  if (item.field !== "clock") return t("set-aside-text", { text: item.value });
  const { control, times = {} } = item.value;
  return paragraph(
    t("set-aside-times", { count: Object.keys(times).length }),
    controlInWords(control),
  );
}

export function setAsideInWords(items: readonly SetAside[]): string {
  const fields = [...new Set(items.map(fieldInWords))];
  const count = fields.length - MAX_NAMED;
  const named =
    count > 0 ? [...fields.slice(0, MAX_NAMED), t("set-aside-more", { count })] : fields;
  return t("set-aside-news", { fields: listed(named) });
}
