// Live play between browsers that share nothing but a relay on this machine.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import jsQR from "jsqr";
import { confine, Relay, useRelay } from "../../scripts/lib/relay.mjs";
import { openNewGame } from "./navigation.mjs";
import { test as base, dist, expect, expectAccessible, PHONE, Player, serve } from "./support.mjs";

class Friend extends Player {
  signal = this.page.locator(".signal");
  cards = this.page.locator('.news[slot="news"]');
  dialog = this.page.locator("dialog");

  clock(color) {
    return this.page.getByRole("timer", { name: color });
  }

  async invite({ rules = "Sprint", clock = "Rapid: 10 min + 5 s", name = "Ada" } = {}) {
    await openNewGame(this);
    await this.press("Live");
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

  async say(text) {
    await this.page.getByLabel("Message").fill(text);
    await this.page.keyboard.press("Enter");
  }
}

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  relay: async ({}, use) => {
    const relay = await new Relay().start();
    await use(relay);
    relay.stop();
  },
  /** Opens a browser of its own. The test fails if it asks for any host but the site and the relay. */
  arrive: async ({ browser, relay, site }, use) => {
    const [contexts, faults] = [[], []];
    await use(async ({ url = site, isSet = true, ...options } = {}) => {
      const context = await browser.newContext(options);
      const own = await confine(context, relay);
      if (isSet) await useRelay(context, relay);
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

async function connected(...friends) {
  for (const { signal } of friends)
    await expect(signal).toHaveText("Connected", { timeout: 45_000 });
}

/** Black has invited, and White has accepted. */
async function meet(arrive, options) {
  const [black, white] = [await arrive(), await arrive()];
  const link = await black.invite(options);
  await white.accept(link);
  await connected(black, white);
  return { black, white, link };
}

/** Plays on by clicks, each action once the one before has arrived. */
async function play(sides, actions) {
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

test("nothing is loaded or contacted before consent, and the QR code is the link", async ({
  arrive,
  relay,
}) => {
  const [black, white] = [await arrive(), await arrive(PHONE)];
  const scripts = () =>
    black.page.evaluate(
      () =>
        performance.getEntriesByType("resource").filter(({ name }) => name.endsWith(".js")).length,
    );
  await black.button("Play a friend").waitFor();
  const before = await scripts();
  await black.press("Play a friend");
  await expect(black.dialog).toContainText(new URL(relay.url).host);
  expect(await scripts()).toBeGreaterThan(before);
  expect(readFileSync(dist("go-chess.js"), "utf8")).not.toContain("RTCPeerConnection");
  await expectAccessible(black.page);
  expect(relay.connections).toBe(0);

  const link = await black.createInvitation();
  const picture = (await black.page.locator(".qr").screenshot()).toString("base64");
  const { data, width, height } = await black.page.evaluate(async (picture) => {
    const image = await createImageBitmap(
      await (await fetch(`data:image/png;base64,${picture}`)).blob(),
    );
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    return {
      data: [...context.getImageData(0, 0, image.width, image.height).data],
      width: image.width,
      height: image.height,
    };
  }, picture);
  expect(jsQR(Uint8ClampedArray.from(data), width, height).data).toBe(link);

  await white.page.goto(link);
  await expect(white.dialog).toContainText(/Starter.*None\..*You play\s*White.*Who learns what/s);
  await expectAccessible(white.page);
  expect(relay.connections).toBe(1);
  await white.doubleClick(white.button("Accept"));
  await connected(black, white);
  await expect(black.dialog).toHaveCount(0);
  await expectAccessible(black.page);

  // A phone folds the chat away, and shows what arrives meanwhile as news.
  await expect(white.page.getByLabel("Message")).toBeHidden();
  await black.say("Good luck!");
  await expect(white.cards.last()).toContainText("Ada: Good luck!");
  await white.press("Chat");
  await white.say("Thanks.");
  await expect(black.page.getByRole("log", { name: "Chat" })).toContainText("Thanks.");

  const secret = /live=1\.(\w+)/.exec(link)[1];
  for (const text of [link.split("#")[0], black.page.url(), white.page.url(), ...relay.heard])
    expect(text).not.toContain(secret);
});

test("two browsers play a whole timed game by clicks, and a rematch", async ({ arrive }) => {
  const { black, white } = await meet(arrive, { rules: "Quick" });
  await expect(white.page.locator(".player.black")).toContainText("Ada");
  await expect(black.button("Hint")).toHaveCount(0);
  await white.click("d4");
  const stones = (edge, next) =>
    [..."abcdefghi"]
      .map((file) => `@${file}${edge}`)
      .concat([..."bcdefgh"].map((file) => `@${file}${next}`));
  const [upper, lower] = [stones(9, 8), stones(1, 2)];
  while (upper.length > 0)
    await play({ black, white }, [...upper.splice(0, 2), ...lower.splice(0, 2)].join(" "));
  await play(
    { black, white },
    "a1+b1=K@a1 a9+b9=K@a9 c1+c2+d1+d2=R@d1 c9+d9=D@d9 e1+e2+f1+f2=R@e2 pass pass",
  );
  await play({ black, white }, "e2-e8 d9-d7 d1-d7 a9-b9 d7-d9");
  await expect(white.headline).toHaveText("You won");
  await expect(black.headline).toHaveText("You lost");

  await white.press("Share");
  const record = String(await white.download("Game record"));
  expect(record).toContain('[TimeControl "600+5"]');
  expect(record.match(/\[%clk 0:\d\d:\d\d(\.\d)?\]/g)).toHaveLength(44);
  await white.page.keyboard.press("Escape");

  await white.press("Rematch");
  await black.press("Play again");
  for (const side of [black, white]) await side.expectActions("");
  await connected(black, white);
  await play({ black: white, white: black }, "@a9 @b9 @a1");
  await expect(black.page.locator(".player.white")).toContainText("Ada");
});

test("chat, the forecast, takebacks, draw offers and resigning out of turn", async ({ arrive }) => {
  const { black, white } = await meet(arrive);
  await play({ black, white }, "@e6 @e4 @d6");
  await white.say("<img src=x> f u h");
  await expect(black.page.getByRole("log", { name: "Chat" })).toHaveText("Bo <img src=x> f u h");
  await black.press("Mute chat");
  await expect(black.page.getByLabel("Message")).toHaveCount(0);

  await black.press("Ask to show who is ahead");
  await white.press("Show it");
  for (const { page } of [black, white]) await expect(page.locator(".lead-bar")).toBeVisible();

  await black.press("Undo");
  await white.press("Decline");
  await expect(black.cards).toContainText("declined the takeback");
  await black.press("Undo");
  await white.press("Allow it");
  for (const side of [black, white]) await side.expectActions("@e6 @e4");

  await white.press("Offer a draw");
  await black.press("Play on");
  await expect(white.notice).toContainText("Ada would rather play on.");
  await white.press("Resign");
  await white.page.locator(".popup").getByRole("button", { name: "Resign" }).click();
  await expect(black.task).toHaveText("White resigned.");
});

test("the game outlives reloads, the relay's death, a second tab and a night", async ({
  arrive,
  relay,
}) => {
  const sides = await meet(arrive);
  const { black, white } = sides;
  await play(sides, "@e6 @e4");
  for (const [side, actions] of [
    [black, "@d6"],
    [white, "@d4"],
  ]) {
    await side.page.reload();
    await connected(black, white);
    await play(sides, actions);
  }
  relay.stop();
  await play(sides, "@c6");

  const [url, context] = [white.page.url(), white.page.context()];
  await white.page.close();
  await expect(black.signal).toContainText("The clocks are stopped.");
  await relay.start();
  const openTab = async () => {
    const page = await context.newPage();
    await page.goto(url);
    return new Friend(page, page);
  };
  const nextDay = () => {
    const { now } = Date;
    Date.now = () => now() + 86_400_000;
  };
  await black.page.evaluate(nextDay);
  await context.addInitScript(nextDay);
  const first = await openTab();
  await connected(black, first);
  await expect(first.clock("White")).toHaveText(/^(9:5|10:0)\d$/m, { useInnerText: true });
  const second = await openTab();
  await expect(first.cards).toContainText("connected in another tab");
  await connected(black, second);
  await play({ black, white: second }, "@c4 @b6");
});

test("a third browser cannot take the seat, and a spectator cannot act", async ({ arrive }) => {
  const { black, white, link } = await meet(arrive);
  await play({ black, white }, "@e6");
  await white.page.goto("about:blank");
  const third = await arrive();
  await third.accept(link, "Eve");
  await expect(third.cards).toContainText("Someone else has taken this seat.");
  await white.page.goto(link);
  await connected(black, white);

  await white.press("Spectators");
  await third.page.goto(await white.page.getByLabel("Spectators’ link").inputValue());
  await white.press("Done");
  await third.press("Watch");
  await third.expectActions("@e6");
  await expect(white.button("1 watching")).toBeVisible();
  await third.click("a1");
  await expect(third.button("Resign")).toBeDisabled();
  await play({ black, white }, "@e4 @d6");
  await third.expectActions("@e6 @e4 @d6");
  await expect(third.page.locator(".player b")).toHaveText(["Ada", "Bo"]);
});

test("a friend who forges, floods or sends something huge changes nothing", async ({ arrive }) => {
  const { black, white } = await meet(arrive);
  await play({ black, white }, "@e6 @e4");
  const forged = await white.game();
  for (const action of ["@a9", "@a1"]) forged.play(action);
  await white.page.evaluate((link) => {
    const { stringify } = JSON;
    JSON.stringify = (value) => stringify(value?.serial ? { ...value, link } : value);
    globalThis.beHonest = () => Object.assign(JSON, { stringify });
  }, forged.link());
  await expect(black.cards).toContainText("do not have the same game");
  await black.expectActions("@e6 @e4");

  await white.page.evaluate(async () => {
    const { stringify } = JSON;
    JSON.stringify = (value) => (value?.serial ? "x".repeat(5e6) : stringify(value));
    await new Promise((sent) => setTimeout(sent, 1500));
    beHonest();
    const channel = channels.find(({ readyState }) => readyState === "open");
    const frame = await new Promise((caught) => {
      channel.send = (data) => {
        delete channel.send;
        caught(data);
      };
    });
    for (let count = 0; count < 5000; count++) channel.send(frame);
  });
  await expect(black.cards).toHaveCount(0);
  await connected(black, white);
  await play({ black, white }, "@d6 @d4");
});

test("without a relay it says so in time, goes on by link, and comes back", async ({
  arrive,
  relay,
}) => {
  const [black, white] = [await arrive(), await arrive()];
  relay.stop();
  const link = await black.invite();
  await black.press("Done");
  await white.accept(link);
  for (const side of [white, black])
    await expect(side.cards).toContainText("No relay can be reached.", { timeout: 20_000 });
  await black.press("Go on by link");
  await black.play("@e6");
  await white.page.goto(await black.page.getByLabel("Reply link").inputValue());
  await white.play("@e4");
  await expect(white.page.getByLabel("Reply link")).toBeVisible();

  await relay.start();
  for (const side of [black, white]) {
    await side.press("Play live");
    await side.press("Connect");
  }
  await connected(black, white);
  await black.expectActions("@e6 @e4");
  await play({ black, white }, "@d6");
});

test("the offline file plays a site whose host has named the servers", async ({
  arrive,
  relay,
}) => {
  const metas = `<meta name="gochess-relays" content="${relay.url}"><meta name="gochess-ice" content="none">`;
  const html = readFileSync(dist("gochess.html"), "utf8").replace("<title>", `${metas}<title>`);
  const server = await serve((_, response) =>
    response.writeHead(200, { "content-type": "text/html" }).end(html),
  );
  const black = await arrive({ url: server.url, isSet: false });
  const white = await arrive({ url: pathToFileURL(dist("gochess.html")).href, isSet: false });
  await white.menu("Settings");
  await white.press("Servers for live play…");
  await white.page.getByLabel("STUN and TURN").fill("example.org");
  await white.press("Save");
  await expect(white.dialog).toContainText("is no server");
  await white.page.getByLabel("STUN and TURN").fill("none");
  await white.press("Save");
  await white.press("Close");

  await white.paste(`Come and play: ${await black.invite()}`);
  await white.press("Accept");
  await connected(black, white);
  await play({ black, white }, "@e6 @e4");
  server.close();
});
