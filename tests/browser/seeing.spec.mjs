// What can be told apart on the screen, and what axe-core makes of each screen.

import { catalogue } from "../../dist/engine.js";
import { board, brightness, expect, expectAccessible, PHONE, test } from "./support.mjs";

/** The pixels of some squares as they are on the screen, after anything the browser does to them. */
async function onScreen(player, squares) {
  const [[left], [right]] = [await player.point("a1"), await player.point("b1")];
  const middles = [];
  for (const square of squares) middles.push(await player.point(square));
  const screenshot = (await player.page.screenshot()).toString("base64");
  const cut = async ([screenshot, middles, side]) => {
    const bytes = Uint8Array.from(atob(screenshot), (character) => character.charCodeAt(0));
    const picture = await createImageBitmap(new Blob([bytes]));
    const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    context.drawImage(picture, 0, 0);
    return middles.map(([x, y]) => {
      const { data } = context.getImageData(
        Math.round(x - side / 2),
        Math.round(y - side / 2),
        side,
        side,
      );
      return Array.from({ length: side * side }, (_, index) => [
        ...data.slice(4 * index, 4 * index + 3),
      ]);
    });
  };
  return player.page.evaluate(cut, [screenshot, middles, Math.round(right - left)]);
}

/** The share of pixels whose greys differ by a sixth of the way from black to white. */
const contrast = (first, second) =>
  first.filter((pixel, index) => Math.abs(brightness(pixel) - brightness(second[index])) > 42)
    .length / first.length;

for (const isForced of [false, true]) {
  test(`sides, last move, capture and check differ in grey${isForced ? ", with dark mode forced" : ""}`, async ({
    player,
    page,
  }) => {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Emulation.setAutoDarkModeOverride", { enabled: isForced });
    const look = async (units, turn, actions, squares) => {
      await player.open("size=9", board(9, `Ka1 ke9 ${units}`, `${turn} chess`), actions);
      await expect(player.headline).toContainText("Black");
      return onScreen(player, squares);
    };
    const [white, black, empty, king] = await look("Rc5 rg5", "b", [], ["c5", "g5", "c3", "e9"]);
    const [moved, left] = await look("Rc3 rg5", "w", ["c3-c5"], ["c5", "c3"]);
    const [taking] = await look("Rc3 rc5 rg5", "w", ["c3-c5"], ["c5"]);
    const [checked] = await look("Nd7 rg5", "b", [], ["e9"]);

    expect(contrast(white, black)).toBeGreaterThan(0.2);
    const mean = (pixels) =>
      pixels.reduce((sum, pixel) => sum + brightness(pixel), 0) / pixels.length;
    expect(mean(white)).toBeGreaterThan(mean(black) + 30);
    expect(contrast(moved, white), "where it went").toBeGreaterThan(0.05);
    expect(contrast(left, empty), "where it came from").toBeGreaterThan(0.05);
    expect(contrast(taking, moved), "a capture").toBeGreaterThan(0.02);
    expect(contrast(checked, king), "check").toBeGreaterThan(0.1);
  });
}

test("at 18 px every kind differs from every other, in grey too", async ({ player, page }) => {
  await page.setViewportSize({ width: 380, height: 740 });
  await page.goto(player.site);
  await player.menu("Position editor");
  const codes = catalogue().map(({ code }) => code);
  // All on dark squares, so that the ground is the same.
  const squares = codes.map(
    (_, index) => "acegikmoqs"[index % 10] + (1 + 2 * Math.floor(index / 10)),
  );
  for (const side of ["toUpperCase", "toLowerCase"]) {
    const units = codes.map((code, index) => `{${code[side]()}}${squares[index]}`);
    await page.getByLabel("Position text").fill(board(19, units.join(" "), "w chess"));
    await expect.poll(async () => (await player.scene()).units.length).toBe(37);
    const pictures = await onScreen(player, squares);
    expect(pictures[0]).toHaveLength(18 * 18);
    const alike = codes.flatMap((code, index) =>
      codes.slice(0, index).flatMap((other, earlier) => {
        const share = contrast(pictures[index], pictures[earlier]);
        return share < 0.1 ? `${side} ${other} and ${code}: ${share.toFixed(3)}` : [];
      }),
    );
    expect.soft(alike).toEqual([]);
  }
});

