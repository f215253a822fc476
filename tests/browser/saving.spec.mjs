import { readFileSync } from "node:fs";
import { expect, Game, Player, test } from "./support.mjs";

const rows = (page) => page.locator(".games li");

test("a game saves itself, survives a reload and can be taken up again", async ({
  player,
  page,
}) => {
  await page.goto(player.site);
  await player.newGame("Medium");
  await player.play("@a13 @b13");
  await player.menu("Names and comments");
  await page.getByLabel("Black", { exact: true }).fill("<b>Ada</b>");
  await player.press("Done");
  await page.reload();
  await expect(page.locator(".player.black b")).toHaveText("<b>Ada</b>");
  await player.play("@a1");

  await page.goto("about:blank");
  await page.goto(player.site);
  await player.press("Continue your last game");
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
  await page.goto(player.site);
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

test("two tabs that play on in one game both keep theirs", async ({ player, page, context }) => {
  await page.goto(player.site);
  await player.play("@k17");
  const second = new Player(await context.newPage());
  await second.page.goto(player.site);
  await second.press("Continue your last game");
  await second.play("@a1 @a2");
  await page.bringToFront();
  await player.play("@s19");
  await expect(page.locator(".news")).toContainText("Another tab");
  await player.menu("My games");
  await expect(rows(page)).toHaveText([/2 actions/, /3 actions/]);
});

test("full storage is reported, and the game lives on in the address", async ({ player, page }) => {
  await page.goto(player.site);
  await page.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(`filler${key}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await player.play("@k17");
  await expect(page.locator(".news")).toContainText("storage is full");
  await page.reload();
  await expect(page.locator(".countdown")).toHaveText("119 stones left");
  await page.evaluate(() => localStorage.clear());
  await player.play("@k16");
  await expect(page.locator(".news")).toHaveCount(0);
});

test("blocked storage is reported, and the page works", async ({ player, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    });
  });
  await page.goto(player.site);
  await player.play("@k17");
  await expect(page.locator(".news")).toContainText("blocks storage");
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
  await player.press("Continue your last game");
  await expect(page.locator(".news")).toContainText("damaged");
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
  await player.press("Continue your last game");
  await player.expectActions("@a9 @b9 @a1 @b1");
  await expect(page.locator(".player b")).toHaveText(["Level 2", "Ada"]);
  await expect(page.locator(".comment")).toHaveText("A king’s worth.");
  expect(await player.scene()).toMatchObject({ look: "chess", coordinates: false });
  await player.newGame("Duel");
  expect((await player.game()).rules).toBe("size=7,atoms=capture");
  await player.menu("Settings");
  await expect(page.locator(".switch:has(:checked)")).toHaveText([/hang/, /attacks/]);
  await player.press("Close");
  await player.menu("Lessons and puzzles");
  await expect(page.getByRole("img", { name: /^8 of \d+ done/ })).toBeVisible();
  await expect(page.getByRole("img", { name: /^12 of \d+ done/ })).toBeVisible();
});
