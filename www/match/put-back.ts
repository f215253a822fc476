// What a player can do with an item that is set aside.

import { t } from "../text/index.ts";
import { clockWithTimes, timesOf } from "./clock.ts";
import type { Match } from "./match.ts";
import type { Place } from "./places.ts";
import { lineTo, placesIn } from "./places.ts";
import type { SetAside } from "./set-aside.ts";
import { clockAside, partOf, unknownOf, withPart } from "./set-aside.ts";

export function discard(match: Match, item: SetAside): void {
  match.keep({ setAside: unknownOf(match.setAside, [item]) });
}

function placeOf(
  places: Place[],
  { key, length }: Pick<Place, "key" | "length">,
): Place | undefined {
  return places.find((place) => place.length === length && place.key === key);
}

/** What the match has in the place of each item, if anything. */
export function currentOf(match: Match, items: readonly SetAside[]): (SetAside | undefined)[] {
  const places = placesIn(match.game);
  return items.map((item) => {
    if (item.field === "seats") return { ...item, value: match.seats };
    if (item.field === "clock") return match.clock && clockAside(match.clock, match.history);
    const value =
      item.field === "tag"
        ? match.game.tags[item.name]
        : partOf(placeOf(places, item)?.comment ?? "", item.part);
    return value ? { ...item, value } : undefined;
  });
}

/** Exchanges an item with what the match has in its place. */
export function putBack(match: Match, item: SetAside): void {
  const [current] = currentOf(match, [item]);
  const { clock, history } = match;
  if (item.field === "tag") {
    match.setTag(item.name, item.value);
  } else if (item.field === "comment") {
    const place = placeOf(placesIn(match.game), item);
    if (!place) throw new Error(t("set-aside-position-gone"));
    match.addLine(lineTo(place), withPart(place.comment, item.part, item.value));
  } else if (item.field === "seats") {
    match.reseat(item.value);
  } else {
    const times = { ...(clock && timesOf(clock, history)), ...item.value.times };
    match.setClock(clockWithTimes(item.value, history, times));
  }
  match.keep({ setAside: unknownOf(match.setAside.concat(current ?? []), [item]) });
}