test("the theme follows the device until it is chosen, and is remembered", async ({
  player,
  page,
}) => {
  const ground = async () =>
    brightness(
      (
        await page.locator(".theme").evaluate((theme) => getComputedStyle(theme).backgroundColor)
      ).match(/\d+/g),
    );
  await page.goto(player.site);
  expect(await ground()).toBeGreaterThan(200);
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await ground()).toBeLessThan(50);
  await player.menu("Settings");
  await player.press("Light");
  await page.reload();
  expect(await ground()).toBeGreaterThan(200);
});

const SETTINGS = { "a light desktop": {}, "a dark phone": { ...PHONE, colorScheme: "dark" } };

for (const [name, options] of Object.entries(SETTINGS)) {
  test.describe(`axe-core, on ${name},`, () => {
    test.use(options);

    test("finds nothing in the dialogs and the editor", async ({ player, page }) => {
      await page.goto(player.site);
      await expectAccessible(page);
      await player.open("quick", undefined, ["@a9", "@b9"]);
      const visit = async (...buttons) => {
        for (const button of buttons) await player.press(button);
        await expectAccessible(page);
        await page.keyboard.press("Escape");
      };
      await visit("Menu");
      await visit("New game");
      await visit("New game", "Design your own rules…");
      await visit("Share");
      const items = [
        "How to play",
        "Rules of this game",
        "Names and comments",
        "My games",
        "Open a file or text",
        "Keyboard",
        "Settings",
      ];
      for (const item of items) await visit("Menu", item);
      await player.menu("Open a file or text");
      await page.getByLabel("Text to open").fill("(;SZ[9];B[cc];W[gg])");
      await visit("Open");
      await visit("Menu", "Position editor");
    });

    test("finds nothing at the table", async ({ player, page }) => {
      await player.open(
        "size=9,combine=both,fission=free",
        board(9, "Ka1 Wc3 Wc4 Fd4 Wd3 ki9", "w combine"),
      );
      await player.card("WM").click();
      await expectAccessible(page);
      await page.keyboard.press("Escape");
      await player.click("c3", "c4", "d4");
      await expectAccessible(page);
      await player.press("Open the workbench");
      await expectAccessible(page);

      await player.open("size=8", board(8, "Ka1 Pe7 Rb1 Nc1 kh6 rg5", "w chess"), [
        "b1-b5",
        "g5-b5",
      ]);
      await player.toggle("Analysis in every game");
      await player.click("e7", "e8");
      await expectAccessible(page);
      await player.card("N").click();
      await player.press("Hint");
      await page.keyboard.press("/");
      await expect(player.button("Play it")).toBeAttached();
      await expectAccessible(page);
      await player.press("Resign");
      await expectAccessible(page);
      await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
      await page.keyboard.press("l");
      await expectAccessible(page);
      await player.press("Review");
      await player.press("Previous mistake");
      await player.press("Show the answer");
      await expectAccessible(page);
      await page
        .getByRole("group", { name: "The better line" })
        .getByRole("button")
        .first()
        .click();
      if (options.isMobile) await player.press("Moves and pieces");
      await expectAccessible(page);
    });
  });
}

test("axe-core finds nothing in the embeds", async ({ player, page }) => {
  await page.goto(`${player.site}examples.html`);
  await expect(page.locator("go-chess .entry").first()).toBeVisible();
  await expectAccessible(page);
  await page.goto(`${player.site}embed.html`);
  await expect(player.headline).toBeVisible();
  await expectAccessible(page);
});
