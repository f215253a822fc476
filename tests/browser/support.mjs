import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import sirv from "sirv";
import init, { Game } from "../../dist/engine.js";
import { menu, newGame } from "./navigation.mjs";

await init();

export { expect, Game };
export const dist = (path) => fileURLToPath(new URL(`../../dist/${path}`, import.meta.url));

/** Serves a request handler on a free loopback port. */
export async function serve(handler) {
  const server = createServer(handler);
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { url: `http://127.0.0.1:${server.address().port}`, close };
}

/** Serves a folder under a sub-path, as a project page on a static host is. */
export async function serveSite(folder = () => dist("site")) {
  const prefix = "/games/go-chess";
  const server = await serve((request, response) => {
    if (!request.url.startsWith(`${prefix}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(prefix.length);
    sirv(folder(), { dev: true })(request, response);
  });
  return { ...server, url: `${server.url}${prefix}/` };
}

export const brightness = ([red, green, blue]) => 0.3 * red + 0.59 * green + 0.11 * blue;

export const PHONE = {
  viewport: { width: 360, height: 680 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 2,
};

export const ANIMATED = { reducedMotion: "no-preference" };

const FONTS = {
  wide: "@fontsource/dejavu-sans/files/dejavu-sans-latin-WEIGHT-normal.woff2",
  narrow: "@fontsource/roboto-condensed/files/roboto-condensed-latin-WEIGHT-normal.woff2",
};

/** Gives the page a font in place of the system's, so that a layout is tried in both extremes. */
export async function useFont(page, name) {
  const faces = [400, 700].map((weight) => {
    const file = fileURLToPath(import.meta.resolve(FONTS[name].replace("WEIGHT", weight)));
    return [String(weight), readFileSync(file).toString("base64")];
  });
  await page.addInitScript((faces) => {
    for (const [weight, data] of faces) {
      const bytes = Uint8Array.from(atob(data), (character) => character.charCodeAt(0));
      document.fonts.add(new FontFace("Test", bytes, { weight }));
    }
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(":root { --gochess-font: Test }");
    document.adoptedStyleSheets = [sheet];
  }, faces);
}

/** Tells the page that the device has so many cores, whatever it has. */
export function useCores(page, cores) {
  const pretend = (value) =>
    Object.defineProperty(navigator, "hardwareConcurrency", { value, configurable: true });
  return page.addInitScript(pretend, cores);
}

export const place = (square) => [square.charCodeAt(0) - 97, Number(square.slice(1)) - 1];

/** Each square touches an earlier one, as when a person clicks along a chain. */
function inChainOrder(squares) {
  const touch = (first, second) =>
    place(first).every((index, axis) => Math.abs(index - place(second)[axis]) <= 1);
  const chain = squares.slice(0, 1);
  for (const link of chain)
    chain.push(...squares.filter((square) => !chain.includes(square) && touch(link, square)));
  return chain;
}

/** A position's text from a list such as "Ka1 {R3}c3 ke5". */
export function board(size, units, rest) {
  const standing = new Map(
    units.split(" ").map((unit) => /^(.+?)([a-s]\d+)$/.exec(unit).slice(1).reverse()),
  );
  const rank = (_, row) =>
    Array.from(
      { length: size },
      (_, file) => standing.get(String.fromCharCode(97 + file) + (size - row)) ?? ".",
    )
      .join("")
      .replace(/\.+/g, (run) => run.length);
  return `${Array.from({ length: size }, rank).join("/")} ${rest}`;
}

/** A little over `DOUBLE_TAP_MS` in www/board/pointer.ts. */
const TAP_PACE_MS = 400;

let opened = 0;

/** A player in front of one board: real clicks, drags and taps. */
export class Player {
  constructor(page, root = page, site = "") {
    Object.assign(this, { page, root, site });
    this.board = root.locator("gochess-board").first();
    this.headline = root.locator(".status h2");
    this.task = root.locator(".status .task");
    this.notice = root.locator(".notice");
    this.cue = this.board.locator(".label");
    this.phase = root.locator('.phases [aria-current="step"]');
  }

  /** Opens a position for two people at one screen, as a new game each time. */
  async open(rules, position, actions = []) {
    const game = new Game(rules, position);
    for (const action of actions) game.play(action);
    const id = `test-${++opened}`;
    game.setTag("MatchId", id);
    if (!this.page.url().startsWith(this.site)) await this.page.goto(this.site);
    await this.paste(game.record());
    await expect(this.page).toHaveURL(new RegExp(`game=${id}\\.`));
  }

  /** An empty board of the standard game, for two people at one screen. */
  async openBoard() {
    await this.page.goto(`${this.site}#rules=standard`);
    await this.board.waitFor();
  }

  /** Pastes onto the page, with the files that a word processor or a file manager would add. */
  async paste(text, files = []) {
    await this.page.locator("gochess-app main").waitFor();
    const paste = ([text, files]) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      for (const [name, type] of files) clipboardData.items.add(new File(["x"], name, { type }));
      dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    };
    await this.page.evaluate(paste, [text, files]);
  }

  newGame(...choices) {
    return newGame(this, ...choices);
  }

  /** Flips switches in the settings. */
  async toggle(...names) {
    await this.menu("Settings");
    for (const name of names) await this.page.getByRole("switch", { name }).click();
    await this.press("Close");
  }

  /** The record under which the one game so far is saved. */
  savedRecord() {
    return this.page.evaluate(() => {
      const key = Object.keys(localStorage).find((key) => key.startsWith("gochess.game."));
      return JSON.parse(localStorage[key]).record;
    });
  }

  button(name) {
    return this.root.getByRole("button", { name, exact: true }).last();
  }

  press(name) {
    return this.button(name).click();
  }

  /** Presses a button, and returns the file that it saves. */
  async download(name) {
    const [saved] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    return readFileSync(await saved.path());
  }

  /** Both clicks land on one spot, whatever the first has put there. */
  async doubleClick(locator) {
    await locator.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await locator.boundingBox();
    await this.doubleClickAt([x + width / 2, y + height / 2]);
  }

  async doubleClickAt(point) {
    const { mouse } = this.page;
    await mouse.move(...point);
    for (const clickCount of [1, 2]) {
      await mouse.down({ clickCount });
      await mouse.up({ clickCount });
      await this.page.evaluate(() => new Promise(requestAnimationFrame));
    }
  }

  menu(item) {
    return menu(this, item);
  }

  card(code) {
    return this.root.locator(`:is(.card, .tile)[data-code="${code}"]`).last();
  }

  /** Where a square is on the screen, worked out here and not by the board's own code. */
  async point(square) {
    const { left, top, margin, cell, size, flipped } = await this.board.evaluate(async (board) => {
      const canvas = board.shadowRoot.querySelector("canvas");
      if (canvas.width !== canvas.height) await new Promise((drawn) => setTimeout(drawn, 100));
      canvas.scrollIntoView({ block: "nearest" });
      const { left, top, width } = canvas.getBoundingClientRect();
      const { margin, cell, size, flipped, pixels } = board.geometry;
      return {
        left,
        top,
        size,
        flipped,
        margin: (margin * width) / pixels,
        cell: (cell * width) / pixels,
      };
    });
    const [file, rank] = place(square);
    const [column, row] = flipped ? [size - 1 - file, rank] : [file, size - 1 - rank];
    return [left + margin + (column + 0.5) * cell, top + margin + (row + 0.5) * cell];
  }

  async click(...squares) {
    for (const square of squares) await this.page.mouse.click(...(await this.point(square)));
  }

  async tap(...squares) {
    for (const square of squares) await this.page.touchscreen.tap(...(await this.point(square)));
  }

  /** Waits until the next tap on the same spot would not be half of a double tap. */
  pauseBetweenTaps() {
    return this.page.waitForTimeout(TAP_PACE_MS);
  }

  /** Taps a button at a person's pace. */
  async tapButton(button) {
    await this.pauseBetweenTaps();
    await button.tap();
  }

  /** Puts fingers down, moves them through each further list of points, and lifts them. */
  async touch(steps, whileDown = async () => {}) {
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    const send = (type, points) =>
      this.devtools.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: points.map(([x, y], id) => ({ x, y, id })),
      });
    for (const [index, points] of steps.entries())
      await send(index === 0 ? "touchStart" : "touchMove", points);
    await whileDown();
    await send("touchEnd", []);
  }

  async hover(square) {
    await this.page.mouse.move(...(await this.point(square)));
  }

  async drag(from, ...through) {
    await this.hover(from);
    await this.page.mouse.down();
    for (const square of through)
      await this.page.mouse.move(...(await this.point(square)), { steps: 3 });
    await this.page.mouse.up();
  }

  /** Plays drops, moves, single fusions and passes, given as text, by clicks. */
  async play(...actions) {
    for (const action of actions.flatMap((text) => text.split(" "))) {
      const [, inputs, code, square] = /^(.+)=(\w+)@(\w+)$/.exec(action) ?? [];
      if (action === "pass") await this.root.getByRole("button", { name: /^Pass|^Skip/ }).click();
      else if (inputs) {
        await this.click(...inChainOrder(inputs.split("+")));
        await this.card(code).click();
        if ((await this.marks("target")).length > 0) await this.click(square);
      } else await this.click(...action.replace("@", "").split("-"));
    }
  }

  /** What the board has been told to draw. */
  scene() {
    return this.board.evaluate((board) => board.scene);
  }

  async marks(kind) {
    return ((await this.scene()).marks[kind] ?? []).toSorted();
  }

  /** The game in the address bar, once there is one. */
  async game() {
    await this.page.waitForFunction(() => location.hash);
    return Game.fromLink(await this.page.evaluate(() => location.href));
  }

  async expectActions(expected) {
    const actions = async () => {
      const hash = await this.page.evaluate(() => location.hash);
      return hash
        ? Game.fromLink(hash)
            .history()
            .map(({ action }) => action)
        : [];
    };
    await expect.poll(async () => (await actions()).join(" ")).toBe(expected);
  }

  /** The colour that is really on the canvas, at an offset in squares from a square's middle. */
  async pixel(square, [dx, dy] = [0, 0]) {
    const [x, y] = await this.point(square);
    return this.board.evaluate(
      (board, [x, y, dx, dy]) => {
        const canvas = board.shadowRoot.querySelector("canvas");
        const { left, top, width } = canvas.getBoundingClientRect();
        const [scale, { cell }] = [canvas.width / width, board.geometry];
        const at = [(x - left) * scale + dx * cell, (y - top) * scale + dy * cell];
        return [
          ...canvas
            .getContext("2d")
            .getImageData(...at, 1, 1)
            .data.slice(0, 3),
        ];
      },
      [x, y, dx, dy],
    );
  }
}

