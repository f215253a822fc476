import { readFileSync } from "node:fs";
import { boardSvg } from "../../dist/engine.js";
import { board, expect, expectAccessible, Game, PHONE, Player, test } from "./support.mjs";

const POSITION = board(8, "Ka1 Nd4 ke8 pe6", "w chess");

async function openDrawingEditor(player) {
  await player.press("Share");
  await player.press("Picture or GIF");
  return new Player(player.page, player.page.locator(".picture"));
}

async function saved(player, label) {
  const download = player.page.waitForEvent("download");
  await player.press(label);
  return readFileSync(await (await download).path());
}

/** The colours at some points, given as fractions, of a frame of an image file. */
function colorsOf(page, bytes, type, points, frameIndex = 0) {
  return page.evaluate(
    async ([base64, type, points, frameIndex]) => {
      const data = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
      const decoder = new ImageDecoder({ data, type });
      await decoder.tracks.ready;
      const { image } = await decoder.decode({ frameIndex });
      const { displayWidth: width, displayHeight: height } = image;
      const context = new OffscreenCanvas(width, height).getContext("2d");
      context.drawImage(image, 0, 0);
      const colors = points.map(([x, y]) => [
        ...context.getImageData(x * width, y * height, 1, 1).data,
      ]);
      return { colors, width, frames: decoder.tracks.selectedTrack.frameCount };
    },
    [bytes.toString("base64"), type, points, frameIndex],
  );
}

test("what is drawn by clicks is kept through a reload, a link and a record", async ({
  player,
  page,
  browser,
}) => {
  await player.open("size=8", POSITION);
  const editor = await openDrawingEditor(player);
  await editor.click("d4");
  await editor.click("e6");
  await player.press("Ring");
  await player.press("Red");
  await editor.click("e8");
  await player.press("Label");
  await editor.click("b2");
  await editor.click("c2");
  await player.press("Reach");
  await editor.click("d4");
  await page.getByLabel("Caption").pressSequentially("A [fork] #1, 100% <b>Zoë</b>");
  await player.press("Crop");
  await editor.click("a1");
  await editor.click("f8");
  await expectAccessible(page);
  const svg = String(await saved(player, "Save SVG"));
  expect(svg).toContain("A [fork] #1, 100% &#60;b&#62;Zoë");

  const expectDrawn = async (shown) => {
    await expect(shown.root.locator(".aside")).toHaveText("A [fork] #1, 100% <b>Zoë</b>");
    expect(await shown.scene()).toMatchObject({
      shapes: [
        { from: "e8", to: "e8", brush: "red" },
        { from: "d4", to: "e6", brush: "green" },
      ],
      inscriptions: [
        { square: "b2", text: "A" },
        { square: "c2", text: "B" },
      ],
      marks: { attacked: ["e6"] },
    });
  };
  await page.reload();
  await expectDrawn(player);
  const url = page.url();
  const other = await browser.newPage();
  await other.goto(url);
  await expectDrawn(new Player(other));
  await other.close();

  await player.press("Share");
  const record = String(await saved(player, "Game record"));
  expect(record).toContain("[%cal Gd4e6][%csl Re8][%label b2:A,c2:B][%reach d4][%crop a1-f8]");
  expect(Game.fromLink(url).position()).toBe(Game.fromRecord(record).position());
  expect([boardSvg(url), boardSvg(record)]).toEqual([svg, svg]);
});

test("a PNG has the arrows of the right button, and agrees with the canvas", async ({
  player,
  page,
}) => {
  await player.open("size=8", POSITION);
  await page.mouse.move(...(await player.point("g2")));
  await page.mouse.down({ button: "right" });
  await page.mouse.move(...(await player.point("g7")));
  await page.mouse.up({ button: "right" });
  expect(page.url()).not.toContain("drawn");
  const editor = await openDrawingEditor(player);
  const png = await saved(player, "Save PNG");
  expect(png.length).toBeLessThan(300_000);
  expect(page.url()).not.toContain("drawn");
  await player.press("Keep it with the game");
  await expect(page).toHaveURL(/&drawn=/);

  const middle = (index) => 0.0267 + (index + 0.5) * 0.1183;
  const squares = { g4: [6, 4], b4: [1, 4], c4: [2, 4] };
  const points = Object.values(squares).map((place) => place.map(middle));
  const { colors, width } = await colorsOf(page, png, "image/png", points);
  expect(width).toBe(1200);
  expect(colors[0][1]).toBeGreaterThan(colors[0][0] + 30);
  for (const [index, square] of ["b4", "c4"].entries())
    for (const [channel, value] of (await editor.pixel(square)).entries())
      expect(Math.abs(colors[index + 1][channel] - value)).toBeLessThan(6);
});

test("a GIF shows a range of the game, and its making can be stopped", async ({ player, page }) => {
  const game = new Game("quick");
  for (const action of ["@a9", "@b9", "@a1", "@e5"]) game.play(action);
  while (game.history().length < 60) game.play(game.randomAction(1));
  await page.goto(`${player.site}#${game.link()}`);
  await openDrawingEditor(player);
  await player.press("Save GIF");
  await expect(page.getByRole("progressbar", { name: "Making the GIF" })).toBeVisible();
  await page.waitForTimeout(400);
  await player.press("Stop");

  await page.getByLabel("First frame").fill("5");
  await page.getByLabel("Last frame").fill("4");
  await player.press("Save GIF");
  await expect(page.locator("dialog").getByRole("alert")).toContainText("from 0 to 4");
  await page.getByLabel("First frame").fill("2");
  const gif = await saved(player, "Save GIF");
  const beside = [[0.47, 0.48]];
  const [first, last] = [
    await colorsOf(page, gif, "image/gif", beside),
    await colorsOf(page, gif, "image/gif", beside, 2),
  ];
  expect(last.frames).toBe(3);
  expect([first.colors[0][2] < 140, last.colors[0][2] > 220]).toEqual([true, true]);
  expect(String(await saved(player, "As a table"))).toContain("| K | King |");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("taps draw an arrow", async ({ player, page }) => {
    await player.open("size=8", POSITION);
    const editor = await openDrawingEditor(player);
    for (const square of ["a1", "c3"]) await page.touchscreen.tap(...(await editor.point(square)));
    expect((await editor.scene()).shapes).toEqual([{ from: "a1", to: "c3", brush: "green" }]);
  });
});
