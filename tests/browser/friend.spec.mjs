// A game with a friend while both are there. carriers.spec.mjs has those in which they are not.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import jsQR from "jsqr";
import { connected, meet, play, shiftTime, test } from "./friends.mjs";
import { dist, expect, expectAccessible, PHONE, serve } from "./support.mjs";

const DAY_MS = 86_400_000;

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
  await expect(black.dialog).toContainText(
    new RegExp(`store the game, encrypted.*${new URL(relay.url).host}`),
  );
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
  await expect(black.signal).toHaveText("Waiting for your friend…");
  expect(relay.connections).toBe(1);
  await white.doubleClick(white.button("Accept"));
  await connected(black, white);
  await expect(black.dialog).toHaveCount(0);
  await expectAccessible(black.page);

  // A phone folds the chat away, and shows what arrives meanwhile as news.
  await expect(white.page.getByLabel("Message")).toBeHidden();
  await black.say("Good luck!");
  await white.expectCard("Ada: Good luck!");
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
  await white.say("Still there?");
  await expect(white.page.locator(".friend")).toContainText("Ada has muted the chat");
  await expect(white.page.locator(".unsent")).toContainText("Still there?");

  await black.press("Ask to show who is ahead");
  await white.press("Show it");
  for (const { page } of [black, white]) await expect(page.locator(".lead-bar")).toBeVisible();

  await black.press("Undo");
  await white.press("Decline");
  await black.expectCard("declined the takeback");
  await black.press("Undo");
  await black.page.keyboard.press("u");
  await black.expectActions("@e6 @e4 @d6");
  await white.press("Allow it");
  for (const side of [black, white]) await side.expectActions("@e6 @e4");

  await white.press("Offer a draw");
  await black.press("Play on");
  await expect(white.notice).toContainText("Ada would rather play on.");
  expect(await black.notice.allInnerTexts()).not.toContain("Ada would rather play on.");
  await white.press("Resign");
  await white.page.locator(".popup").getByRole("button", { name: "Resign" }).click();
  await expect(black.task).toHaveText("White resigned.");
  await white.page.keyboard.press("u");
  await white.page.keyboard.press("ArrowLeft");
  await expect(white.button("Play from here")).toHaveCount(0);
  await white.expectActions("@e6 @e4 resign-white");
});

test("coming back always works: by reload, Back, another game, a second tab or the next day", async ({
  arrive,
  relay,
}) => {
  const sides = await meet(arrive);
  const { black, white } = sides;
  await play(sides, "@e6 @e4");
  await black.page.reload();
  await connected(black, white);

  await white.newGame("At this screen");
  await expect(white.page.locator(".banner")).toContainText("Your timed game with Ada goes on.");
  await black.play("@d6");
  await expect(white.page.locator(".banner")).toContainText("Your clock is running");
  await white.page.goBack();
  await connected(black, white);
  await play(sides, "@d4");

  const url = white.page.url();
  const second = await white.openTab(url);
  await white.expectCard("connected in another tab");
  await connected(black, second);
  await second.page.close();
  await connected(black, white);

  // As when "Leave site?" is answered with no.
  await white.page.evaluate(() => {
    globalThis.earlier = channels.filter(({ readyState }) => readyState === "open");
    dispatchEvent(new Event("beforeunload"));
  });
  await white.page.waitForFunction(() =>
    channels.some((channel) => channel.readyState === "open" && !earlier.includes(channel)),
  );
  await connected(black, white);
  relay.stop();
  await play(sides, "@c6");

  await white.page.goto("about:blank");
  await black.expectCard("No word from Bo.");
  await relay.start();
  await black.passTime(DAY_MS);
  await expect(black.signal).toContainText("The clocks are stopped.");
  await white.page.context().addInitScript(shiftTime, DAY_MS);
  await white.page.goto(url);
  await connected(black, white);
  // White has been charged the two minutes of grace.
  await expect(white.clock("White")).toHaveText(/^(7:[45]|8:0)\d$/m, { useInnerText: true });
  await play(sides, "@c4 @b6");
});