const axe = readFileSync(fileURLToPath(import.meta.resolve("axe-core/axe.min.js")), "utf8");

/** Runs every rule of axe-core on what is on show. Not for `ANIMATED` tests: a fade spoils contrast. */
export async function expectAccessible(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe);
  const { violations } = await page.evaluate(() => axe.run({ resultTypes: ["violations"] }));
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id}: ${target.flat().at(-1)}: ${failureSummary}`),
  );
  expect(faults).toEqual([]);
}

function continueAtHandovers(page) {
  const button = page.locator(".status .continue").first();
  // The card may go by itself first, and the page may be closed.
  const press = () => button.dispatchEvent("click", {}, { timeout: 1000 }).catch(() => {});
  page.addLocatorHandler(button, press, { noWaitAfter: true }).catch(() => {});
}

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await serveSite();
      await use(server.url);
      server.close();
    },
    { scope: "worker" },
  ],
  /** Whether Continue is pressed whenever the game stops between two phases. */
  pressesContinue: [true, { option: true }],
  /** Every test also fails on an uncaught error, and on a request to anywhere but this machine. */
  context: async ({ context, pressesContinue }, use) => {
    if (pressesContinue) context.on("page", continueAtHandovers);
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().stack));
    context.on("request", (request) => {
      if (!/^(http:\/\/127\.0\.0\.1|blob:|data:|file:)/.test(request.url()))
        faults.push(request.url());
    });
    await use(context);
    expect(faults).toEqual([]);
  },
  player: async ({ page, site }, use) => use(new Player(page, page, site)),
});
