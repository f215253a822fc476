// A tab that is driven alike in Chromium, by Playwright, and in Firefox, by Puppeteer.

import { launch } from "puppeteer-core";
import { findFirefox } from "../../scripts/lib/browser.mjs";
import { expect, place, test } from "./support.mjs";

const viewport = { width: 1280, height: 800 };

export function launchFirefox() {
  const executablePath = findFirefox();
  test.skip(!executablePath && !process.env.CI, "Firefox is not installed");
  const extraPrefsFirefox = {
    "dom.serviceWorkers.enabled": false,
    // Two browsers on one machine reach each other without a name server or a network.
    "media.peerconnection.ice.obfuscate_host_addresses": false,
    "media.peerconnection.ice.loopback": true,
    // Its question about persistent storage is answered, as nobody is there to see it.
    "dom.storageManager.prompt.testing": true,
  };
  return launch({
    browser: "firefox",
    executablePath,
    extraPrefsFirefox,
    defaultViewport: viewport,
  });
}

/** Runs in the page: the visible elements that match, in shadow roots too. A dialog hides the rest. */
function findAll(selector) {
  const search = (root) => [
    ...root.querySelectorAll(selector),
    ...[...root.querySelectorAll("*")].flatMap(({ shadowRoot }) =>
      shadowRoot ? search(shadowRoot) : [],
    ),
  ];
  const app = document.querySelector("gochess-app").shadowRoot;
  return search(app.querySelector("dialog") ?? app).filter((element) => element.checkVisibility());
}

export class Tab {
  static async open(context, site) {
    const tab = Object.assign(new Tab(), { page: await context.newPage(), site });
    // The page asks before it is left with a game that is not saved.
    tab.page.on("dialog", (dialog) => dialog.accept().catch(() => {}));
    await tab.visit(site);
    return tab;
  }

  /** Runs a function in the page on the elements that match. */
  on(selector, task, argument = null) {
    const values = [selector, argument].map((value) => JSON.stringify(value));
    return this.page.evaluate(`(${task})((${findAll})(${values[0]}), ${values[1]})`);
  }

  texts(selector) {
    return this.on(selector, (all) =>
      all.map((one) => one.textContent.replace(/\s+/g, " ").trim()),
    );
  }

  expectTexts(selector, patterns) {
    const matchers = patterns.map((pattern) => expect.stringMatching(pattern));
    return expect.poll(() => this.texts(selector)).toEqual(matchers);
  }

  /** Clicks the last element that matches and whose label begins with `label`. */
  async press(label, selector = "button") {
    const middle = (all, label) => {
      const found = all.findLast((one) =>
        (one.ariaLabel ?? one.textContent.trim()).startsWith(label),
      );
      found?.scrollIntoView({ block: "nearest" });
      const box = found?.getBoundingClientRect();
      return box ? [box.x + box.width / 2, box.y + box.height / 2] : null;
    };
    await this.page.bringToFront();
    await expect.poll(() => this.on(selector, middle, label), label).not.toBeNull();
    await this.page.mouse.click(...(await this.on(selector, middle, label)));
  }

  async menu(item) {
    await this.press("Menu");
    await this.press(item, "#menu button");
  }

  async type(label, text) {
    await this.press(label, "input, textarea");
    await this.page.keyboard.press("End");
    await this.page.keyboard.type(text);
  }

  /** Two people play at this screen, unless the choices name another opponent. */
  async newGame(...choices) {
    await this.press("New game");
    await this.press("At this screen");
    await this.on("details", (all) => {
      for (const details of all) details.open = true;
    });
    for (const label of [...choices, "Start"]) await this.press(label);
  }

  /** Takes up the game that the first screen lists first. */
  resume() {
    return this.press("", ".recent li:first-child button");
  }

  async drop(...squares) {
    await this.page.bringToFront();
    for (const square of squares) {
      const pointOf = ([board], [file, rank]) => {
        const { left, top, width } = board.getBoundingClientRect();
        const { margin, cell, size, flipped, pixels } = board.geometry;
        const [column, row] = flipped ? [size - 1 - file, rank] : [file, size - 1 - rank];
        const along = (index) => ((margin + (index + 0.5) * cell) * width) / pixels;
        return pixels > 300 ? [left + along(column), top + along(row)] : null;
      };
      await expect.poll(() => this.on("gochess-board", pointOf, place(square))).not.toBeNull();
      await this.page.mouse.click(...(await this.on("gochess-board", pointOf, place(square))));
    }
  }

  url() {
    return this.page.evaluate(() => location.href);
  }

  async visit(url) {
    await this.page.bringToFront();
    // Going to the very address that is there would reload in one browser and not in the other.
    if (url === (await this.url())) return this.reload();
    await this.page.goto(url);
    await this.#ready();
  }

  async reload() {
    await this.page.bringToFront();
    await this.page.reload();
    await this.#ready();
  }

  async back() {
    await this.page.bringToFront();
    await this.page.evaluate(() => {
      window.isLeaving = true;
      for (const name of ["popstate", "pageshow"])
        addEventListener(name, () => delete window.isLeaving);
      if (navigation.canGoBack) setTimeout(() => history.go(history.state?.over ? -2 : -1));
      else delete window.isLeaving;
    });
    await this.#ready();
  }

  async startByLink() {
    await this.visit(`${this.site}#rules=size=9,drops=single,stones=none`);
    await this.newGame("A friend");
    await this.press("Use no network");
  }

  async comment(text) {
    await this.menu("Names and comments");
    await this.type("Comment", text);
    await this.press("Done");
  }

  async deleteShown() {
    await this.menu("My games");
    await this.press("Delete…", 'li:has([aria-pressed="true"]) button');
    await this.press("Delete", "li .button");
    await this.press("Close");
  }

  fill() {
    return this.page.evaluate(() => {
      for (let size = 2 ** 22, key = 0; size >= 1; key++) {
        try {
          localStorage.setItem(`filler${key}`, "x".repeat(size));
        } catch {
          size /= 2;
        }
      }
    });
  }

  makeRoom() {
    return this.page.evaluate(() => {
      for (const key of Object.keys(localStorage))
        if (key.startsWith("filler")) localStorage.removeItem(key);
    });
  }

  /** Turns to the tab, as a person would before using it. */
  async look() {
    await this.page.bringToFront();
    return this.page.evaluate(async () => {
      await new Promise((settled) => setTimeout(settled, 25));
      // A headless browser gives no tab the focus.
      dispatchEvent(new Event("focus"));
      const { match, view, library } = document.querySelector("gochess-app").app;
      return JSON.parse(
        JSON.stringify({
          url: location.href,
          id: match.id,
          line: match.history.map(({ action }) => action),
          turn: match.game.turn,
          isAtEnd: view.cursor.isAtEnd,
          entries: library.entries().map(({ id, value }) => ({ id, ...value })),
        }),
      );
    });
  }

  async #ready() {
    const isReady = () => !window.isLeaving && document.querySelector("gochess-app")?.hasUpdated;
    const ask = () => this.page.evaluate(isReady).catch(() => false);
    await expect.poll(ask, { intervals: [30] }).toBe(true);
  }
}
