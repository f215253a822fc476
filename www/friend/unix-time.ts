// The time that events bear. Relays refuse those from a device whose clock is minutes out.

const CORRECTION_INTERVAL_MS = 60_000;

let offset = 0;
let correctedAt = -Infinity;

/** In seconds. */
export function unixTime(): number {
  return Math.floor((Date.now() + offset) / 1000);
}

/** Takes the time from the server of this page. A page that is opened from a file has none. */
export async function correctClock(): Promise<void> {
  if (Math.abs(Date.now() - correctedAt) < CORRECTION_INTERVAL_MS) return;
  correctedAt = Date.now();
  const page = location.origin + location.pathname;
  const response = await fetch(page, { method: "HEAD", cache: "no-store" }).catch(() => undefined);
  const time = Date.parse(response?.headers.get("date") ?? "");
  if (time) offset = time - Date.now();
}
