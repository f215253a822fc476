// WebKit, the engine of Safari, driven through the few commands of WebDriver that a game needs.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { findWebKit } from "../../scripts/lib/browser.mjs";
import { expect, serve, test } from "./support.mjs";

const COMMAND_MS = 30_000;

async function freePort() {
  const { url, close } = await serve(() => {});
  close();
  return new URL(url).port;
}

/** Opens a window, and returns as much of Puppeteer's `Page` as the tests use, with `close`. */
export async function launchWebKit() {
  const programs = findWebKit();
  test.skip(!programs && !process.env.CI, "WebKitWebDriver or Xvfb is not installed");

  // The X server picks a free display, and writes its number once it is ready.
  const screen = spawn(programs.display, ["-displayfd", "1", "-screen", "0", "1280x900x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [display] = await once(screen.stdout, "data");
  const port = await freePort();
  const driver = spawn(programs.driver, [`--port=${port}`, "--host=127.0.0.1"], {
    stdio: "ignore",
    env: {
      ...process.env,
      DISPLAY: `:${String(display).trim()}`,
      GDK_BACKEND: "x11",
      // There is no graphics card to composite on.
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    },
  });
  const stop = () => {
    driver.kill();
    screen.kill();
  };

  async function send(method, path, body) {
    const request = {
      method,
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(COMMAND_MS),
    };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  try {
    await expect(() => send("GET", "/status")).toPass({ intervals: [50], timeout: 15_000 });
    const { sessionId } = await send("POST", "/session", { capabilities: {} });
    const command = (method, path, body) => send(method, `/session/${sessionId}${path}`, body);
    return pageOf(command, stop);
  } catch (error) {
    stop();
    throw error;
  }
}

function pageOf(command, stop) {
  const click = (x, y) => {
    const actions = [
      { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    return command("POST", "/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  };
  return {
    mouse: { click },
    /** There is only the one window. */
    bringToFront() {},
    goto: (url) => command("POST", "/url", { url }),
    evaluate: (code) => command("POST", "/execute/sync", { script: `return ${code}`, args: [] }),
    close: () => command("DELETE", "").finally(stop),
  };
}
