// One gesture, one effect.

import { ANIMATED, board, expect, PHONE, test } from "./support.mjs";

test.use(ANIMATED);

const OPENING = ["@a9", "@b9", "@a1", "@b1"];

/** Two taps on one spot, stamped 120 ms apart however slow the machine is. */
async function doubleTap({ page }, [x, y]) {
  const devtools = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const [index, type] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
    const touchPoints = type === "touchStart" ? [{ x, y }] : [];
    const timestamp = start + 0.06 * index;
    await devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
}

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

test.describe("by touch,", () => {
  test.use(PHONE);

  for (const [how, tapLast] of Object.entries({
    "a tap": (player, square) => player.tap(square),
    "a double tap": async (player, square) => doubleTap(player, await player.point(square)),
  })) {
    test(`${how} that ends a move does not hit what opens under it`, async ({ player, page }) => {
      const move = async (position, from, to) => {
        await player.open("size=9", position);
        await player.tap(from);
        await tapLast(player, to);
        await player.pauseBetweenTaps();
      };
      await move("9/k3P4/9/9/9/9/9/2RQN{FN}3/K8 w chess", "e8", "e9");
      await expect(page.locator(".promotions")).toBeVisible();
      await move("k1rqn{fn}b{bh}m/9/9/9/9/9/9/K2p5/9 b chess", "d2", "d1");
      await player.card("N").tap();
      await player.expectActions("d2-d1=N");
      await move("1wkw5/1p1p5/9/9/K8/9/9/R8/9 w chess", "a2", "c2");
      await expect(page.getByRole("dialog", { name: "Result" })).toBeVisible();
      await player.expectActions("a2-c2");
    });
  }

  test("a double tap passes once, opens a dialog for good, and steps twice", async ({
    player,
    page,
  }) => {
    await player.open("quick", undefined, OPENING);
    await doubleTap(player, await middleOf(player.button("Pass")));
    await doubleTap(player, await middleOf(player.button("Step back")));
    await expect.poll(async () => (await player.scene()).units.length).toBe(3);
    await player.expectActions(`${OPENING.join(" ")} pass`);
    await doubleTap(player, await middleOf(player.button("Share")));
    await expect(page.locator("dialog")).toBeVisible();
  });
});

test("a double click on Next steps twice, but not on into a rematch", async ({ player }) => {
  await player.open("quick", undefined, [...OPENING, "resign"]);
  await player.press("Close");
  for (const _ of [1, 2, 3]) await player.press("Step back");
  await player.doubleClick(player.button("Next"));
  expect((await player.scene()).units).toHaveLength(4);
  await player.doubleClick(player.button("Next"));
  await expect(player.headline).toHaveText("White wins");
});

test("a double click on Back to the game, Skip or Pass does that alone", async ({
  player,
  page,
}) => {
  await player.open("quick", undefined, [...OPENING, "@c9"]);
  await player.press("Step back");
  await player.doubleClick(player.button("Back to the game"));
  await player.doubleClick(player.button("Skip this stone"));
  await player.doubleClick(player.button("Pass"));
  await expect(player.button("Pass, and end the drops")).toBeVisible();
  await expect(page.getByRole("button", { name: /play again$/ })).toHaveCount(0);
  await player.expectActions(`${OPENING.join(" ")} @c9 pass pass`);
});

test("a double click on Rematch, on Start or on a point drops no stray stone", async ({
  player,
  page,
}) => {
  await player.open("quick", undefined, ["resign"]);
  await player.doubleClick(player.button("Rematch"));
  await player.doubleClick(player.button("New game"));
  await player.doubleClick(
    page.locator("dialog").getByRole("button", { name: "Start", exact: true }),
  );
  await player.doubleClickAt(await player.point("e9"));
  await expect(player.notice).toBeEmpty();
  await player.expectActions("@e9");
});