test("behind the lessons a game goes on and calls, and a friend who leaves it may be claimed against", async ({
  arrive,
}) => {
  const standIns = () => {
    Object.assign(window, { notified: [], isAwake: false });
    window.Notification = class extends EventTarget {
      static permission = "granted";
      constructor(text) {
        super();
        notified.push(Object.assign(this, { text, close() {} }));
      }
    };
    const request = async () => {
      window.isAwake = true;
      return { release: () => Object.assign(window, { isAwake: false }) };
    };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  };
  const black = await arrive({ prepare: (context) => context.addInitScript(standIns) });
  const white = await arrive();
  await white.accept(await black.invite());
  await connected(black, white);
  await play({ black, white }, "@e6");
  await black.press("Queue a reply");
  await black.play("@e4 @d6");
  await black.press("Queue this line");
  await black.menu("Lessons");
  await white.play("@e4");
  await white.expectActions("@e6 @e4 @d6");
  await white.play("@d4");
  await expect(black.page.locator(".banner")).toContainText("Your clock is running");
  await expectAccessible(black.page);
  const signs = () => black.page.evaluate(() => [isAwake, ...notified.map(({ text }) => text)]);
  expect(await signs()).toEqual([true, "Bo has played. It is your turn."]);
  await black.page.evaluate(() => notified[0].dispatchEvent(new Event("click")));
  await play({ black, white }, "@c6");

  const address = white.page.url();
  await white.page.goto("about:blank");
  await black.expectCard("No word from Bo. After 2 minutes");
  const claim = black.button("Claim the game");
  await expect(claim).toHaveCount(0);
  // In steps, since a page that sleeps through the grace period has left too.
  await expect(async () => {
    await black.passTime(30_000);
    await expect(claim).toBeVisible({ timeout: 400 });
  }).toPass({ intervals: [0] });
  await black.doubleClick(claim);
  await expect(black.headline).toHaveText("You won");
  await expect.poll(async () => (await signs())[0]).toBe(false);
  await white.page.goto(address);
  await expect(white.headline).toHaveText("You lost");
});

test("a third browser gets the seat only if it is given, and a spectator cannot act", async ({
  arrive,
}) => {
  const { black, white, link } = await meet(arrive);
  await play({ black, white }, "@e6");
  const third = await arrive();
  await third.accept(link, "Eve");
  await third.expectCard("Another browser has this seat");
  await black.expectCard("under the name “Eve”");
  await black.press("Decline");
  await connected(black, white);

  const spectators = await white.linkFrom("Spectators", "Spectators’ link");
  await third.page.goto(spectators);
  await third.press("Watch");
  await third.expectActions("@e6");
  await expect(white.signal).toContainText("1 watching");
  await third.click("a1");
  await expect(third.button("Resign")).toBeDisabled();
  await third.newGame("At this screen");
  await play({ black, white }, "@e4 @d6");
  await third.page.goto(spectators);
  await expect(third.signal).toHaveText("Watching live");
  await third.expectActions("@e6 @e4 @d6");
  await expect(third.page.locator(".player b")).toHaveText(["Ada", "Bo"]);

  // White opens the address of the game, and then the invitation, in another browser.
  const other = await arrive({ url: white.page.url() });
  await other.expectCard("not from this browser");
  await expect(other.button("I play Black")).toBeVisible();
  await other.accept(link);
  await black.press("Give the seat");
  await connected(black, other);
  await play({ black, white: other }, "@d4");
  await white.expectCard("Another browser has this seat");
});

test("a friend who forges, floods or sends something huge changes nothing", async ({ arrive }) => {
  const { black, white } = await meet(arrive);
  await play({ black, white }, "@e6 @e4");
  const forged = await white.game();
  for (const action of ["@a9", "@a1"]) forged.play(action);
  await white.page.evaluate((link) => {
    const { stringify } = JSON;
    JSON.stringify = (value) => stringify(value?.edition ? { ...value, link } : value);
    globalThis.beHonest = () => Object.assign(JSON, { stringify });
  }, forged.link());
  await black.expectCard("do not have the same game");
  await black.expectActions("@e6 @e4");

  await white.page.evaluate(async () => {
    const { stringify } = JSON;
    JSON.stringify = (value) => (value?.edition ? "x".repeat(5e6) : stringify(value));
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
  await white.press("Servers for online games…");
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
