import { newGame, newGameByLink, openNewGame } from "./navigation.mjs";
import { ANIMATED, expect, expectAccessible, Game, test, useFont } from "./support.mjs";

const demoUnits = (page) =>
  page.locator("gochess-demo gochess-board").evaluate(({ scene }) => JSON.stringify(scene.units));

test("Play starts a first game, and the logo leads back to a list of games", async ({
  player,
  page,
}) => {
  await page.goto(player.site);
  await expect(page.locator(".pitch")).toContainText("Joe Joyce");
  await expect(player.button("Run the example")).toBeVisible();
  await expect(page.locator("gochess-table, .recent")).toHaveCount(0);
  await player.press("Menu");
  await expect(page.locator("#menu h2")).toHaveText(["Games", "Learning", "Tools"]);
  await expectAccessible(page);
  await page.keyboard.press("Escape");

  await player.button("Play").press("Enter");
  await expect(player.board).toBeFocused();
  expect((await player.game()).rules).toBe(new Game("starter").rules);
  expect(new URL(page.url()).searchParams.get("white")).toBe("1");
  await player.play("@d5");
  await expect.poll(async () => (await player.game()).history().length).toBe(2);
  await newGameByLink(player, "Draft");
  await expect(page).toHaveTitle("(1) Your turn · goChess");
  await player.play("@e5");
  await expect(page).toHaveTitle("goChess");

  await page.getByRole("link", { name: "goChess" }).click();
  await expect(page).toHaveURL(player.site);
  await page.reload();
  const games = page.locator(".recent li");
  await expect(games).toHaveText([
    /Pebble.*Starter\s+Your turn/s,
    /a friend Draft\s+White to play/s,
  ]);
  await expectAccessible(page);
  await page.goBack();
  await player.expectActions("@e5");
  await page.goForward();
  await games.first().click();
  await expect.poll(async () => (await player.game()).history()[0].action).toBe("@d5");
});

test.describe("with motion", () => {
  test.use(ANIMATED);

  test("the loop gives mate, begins again, and can be paused", async ({ player, page }) => {
    await page.clock.install();
    await page.goto(player.site);
    const runUntil = async (step) => {
      while (!(await step.isVisible())) await page.clock.fastForward(5000);
    };
    await runUntil(page.getByText("Checkmate", { exact: true }));
    await runUntil(page.locator("li.now", { hasText: "Drop stones" }));
    await player.press("Pause the example");
    const paused = await demoUnits(page);
    await page.clock.fastForward(5000);
    expect(await demoUnits(page)).toBe(paused);
  });
});

test("Back closes dialogs one by one, and a reload leaves no idle step", async ({
  player,
  page,
}) => {
  const title = page.locator("dialog h2#title");
  await page.goto(player.site);
  await newGame(player, "Quick");
  await player.play("@a9");
  await player.press("New game");
  await player.press("Design your own rules…");
  const designer = await title.textContent();
  await page.getByRole("button", { name: /^New piece/ }).click();
  await expect(title).not.toHaveText(designer);
  await page.goBack();
  await expect(title).toHaveText(designer);
  await page.goBack();
  await expect(title).toHaveCount(0);

  await player.press("Resign");
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await player.expectActions("@a9");

  await player.press("Share");
  await page.reload();
  await player.board.waitFor();
  await page.goBack();
  await expect(player.button("Play")).toBeVisible();
});

test("Play a friend goes straight to the invitation, whose game can be changed", async ({
  player,
  page,
}) => {
  await page.goto(player.site);
  await player.press("Play a friend");
  await expect(page.locator("dialog")).toContainText("The game is Starter, and you play Black.");
  await player.press("Change…");
  await page.getByRole("button", { name: /^Draft/ }).click();
  await player.press("White");
  await expectAccessible(page);
  await player.press("Start");
  await expect(page.locator("dialog")).toContainText("The game is Draft, and you play White.");
  await expect(player.button("Create invitation")).toBeVisible();
});

/** Runs in the page: what of these elements is cut, covered or outside the window. */
function faultsOf(elements) {
  return elements.flatMap((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const onTop = element.getRootNode().elementFromPoint((left + right) / 2, (top + bottom) / 2);
    const isInside = left >= 0 && top >= 0 && right <= innerWidth + 1 && bottom <= innerHeight + 1;
    const isWhole = element.scrollWidth <= element.clientWidth + 1;
    const name = `${element.localName} ${element.textContent.trim().slice(0, 30)}`;
    return isInside && isWhole && element.contains(onTop) ? [] : `${innerWidth}: ${name}`;
  });
}

const SMALLEST = [
  [568, 320],
  [320, 568],
];
const WINDOWS = [[768, 954], [2560, 1300], ...SMALLEST];

async function expectInSight(page, selector, windows = WINDOWS) {
  const elements = page.locator(selector);
  await elements.first().waitFor();
  for (const [width, height] of windows) {
    await page.setViewportSize({ width, height });
    await expect.poll(() => elements.evaluateAll(faultsOf)).toEqual([]);
  }
}

test.describe("in a wide font and a long language", () => {
  test.use({ locale: "en-XA", viewport: { width: 320, height: 568 } });
  test.beforeEach(({ page }) => useFont(page, "wide"));

  test("the first screen, the header, the menu and its dialogs fit", async ({ player, page }) => {
    const header = ".masthead, .masthead > :is(h1, button)";
    const dialog = "dialog > *, dialog > :is(header, footer) :is(button, label)";
    await page.goto(player.site);
    await expectInSight(page, `${header}, .pitch, .ways button`);
    await player.open("starter", undefined, ["@d5"]);
    await expectInSight(page, header);

    const buttons = page.locator(".masthead > button");
    await buttons.last().click();
    expect(await page.locator("#menu button").evaluateAll(faultsOf)).toEqual([]);
    await page.keyboard.press("Escape");
    for (const opener of [buttons.nth(0), buttons.nth(1)]) {
      await opener.click();
      await expectInSight(page, dialog);
      await page.keyboard.press("Escape");
    }
    const items = await page.locator('#menu [aria-haspopup="dialog"]').all();
    expect(items.length).toBeGreaterThan(9);
    for (const item of items) {
      await buttons.last().click();
      await item.click();
      await expectInSight(page, dialog, SMALLEST);
      await page.keyboard.press("Escape");
    }
  });
});

test("a dialog's error appears in sight", async ({ player, page }) => {
  await page.setViewportSize({ width: 568, height: 320 });
  await page.goto(player.site);
  await player.paste("no game at all");
  await expectInSight(page, "dialog .alert.urgent", SMALLEST);
  await player.press("Close");

  const dialog = await openNewGame(player);
  await dialog.getByLabel("Clock").selectOption("Custom…");
  await dialog.getByLabel("Black’s minutes").fill("soon");
  await dialog.getByRole("button", { name: /^Draft/ }).click();
  await player.press("Start");
  await expectInSight(page, "dialog .alert.urgent, dialog footer button", SMALLEST);
});
