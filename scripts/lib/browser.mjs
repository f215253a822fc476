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

/** WebKitGTK's driver, and the X server without a screen that it is run on. Only Linux has them. */
export function findWebKit() {
  const [driver, display] = ["WebKitWebDriver", "Xvfb"].map(which);
  return driver && display ? { driver, display } : undefined;
}

/**
 * Chromium without its windows and toolbars, which opens a page at half the cost. It is not looked
 * for where the CHROMIUM variable has chosen the browser.
 */
export function findHeadlessShell() {
  if (process.env.CHROMIUM) return undefined;
  return ["chromium-headless-shell", "chrome-headless-shell"].map(which).find(Boolean);
}

const DISABLED_FEATURES = [
  // Two browsers on one machine meet only by their real addresses.
  "WebRtcHideLocalIpsWithMdns",
  // Every window would load two pages for its address bar, which cost more than ours does.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  // A process started in advance is of no use to the next context.
  "SpareRendererForSitePerProcess",
];

/** Playwright's launch options. Without an installed browser it uses its own. */
export function chromiumOptions(executablePath = findChromium()) {
  const args = ["--disable-quic", `--disable-features=${DISABLED_FEATURES}`];
  return { executablePath, args };
}
