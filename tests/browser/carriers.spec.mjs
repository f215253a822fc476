// A game with a friend goes on by whatever works: the relays, links by hand, or another device.

import { connected, meet, play, shiftTime, test } from "./friends.mjs";
import { newGameByLink } from "./navigation.mjs";
import { expect } from "./support.mjs";
import { launchFirefox, Tab } from "./tab.mjs";

const APP = 'document.querySelector("gochess-app").app';
/** Two rooks, with which White mates in two. */
const ENDING = ["size=8", "7k/8/8/8/8/8/8/RR2K3 w - - 0 1"];
const MATE = ["a1-a7", "h8-g8", "b1-b8"];

const withoutWebRtc = (context) => context.addInitScript(() => delete window.RTCPeerConnection);

/** Opens one side's reply link at the other, and waits until the board there has its game. */
async function carry(from, to) {
  const link = await from.page.getByLabel("Reply link").inputValue();
  await to.page.goto(link);
  const { hash } = new URL(link);
  await to.page.waitForFunction(
    `document.querySelector("gochess-app")?.app.match.game.link() === "${hash.slice(1)}"`,
  );
}

async function inviteToEnding(white) {
  await white.button("Play a friend").waitFor();
  const [rules, position] = ENDING;
  const seats = '{ white: "human", black: "live" }';
  await white.page.evaluate(`${APP}.startGame("${rules}", ${seats}, { position: "${position}" })`);
  const link = await white.createInvitation();
  await white.press("Done");
  return link;
}

test("two browsers that are never open together finish a game, and then leave the network alone", async ({
  arrive,
  relay,
  site,
}) => {
  const [white, black] = [await arrive(), await arrive()];
  const leave = async ({ page }) => {
    await page.goto("about:blank");
    await expect.poll(() => relay.connections).toBe(0);
  };
  const playAndLeave = async (side, action) => {
    await side.play(action);
    await expect(side.signal).toHaveText("Sent. You can close the page.");
    await leave(side);
  };
  const link = await inviteToEnding(white);
  await white.play(MATE[0]);
  await white.expectActions(MATE[0]);
  await white.page.waitForFunction(
    `!${APP}.library.pairings()[0].raw.includes('"hasUnsent":true')`,
  );
  await leave(white);

  await black.accept(link);
  await black.expectActions(MATE[0]);
  await playAndLeave(black, MATE[1]);

  // The first screen learns of it, without the game being opened.
  await white.page.goto(site);
  await expect(white.page).toHaveTitle(/\(1\)/);
  await white.page.locator(".recent .choice", { hasText: "Bo" }).click();
  await playAndLeave(white, MATE[2]);

  await black.page.goto(link);
  await expect(black.headline).toHaveText("You lost");
  await expect(black.signal).toHaveText("Sent. You can close the page.");
  const address = black.page.url();
  await leave(black);
  const heard = relay.heard.length;
  await black.page.goto(address);
  await expect(black.button("Connect")).toBeVisible();
  expect([relay.connections, relay.heard.length]).toEqual([0, heard]);
  for (const text of relay.heard) expect(text).not.toMatch(/"(Ada|Bo|link)\\?"/);
});

test("two browsers without WebRTC finish a game, and one of them moves to another device", async ({
  arrive,
}) => {
  const [white, black] = [
    await arrive({ prepare: withoutWebRtc }),
    await arrive({ prepare: withoutWebRtc }),
  ];
  await black.accept(await inviteToEnding(white));
  await play({ black, white }, MATE.slice(0, 2).join(" "));
  const phone = await arrive({
    url: await white.linkFrom("Play on another device", "Private link"),
    prepare: withoutWebRtc,
  });
  await phone.press("Play here");
  await play({ black, white: phone }, MATE[2]);
  await expect(black.headline).toHaveText("You lost");
  await expect(white.headline).toHaveText("You won");
  expect(phone.page.url()).not.toContain("key=");
});

test("a backup holds the seat", async ({ arrive }) => {
  const { black, white } = await meet(arrive);
  await play({ black, white }, "@e6");
  await white.menu("My games");
  const buffer = await white.download("Back up all");
  await white.page.keyboard.press("Escape");
  await play({ black, white }, "@e4 @d6");
  await white.page.close();

  const other = await arrive();
  await other.menu("My games");
  await other.page
    .getByLabel("Restore a backup…")
    .setInputFiles({ name: "backup.json", mimeType: "application/json", buffer });
  await other.dialog.locator(".games .choice").click();
  await connected(black, other);
  await other.expectActions("@e6 @e4 @d6");
  await play({ black, white: other }, "@d4");
});

