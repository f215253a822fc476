const DAY_MS = 86_400_000;

/** The date on the player's own calendar, as a count of days since 1970. */
export function dayOf(time: number): number {
  const date = new Date(time);
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;
}

export function today(): number {
  return dayOf(Date.now());
}
