// Browsers that share nothing but a relay on this machine.

import { confine, Relay, useRelay } from "../../scripts/lib/relay.mjs";
import { openNewGame } from "./navigation.mjs";
import { test as base, expect, Player } from "./support.mjs";

/** Runs in the page. */
export function shiftTime(ms) {
  const { now } = Date;
  Date.now = () => now() + ms;
}

export class Friend extends Player {
  signal = this.page.locator(".signal");
  cards = this.page.locator('.news[slot="news"]');
  dialog = this.page.locator("dialog");

  clock(color) {
    return this.page.getByRole("timer", { name: color });
  }

  /** Other cards may come and go beside it. */
  expectCard(hasText) {
    return expect(this.cards.filter({ hasText })).toBeVisible();
  }

  /** Puts the device's clock forward. */
  passTime(ms) {
    return this.page.evaluate(shiftTime, ms);
  }

  async invite({ rules = "Sprint", clock = "Rapid: 10 min + 5 s", name = "Ada" } = {}) {
    await openNewGame(this);
    await this.press("A friend");
    await this.dialog.getByRole("button", { name: new RegExp(`^${rules}`) }).click();
    await this.dialog.getByLabel("Clock", { exact: true }).selectOption(clock);
    await this.press("Start");
    return this.createInvitation(name);
  }

  async createInvitation(name = "Ada") {
    await this.page.getByLabel("Your name").fill(name);
    await this.press("Create invitation");
    return this.page.getByLabel("Invitation link").inputValue();
  }

  async accept(link, name = "Bo") {
    await this.page.goto(link);
    await this.page.getByLabel("Your name").fill(name);
    await this.press("Accept");
  }

  /** Takes a link from a dialog under Options. */
  async linkFrom(choice, label) {
    await this.press("Options");
    await this.dialog.getByRole("button", { name: choice }).click();
    const link = await this.page.getByLabel(label, { exact: true }).inputValue();
    await this.press("Done");
    return link;
  }

  /** A new tab of the same browser. */
  async openTab(url) {
    const page = await this.page.context().newPage();
    await page.goto(url);
    return new Friend(page, page, this.site);
  }

  async say(text) {
    await this.page.getByLabel("Message").fill(text);
    await this.page.keyboard.press("Enter");
  }
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  relay: async ({}, use) => {
    const relay = await new Relay().start();
    await use(relay);
    relay.stop();
  },
  /** Opens a browser of its own. The test fails if it asks for any host but the site and the relay. */
  arrive: async ({ browser, relay, site }, use) => {
    const [contexts, faults] = [[], []];
    await use(async ({ url = site, isSet = true, prepare, ...options } = {}) => {
      const context = await browser.newContext(options);
      const own = await confine(context, relay);
      if (isSet) await useRelay(context, relay);
      await prepare?.(context);
      context.on("weberror", (error) => own.push(error.error().stack));
      context.on(
        "request",
        (request) =>
          /^(http:\/\/127\.0\.0\.1|blob:|data:|file:)/.test(request.url()) ||
          own.push(request.url()),
      );
      contexts.push(context);
      faults.push(own);
      const page = await context.newPage();
      await page.goto(url);
      return new Friend(page, page, url);
    });
    for (const context of contexts) await context.close();
    expect(faults.flat()).toEqual([]);
  },
});

export async function connected(...friends) {
  for (const { signal } of friends)
    await expect(signal).toHaveText("Connected", { timeout: 45_000 });
}

/** Black has invited, and White has accepted. */
export async function meet(arrive, options) {
  const [black, white] = [await arrive(), await arrive()];
  const link = await black.invite(options);
  await white.accept(link);
  await connected(black, white);
  return { black, white, link };
}

/** Plays on by clicks, each action once the one before has arrived. */
export async function play(sides, actions) {
  const game = await sides.black.game();
  for (const action of actions.split(" ")) {
    await sides[game.turn].play(action);
    game.play(action);
    const line = game
      .history()
      .map((played) => played.action)
      .join(" ");
    for (const side of [sides.black, sides.white]) await side.expectActions(line);
  }
}