test("with storage full a seat outlasts a reload", async ({ arrive }) => {
  const fill = () => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (...entry) {
      if (this === localStorage) throw new DOMException("", "QuotaExceededError");
      setItem.apply(this, entry);
    };
  };
  const white = await arrive({ prepare: (context) => context.addInitScript(fill) });
  await inviteToEnding(white);
  await white.page.reload();
  await expect(white.signal).toHaveText("Waiting for your friend…");
});

test("a relay that refuses says why, links carry the game, and it comes back by itself", async ({
  arrive,
  relay,
}) => {
  const [black, white] = [await arrive(), await arrive()];
  relay.refusal = "blocked: members only";
  const link = await black.invite({ clock: "No clock" });
  await expect(black.dialog).toContainText("says: “blocked: members only”");
  await black.press("Done");
  relay.stop();
  await black.play("@e6");
  await white.accept(link);
  await white.expectCard("No relay can be reached.");
  await black.page.goto(await white.page.getByLabel("Reply link").inputValue());
  await carry(black, white);
  await white.play("@e4");
  await white.press("Offer a draw");
  await carry(white, black);
  await black.press("Play on");
  await black.play("@d6");
  await carry(black, white);
  await white.expectActions("@e6 @e4 @d6");
  await expect(white.page.locator(".offer")).toHaveCount(0);

  relay.refusal = undefined;
  await relay.start();
  for (const { page } of [black, white])
    await page.evaluate(() => dispatchEvent(new Event("online")));
  await play({ black, white }, "@d4");
  await connected(black, white);
});

test("a game by link tells of a declined draw, has one rematch, and goes online on either turn", async ({
  arrive,
  relay,
}) => {
  const [black, white] = [await arrive(), await arrive()];
  await newGameByLink(black, "Sprint");
  await black.play("@e6");
  await carry(black, white);
  await white.press("Offer a draw");
  await carry(white, black);
  await black.press("Play on");
  await carry(black, white);
  await white.expectCard("would rather play on");

  await white.press("Resign");
  await white.page.locator(".popup").getByRole("button", { name: "Resign" }).click();
  await white.page.keyboard.press("u");
  await carry(white, black);
  for (const side of [black, white]) await side.press("Rematch");
  await white.play("@d6");
  await carry(white, black);
  await black.expectActions("@d6");
  expect(await black.page.evaluate(`${APP}.library.entries().length`)).toBe(2);
  expect(relay.heard).toEqual([]);

  await black.press("Play online");
  await white.accept(await black.createInvitation());
  await connected(black, white);
  await play({ black: white, white: black }, "@d4");
});

test("a friend who uses no network is answered by link, and off it no clock runs", async ({
  arrive,
}) => {
  const [black, white] = [await arrive(), await arrive()];
  const link = await black.invite();
  await black.press("Done");
  await black.play("@e6");
  await white.paste(link.slice(0, -9));
  await expect(white.dialog).toContainText("cut short");
  await white.dialog.getByRole("textbox").fill(link);
  await white.press("Open");
  await white.page.getByRole("button", { name: "Use no network" }).click();
  await black.paste(await white.page.getByLabel("Reply link").inputValue());
  await expect(black.signal).toHaveText("You send each other links by hand.");
  await carry(black, white);

  await white.accept(link);
  await connected(black, white);
  await play({ black, white }, "@e4");
  await black.press("Options");
  await black.dialog.getByRole("button", { name: "Stop using the network" }).click();
  await black.play("@d6");
  await carry(black, white);
  expect(await black.page.evaluate(`${APP}.match.isTicking`)).toBe(false);
  await white.play("@d4");
  await carry(white, black);
  await black.expectActions("@e6 @e4 @d6 @d4");
});

test("devices whose clocks are minutes out meet", async ({ arrive }) => {
  const skewed = (ms) => ({ prepare: (context) => context.addInitScript(shiftTime, ms) });
  const [black, white] = [await arrive(skewed(-30_000)), await arrive(skewed(120_000))];
  await white.accept(await black.invite());
  await connected(black, white);
  await play({ black, white }, "@e6 @e4");
});

test("Chromium and Firefox finish a game", async ({ arrive, relay, site }) => {
  const white = await arrive();
  const link = await inviteToEnding(white);
  const firefox = await launchFirefox();
  try {
    const black = await Tab.open(firefox, site);
    await black.page.evaluate(
      `${APP}.configure({ ice: "none", relays: "${relay.url}", sound: false })`,
    );
    await black.page.evaluate(`location.href = "${link}"`);
    await black.press("Accept");
    await connected(white);
    await white.play(MATE[0]);
    await expect.poll(() => black.page.evaluate(`${APP}.match.history.length`)).toBe(1);
    await black.drop(...MATE[1].split("-"));
    await white.expectActions(MATE.slice(0, 2).join(" "));
    await white.play(MATE[2]);
    await black.expectTexts(".status h2", [/You lost/]);
  } finally {
    await firefox.close();
  }
});
