// Choosing a language, and what must follow it or stay as it is.

import { pathToFileURL } from "node:url";
import { plainWords } from "./plain-words.mjs";
import { board, dist, expect, expectAccessible, Player, serve, test } from "./support.mjs";

async function typeAction(page, text) {
  const box = page.locator(".typing input");
  await box.focus();
  await box.fill(text);
  await box.press("Enter");
}

test("a change of language leaves no word of the last, and keeps the game", async ({
  player,
  page,
}) => {
  await player.open("starter", undefined, ["@e5", "@d5", "@a4"]);
  await player.play("@d4");
  await player.menu("Review this game");
  await expect(page.locator(".review")).toContainText("Accuracy");
  const record = await player.savedRecord();
  await player.menu("Settings");
  await page.getByLabel("Language").selectOption("日本語");
  await expect(page.locator("html")).toHaveAttribute("lang", "ja");
  await expect(page.locator("dialog")).toHaveCSS("-webkit-locale", '"ja"');
  const isEnglish = (text) => !/[ぁ-ん]/.test(text);
  await expect.poll(async () => (await page.evaluate(plainWords)).filter(isEnglish)).toEqual([]);
  await page.keyboard.press("Escape");
  await expect(page.locator(".masthead > [popovertarget]")).toBeFocused();
  await page.reload();
  await expect(player.headline).toContainText("黒");
  await player.expectActions("@e5 @d5 @a4 @d4");
  expect(await player.savedRecord()).toBe(record);
});

test.describe("a French browser", () => {
  test.use({ locale: "fr-CA" });

  test("gets French alone, and is told when another cannot be had", async ({ page, site }) => {
    const fetched = [];
    page.on("request", (request) =>
      fetched.push(...(/assets\/(\w\w)-.*txt/.exec(request.url())?.slice(1) ?? [])),
    );
    await page.goto(site);
    await expect(page.locator(".ways .primary b")).toHaveText("Jouer");
    expect(fetched).toEqual(["fr"]);
    await expectAccessible(page);

    const menu = page.locator(".masthead select");
    await page.route("**/de-*.txt", (route) => route.abort(), { times: 1 });
    await menu.selectOption("Deutsch");
    await expect(page.getByRole("alert")).toContainText("Impossible de charger");
    await menu.selectOption("Deutsch");
    await expect(page.locator(".ways .primary b")).toHaveText("Spielen");
    await expect(page.getByRole("alert")).toHaveCount(0);
  });

  test("reads French letters, typed or in a PGN, and never for another piece", async ({
    player,
    page,
  }) => {
    await player.open("size=8,grace=0", board(8, "Ke1 Ra2 kh8", "w chess"));
    await typeAction(page, "Re2");
    await expect(player.notice).toContainText("e1-e2 ou a2-e2");
    await typeAction(page, "Ｔｅ２");
    await player.expectActions("a2-e2");
    await player.paste("1. e4 Cf6 2. Re2 *");
    await player.expectActions("e2-e4 g8-f6 e1-e2");
  });

  test("finds French in the single file", async ({ page }) => {
    await page.goto(pathToFileURL(dist("gochess.html")).href);
    await expect(page.locator(".ways .primary b")).toHaveText("Jouer");
  });
});

test("an input method's keys neither play, nor leave a field, nor close a dialog", async ({
  player,
  page,
}) => {
  const devtools = await page.context().newCDPSession(page);
  /** Safari sends the key that ends a composition after its end, and only its code tells. */
  const isLeftToInputMethod = (field, key) =>
    field.evaluate((field, key) => {
      const init = { key, keyCode: 229, bubbles: true, composed: true, cancelable: true };
      return !field.dispatchEvent(new KeyboardEvent("keydown", init));
    }, key);
  await player.open("starter");
  const box = page.locator(".typing input");
  await box.focus();
  await devtools.send("Input.imeSetComposition", {
    text: "ｅ５",
    selectionStart: 2,
    selectionEnd: 2,
  });
  await page.keyboard.press("Enter");
  for (const key of ["Enter", "Escape"]) expect(await isLeftToInputMethod(box, key)).toBe(true);
  await expect(box).toBeFocused();
  await expect(box).toHaveValue("ｅ５");
  await typeAction(page, "ｄ５");
  await player.expectActions("@d5");

  await player.menu("Names and comments");
  await page.locator("dialog textarea").focus();
  await devtools.send("Input.imeSetComposition", {
    text: "こ",
    selectionStart: 1,
    selectionEnd: 1,
  });
  await page.keyboard.press("Escape");
  await expect(page.locator("dialog")).toBeVisible();
});

test("each embedded board has its own language, or its page's, or else English", async ({
  page,
  site,
}) => {
  const host = await serve((_, response) => {
    response.setHeader("content-type", "text/html; charset=windows-1252");
    response.end(`<!doctype html><html lang="ru-RU"><script src="${site}go-chess.js"></script>
      <go-chess id="page" rules="starter" opponent="computer" side="black" level="1"></go-chess>
      <go-chess id="own" lang="ja" rules="starter"></go-chess>
      <div lang="ko"><go-chess id="lost" rules="starter"></go-chess></div>`);
  });
  await page.route("**/go-chess.ko.js", (route) => route.abort());
  await page.goto(host.url);
  const [russian, japanese, lost] = ["#page", "#own", "#lost"].map(
    (id) => new Player(page, page.locator(id)),
  );
  await expect(lost.headline).toHaveText("Black to play");
  await russian.play("@e5");
  await japanese.play("@e5");
  await expect(russian.root.getByRole("log").locator("p").nth(1)).toContainText("Белые");
  await expect(japanese.headline).toContainText("白");

  await page.evaluate(() => document.documentElement.setAttribute("lang", "de"));
  await expect(russian.root.getByRole("log").locator("p").nth(1)).toContainText("Weiß");
  await expect(japanese.headline).toContainText("白");
  host.close();
});
