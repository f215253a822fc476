import { existsSync } from "node:fs";
import { join } from "node:path";
import { which } from "./process.mjs";

/** An installed Chromium, Chrome or Edge; the CHROMIUM variable names another. */
export function findChromium() {
  const onPath = ["chromium", "chromium-browser", "google-chrome", "microsoft-edge"].map(which);
  const usualPlaces = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    join(process.env.ProgramFiles ?? "", "Google/Chrome/Application/chrome.exe"),
    join(process.env["ProgramFiles(x86)"] ?? "", "Microsoft/Edge/Application/msedge.exe"),
  ];
  return [process.env.CHROMIUM, ...onPath, ...usualPlaces].find((path) => path && existsSync(path));
}

/** An installed Firefox; the FIREFOX variable names another. */
export function findFirefox() {
  const places = [
    process.env.FIREFOX,
    ...["firefox", "firefox-esr"].map(which),
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    join(process.env.ProgramFiles ?? "", "Mozilla Firefox/firefox.exe"),
  ];
  return places.find((path) => path && existsSync(path));
}

/** Playwright's launch options. Without an installed browser it uses its own. */
export function chromiumOptions() {
  // Two browsers on one machine meet only by their real addresses.
  const args = ["--disable-quic", "--disable-features=WebRtcHideLocalIpsWithMdns"];
  return { executablePath: findChromium(), args };
}
