import { readFileSync } from "node:fs";
import { expect, Game, Player, test } from "./support.mjs";

const resume = (page) => page.locator(".recent li button").first().click();
const rows = (page) => page.locator(".games li");

test("a game saves itself, survives a reload and can be taken up again", async ({
  player,
  page,
}) => {
  await page.goto(player.site);
  await player.newGame("Medium");
  await player.play("@a13 @b13");
  await player.menu("Names and comments");
  await page.getByRole("textbox", { name: "Black" }).fill("<b>Ada</b>");
  await player.press("Done");
  await page.reload();
  await expect(page.locator(".player.black b")).toHaveText("<b>Ada</b>");
  await player.play("@a1");

  await page.goto("about:blank");
  await page.goto(player.site);
  await resume(page);
  await player.expectActions("@a13 @b13 @a1");
  await player.menu("My games");
  await expect(rows(page)).toHaveText([/Medium: White – <b>Ada<\/b>\s*White to play · 3 actions/]);
  await player.press("Delete…");
  await player.press("Delete");
  await expect(rows(page)).toHaveCount(0);
});

test("opening a link shows it, and keeps the game that was in progress", async ({
  player,
  page,
}) => {
  await player.openBoard();
  await player.play("@k17");
  const other = new Game("quick");
  other.play("@a9");
  await page.goto("about:blank");
  await page.goto(`${player.site}#${other.link()}`);
  await player.expectActions("@a9");
  await player.menu("My games");
  await page.getByRole("button", { name: /^Standard/ }).click();
  await player.expectActions("@k17");
});

test("blocked storage is reported, and the page works", async ({ player, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    });
  });
  await player.openBoard();
  await player.play("@k17");
  await expect(page.locator('.news[slot="news"]')).toContainText("blocks storage");
  await page.reload();
  await expect(page.locator(".countdown")).toHaveText("119 stones left");
});

test("corrupt and newer entries are listed, kept and downloadable", async ({ player, page }) => {
  const stored = {
    "gochess.game.a": '{"version":1,"rec',
    "gochess.game.b": '{"version":2}',
    "gochess.game.c": '{"version":1,"record":"@k17 @k17"}',
    "gochess.settings.page": "null",
    "gochess.rules.mine": "[",
  };
  await page.goto(player.site);
  await page.evaluate((entries) => Object.assign(localStorage, entries), stored);
  await page.reload();
  await player.openBoard();
  await player.play("@k17");
  await player.menu("My games");
  await expect(rows(page).filter({ hasText: "damaged" })).toHaveCount(2);
  await expect(rows(page).filter({ hasText: "later version" })).toHaveCount(1);
  const saving = page.waitForEvent("download");
  await rows(page)
    .filter({ hasText: "what is left" })
    .getByRole("button", { name: "Save as a file" })
    .click();
  expect(readFileSync(await (await saving).path(), "utf8")).toBe(stored["gochess.game.a"]);
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(stored);
});

test("what version 1 stored opens whole", async ({ player, page }) => {
  const stored = JSON.parse(
    readFileSync(new URL("../released/v1/storage.json", import.meta.url), "utf8"),
  );
  await page.goto(player.site);
  await page.evaluate((entries) => Object.assign(localStorage, entries), stored);
  await page.reload();
  await resume(page);
  await player.expectActions("@a9 @b9 @a1 @b1");
  await expect(page.locator(".player .name")).toHaveText([/^Chalk/, "You Ada"]);
  await expect(page.locator(".comment")).toHaveText("A king’s worth.");
  expect(await player.scene()).toMatchObject({ look: "chess", coordinates: false });
  await player.newGame("Duel");
  expect((await player.game()).rules).toBe("size=7,atoms=capture");
  await player.menu("Settings");
  await expect(page.locator(".switch:has(:checked)")).toHaveText([
    /horse heads/,
    /Who is ahead/,
    /last look/,
    /hang/,
    /attacks/,
  ]);
  await player.press("Close");
  await player.menu("Lessons");
  await expect(page.getByRole("img", { name: "Done", exact: true })).toHaveCount(20);
  await expect(page.getByRole("img", { name: /^12 of \d+ done/ })).toBeVisible();
});