test("a double click on a rule set's bin forgets one, which can be brought back", async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    for (const [name, size] of [
      ["Aa", 7],
      ["Ab", 8],
    ])
      localStorage.setItem(`gochess.rules.${name}`, `{"version":1,"rules":"size=${size}"}`);
  });
  await page.goto(player.site);
  await player.press("New game");
  await player.press("Design your own rules…");
  await player.doubleClick(player.button("Forget Aa"));
  await expect(page.getByRole("button", { name: /^Forget/ })).toHaveCount(1);
  await player.press("Bring them back");
  await expect(page.getByRole("button", { name: /^Forget/ })).toHaveCount(2);
});

test("a press counts only on what was there when it began", async ({ player, page }) => {
  await player.open("quick", undefined, OPENING);
  await player.button("Pass").hover();
  await page.mouse.down();
  await page.keyboard.press("p");
  await page.mouse.up();
  await player.hover("c1");
  await page.mouse.down();
  await page.keyboard.press("u");
  await page.mouse.up();
  await player.expectActions(OPENING.join(" "));
});

test("a key that is held down passes once", async ({ player, page }) => {
  await player.open("quick", undefined, OPENING);
  for (const _ of [1, 2]) await page.keyboard.down("p");
  await page.keyboard.up("p");
  await player.press("Undo");
  await player.button("Pass").focus();
  for (const _ of [1, 2]) await page.keyboard.down("Enter");
  await player.expectActions(`${OPENING.join(" ")} pass`);
});

test("the first click after typing counts, though leaving the field moves the page", async ({
  player,
  page,
}) => {
  const slowClick = (locator) => locator.click({ delay: 80 });
  await player.open("quick", undefined, OPENING);
  await page.keyboard.type("/c");
  await slowClick(page.getByRole("tab", { name: "Position" }));
  await expect(page.getByRole("tabpanel", { name: "Position" })).toBeVisible();

  await player.press("New game");
  await player.press("Design your own rules…");
  await page.getByRole("spinbutton", { name: "Board size" }).fill("40");
  const single = page.locator('[data-key="drops"]').getByRole("button", { name: "single" });
  await slowClick(single);
  await expect(single).toHaveAttribute("aria-pressed", "true");
  await page.getByRole("spinbutton", { name: "Board size" }).fill("11");
  await slowClick(player.button("Use these rules"));
  await player.press("Start");
  expect((await player.game()).rules).toMatch(/^size=11,.*drops=single/);
});

test("Ctrl and a click, a Mac's right click, draws a ring and plays nothing", async ({
  player,
  page,
}) => {
  await player.open("size=9", board(9, "Wa1", "b drop"));
  await page.keyboard.down("Control");
  await player.click("e9");
  await page.keyboard.up("Control");
  const shapes = await player.board.evaluate(({ sketch }) => sketch.shapes);
  expect(shapes).toEqual([{ from: "e9", to: "e9", brush: "green" }]);
  await player.expectActions("");
});

test("the shortcuts work on a Russian and on a Greek keyboard", async ({ player, page }) => {
  const devtools = await page.context().newCDPSession(page);
  const press = async (key, code) => {
    for (const type of ["keyDown", "keyUp"])
      await devtools.send("Input.dispatchKeyEvent", { type, key, code });
  };
  await player.open("quick", undefined, OPENING);
  await press("з", "KeyP");
  await player.expectActions(`${OPENING.join(" ")} pass`);
  await press("φ", "KeyF");
  expect((await player.scene()).orientation).toBe("black");
  await press("и", "KeyB");
  await press("ν", "KeyN");
  await expect(player.board.locator("[aria-live]")).toHaveText("a1, White Ferz");
  await press(".", "Slash");
  await expect(page.getByLabel("Type an action")).toBeFocused();
});

test("a press that begins on a disabled button does nothing, though it wakes meanwhile", async ({
  player,
  page,
}) => {
  await player.open("quick", undefined, OPENING);
  const redo = page.getByRole("button", { name: "Redo" });
  const { x, y, width, height } = await redo.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.getByRole("button", { name: "Undo" }).press("Enter");
  await expect(redo).toBeEnabled();
  await page.mouse.up();
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await expect(redo).toBeEnabled();
});