test("dialogs follow a game that goes on behind them, and a comment stays with its action", async ({
  player,
  page,
}) => {
  const length = async () => (await player.game()).history().length;
  const goesOn = async () => {
    const before = await length();
    await expect.poll(length).toBeGreaterThan(before + 1);
    return before;
  };
  await page.goto(player.site);
  await player.newGame("Medium", "Watch");
  await goesOn();
  await player.menu("Names and comments");
  for (const word of ["Two ", "words"]) {
    await page.getByLabel("Comment", { exact: true }).pressSequentially(word);
    await goesOn();
  }
  await player.press("Done");
  await expect(page.locator(".comment")).toHaveText(["Two words"]);

  await player.press("Share");
  const atShare = await goesOn();
  const link = await page.getByLabel("Link to the game").inputValue();
  const record = String(await player.download("Game record"));
  for (const game of [Game.fromLink(link), Game.fromRecord(record)])
    expect(game.history().length).toBeGreaterThan(atShare + 1);
  await player.press("Close");

  await player.menu("My games");
  const atList = await goesOn();
  await page.locator(".games .choice").click();
  await page.reload();
  expect(await length()).toBeGreaterThan(atList + 1);
  await player.menu("My games");
  await expect(rows(page)).toHaveCount(1);
});

test("a record keeps the computer's seat, is one game however often it is opened, and a rematch keeps the names", async ({
  player,
  page,
}) => {
  await page.goto(player.site);
  const record = '[Rules "quick"] [Black "Ada"] [WhiteSeat "2"] @a9 {First.}';
  for (const _ of [1, 2]) await player.paste(record);
  await player.press("Undo");
  await page.reload();
  await player.press("Redo");
  await expect(page.locator(".comment")).toHaveText("First.");
  await player.press("Share");
  expect(String(await player.download("Game record"))).toContain('[WhiteSeat "2"]');
  await player.press("Close");
  await player.menu("My games");
  await expect(rows(page)).toHaveText([/Chalk \(level 2\) – Ada/]);
  await player.press("Close");

  await player.press("Resign");
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await player.press("Rematch");
  await expect(page.locator(".player.white .name")).toHaveText("You Ada");
  await expect(page.locator(".player.black b")).toHaveText("Chalk");
});

test("storage is asked to persist, Safari's week is told of, and one file restores everything", async ({
  player,
  page,
  browser,
  site,
}) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
    navigator.storage.persist = async () => Boolean(Object.assign(window, { wasAsked: true }));
    localStorage.setItem("gochess.rules.Duel", '{"version":1,"rules":"size=7"}');
    localStorage.setItem("gochess.game.broken", "{");
  });
  await player.open("medium", undefined, ["@a13"]);
  await player.open("size=7", undefined, ["@a7"]);
  await player.play("@b7");
  expect(await page.evaluate(() => window.wasAsked)).toBe(true);
  await page.goto(site);
  await expect(page.locator(".news")).toContainText("seven days");
  await player.press("My games");
  const buffer = await player.download("Back up all");

  const other = new Player(await browser.newPage({ serviceWorkers: "block" }), undefined, site);
  await other.open("quick", undefined, ["@a9"]);
  await other.menu("My games");
  const restore = (buffer) =>
    other.page
      .getByLabel("Restore a backup…")
      .setInputFiles({ name: "backup.json", mimeType: "application/json", buffer });
  for (const _ of [1, 2]) await restore(buffer);
  await expect(other.page.locator("footer")).toContainText("Restored 3 games and 1 rule set.");
  await expect(rows(other.page)).toHaveText([/Quick/, /Duel.*2 actions/s, /Medium/, /damaged/]);
  await restore(buffer.subarray(0, 200));
  await expect(other.page.locator("footer")).toContainText("damaged");

  await other.page.keyboard.press("Escape");
  await other.menu("Open a file or text");
  const reversed = Object.fromEntries(Object.entries(JSON.parse(buffer)).reverse());
  await other.page.locator("dialog input[type=file]").setInputFiles({
    name: "backup.json",
    mimeType: "application/json",
    buffer: Buffer.from(JSON.stringify(reversed, null, 2)),
  });
  await expect(other.page.locator('.news[slot="news"]')).toContainText(
    "Restored 3 games and 1 rule set.",
  );
  await other.page.close();
});
