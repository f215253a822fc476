import { board, brightness, expect, Player, test } from "./support.mjs";

const CHESS = "size=8,home=2,pawn-steps=2";

test("the ghost stone shows its mark and its victims", async ({ player }) => {
  await player.open("quick", board(9, "fe5 Fa9 fb9", "b drop"));
  await player.hover("e4");
  expect((await player.scene()).ghosts).toMatchObject([
    { square: "e4", code: "W", color: "black" },
  ]);
  await player.hover("d4");
  expect((await player.scene()).ghosts).toMatchObject([{ square: "d4", code: "F" }]);
  await player.hover("a8");
  expect(await player.marks("doomed")).toEqual(["a9"]);
  await player.click("a8");
  expect(await player.marks("captured")).toEqual(["a9"]);
});

test("the page says what must be done, and why a drop is refused", async ({ player, page }) => {
  await player.openBoard();
  await player.click("k10");
  await expect(player.task).toHaveText("One more stone, in your home rows.");
  expect((await player.scene()).homes).toEqual({ depth: 5, required: "black" });
  await player.click("k11");
  await expect(player.notice).toContainText("must go in your home rows");
  await player.expectActions("@k10");
  await expect(page.locator(".countdown")).toHaveText("119 stones left");
});

test("a side without the atoms for a king is warned, and a losing pass asks first", async ({
  player,
  page,
}) => {
  await player.open("quick", undefined, ["@a9", "@b9", "@a1", "@c1", "pass"]);
  await expect(page.locator(".status .alert")).toContainText(
    "White still needs 1 wazir for a king",
  );
  await player.play("pass");
  await expect(page.getByRole("dialog", { name: "Question" })).toContainText("you lose");
  await player.press("Keep playing");
  await expect(player.headline).toHaveText("White to play");
  await player.play("pass");
  await player.press("Pass anyway");
  await expect(page.getByRole("dialog", { name: "Result" })).toContainText(
    "White could not build a king",
  );
});

test("moves are shown, refused with a reason, and made by click or drag", async ({ player }) => {
  await player.open(CHESS, board(8, "Ke1 Rd2 {nw}d3 ke8 Nh1", "w chess"));
  await player.click("d2");
  expect([await player.marks("move"), await player.marks("capture")]).toEqual([[], ["d3"]]);
  await player.click("a2");
  await expect(player.notice).toContainText("Lame Knight (wazir first) on d3");
  await player.click("e8");
  await expect(player.notice).toContainText("White’s turn");
  await player.drag("d2", "d3");
  await player.click("e8", "e7");
  await player.drag("h1", "h3");
  await expect(player.notice).toContainText("h3");
  await player.expectActions("d2-d3 e8-e7");
  expect(await player.marks("last")).toEqual(["e7", "e8"]);
});

test("hovering any unit names it and shows its reach", async ({ player }) => {
  await player.open(CHESS, board(8, "Ka1 Pe5 {wm}e7 kh8", "w chess"));
  await player.hover("e7");
  await expect(player.cue).toHaveText("Black Warmachine");
  expect(await player.marks("reach")).toEqual(["c7", "d7", "e6", "e8", "f7", "g7"]);
  expect(await player.marks("attacked")).toEqual(["e5"]);
});

test("the promotion chooser offers the army, and closes on a click elsewhere", async ({
  player,
  page,
}) => {
  await player.open(CHESS, board(8, "Ka1 Pe7 {ZG}b1 Nc1 kh6", "w chess"));
  await player.click("e7", "e8");
  await expect(page.locator(".promotions .name")).toHaveText(["Zigzag General", "Knight"]);
  await player.click("a1");
  await expect(page.locator(".promotions")).toHaveCount(0);
  await player.click("e7", "e8");
  await player.task.click();
  await expect(page.locator(".promotions")).toHaveCount(0);
  await player.drag("e7", "e8");
  await player.card("N").click();
  await player.expectActions("e7-e8=N");
});

test("resigning and agreeing a draw both ask first", async ({ player, page }) => {
  await player.open("quick", undefined, ["@a9"]);
  await player.press("Offer a draw");
  await player.press("Play on");
  await player.press("Offer a draw");
  await player.press("Agree a draw");
  await expect(player.headline).toHaveText("Draw");
  await player.press("Undo");
  await player.press("Resign");
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await expect(player.task).toHaveText("Black resigned.");
});

test("a flipped board is played from the other side", async ({ player, page }) => {
  await player.openBoard();
  const corner = await player.point("a1");
  await player.press("Flip the board");
  await page.mouse.click(...corner);
  await player.expectActions("@s19");
});

test("the board turns chequered as chess begins, unless a setting keeps it", async ({
  player,
  page,
}) => {
  const contrast = async () =>
    brightness(await player.pixel("d5", [0.3, 0.3])) -
    brightness(await player.pixel("e5", [0.3, 0.3]));
  await player.open("quick", board(9, "Ka1 Rb1 ki9", "w combine"), ["pass"]);
  expect(Math.abs(await contrast())).toBeLessThan(20);
  await player.play("pass");
  await expect.poll(contrast).toBeGreaterThan(50);
  await player.menu("Settings");
  await player.press("Always Go");
  await page.reload();
  await expect(player.phase).toHaveText("Chess");
  expect(Math.abs(await contrast())).toBeLessThan(20);
});

for (const deviceScaleFactor of [1.25, 2, 3]) {
  test(`the board is crisp at a pixel ratio of ${deviceScaleFactor}`, async ({ browser, site }) => {
    const page = await browser.newPage({
      deviceScaleFactor,
      viewport: { width: 1000, height: 620 },
    });
    await new Player(page, page, site).openBoard();
    const canvas = new Player(page).board.locator("canvas");
    const surplus = () =>
      canvas.evaluate((canvas) =>
        Math.abs(canvas.width - canvas.getBoundingClientRect().width * devicePixelRatio),
      );
    await expect.poll(surplus).toBeLessThan(1);
    expect((await canvas.boundingBox()).height).toBeGreaterThan(520);

    // Across the middle of the board, a pixel is either line or wood, and never a blend.
    const row = await canvas.evaluate((canvas) => {
      const { margin, cell } = canvas.getRootNode().host.geometry;
      const { data } = canvas
        .getContext("2d")
        .getImageData(margin, margin + 7 * cell, 19 * cell, 1);
      return [...data.filter((_, index) => index % 4 === 0)];
    });
    expect(row.filter((red) => red > 95 && red < 180)).toEqual([]);
    expect(row.filter((red, index) => red <= 95 && row[index - 1] > 95)).toHaveLength(19);

    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setDeviceMetricsOverride", {
      width: 800,
      height: 500,
      deviceScaleFactor: deviceScaleFactor * 1.25,
      mobile: false,
    });
    await expect.poll(surplus).toBeLessThan(1);
    await page.close();
  });
}

test("a dragged piece leaves no trail", async ({ player, page }) => {
  await player.open(CHESS, board(8, "Ka1 Rd2 Ng4 pe5 nb6 kh8", "w chess"));
  const change = () =>
    player.board.evaluate(async (board) => {
      for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
      const canvas = board.shadowRoot.querySelector("canvas");
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      window.first ??= data;
      return data.reduce(
        (most, value, index) => Math.max(most, Math.abs(value - window.first[index])),
        0,
      );
    });
  await player.hover("d2");
  await page.mouse.down();
  await player.hover("d4");
  await change();
  for (const square of ["g4", "b6", "d4"])
    await page.mouse.move(...(await player.point(square)), { steps: 7 });
  // A circle that a clip cuts through is antialiased a shade differently.
  expect(await change()).toBeLessThan(50);
  await player.hover("d5");
  expect(await change()).toBeGreaterThan(100);
});

test("nothing is drawn while nothing changes", async ({ player, page }) => {
  await player.openBoard();
  await player.play("@k17");
  await page.evaluate(() => {
    const { drawImage } = CanvasRenderingContext2D.prototype;
    window.draws = 0;
    CanvasRenderingContext2D.prototype.drawImage = function (...args) {
      window.draws++;
      drawImage.apply(this, args);
    };
  });
  const drawsInAWhile = () =>
    page.evaluate(async () => {
      window.draws = 0;
      await new Promise((waited) => setTimeout(waited, 300));
      return window.draws;
    });
  await expect.poll(drawsInAWhile).toBe(0);
  await player.hover("k10");
  await expect.poll(() => page.evaluate(() => window.draws)).toBeGreaterThan(0);
});

test("putting a piece back is no error", async ({ player }) => {
  await player.open(CHESS, board(8, "Ka1 Nc3 kh8", "w chess"));
  for (const putBack of [
    () => player.click("c3", "c6"),
    () => player.drag("c3", "c5", "c3", "c3"),
  ]) {
    await putBack();
    await expect(player.notice).toBeEmpty();
  }
  await player.expectActions("");
});

test("at one screen the side that is not to move can give up too", async ({ player }) => {
  await player.open("quick", undefined, ["@a9"]);
  await player.press("Resign");
  await player.press("White gives up instead");
  await expect(player.task).toHaveText("White resigned.");
  await player.expectActions("@a9 resign-white");
});

test("the board's colour is a setting, and horses' heads bear letters until that is off", async ({
  player,
  page,
}) => {
  const tagged = async () =>
    (await player.scene()).units.filter(({ hasTag }) => hasTag).map(({ code }) => code);
  await player.open(CHESS, board(8, "Ka1 Cc1 kh8", "w chess"));
  expect(await tagged()).toEqual([]);
  await player.open(CHESS, board(8, "Ka1 Cc1 nc6 kh8", "w chess"));
  expect(await tagged()).toEqual(["C"]);
  await player.toggle("Letters on horse heads");
  await player.menu("Settings");
  await player.press("Blue");
  await page.reload();
  await expect.poll(() => player.pixel("d4")).toEqual([0x7b, 0x97, 0xad]);
  expect(await tagged()).toEqual([]);
});

test("the list reads as players write, and keeps each side in its column", async ({
  player,
  page,
}) => {
  const cells = (column) => page.locator(`.moves .row > div:nth-of-type(${column})`);
  await player.open("starter,extra-stones=1", undefined, ["@c6", "@f6", "@c3", "@d6", "@d3"]);
  await expect(cells(1)).toHaveText([/Black\s*c6\s*Black\s*f6/, /Black\s*d6/]);
  await expect(cells(2)).toHaveText([/White\s*c3/, /White\s*d3/]);

  const position = board(8, "Ka1 Wc3 Fc4 kh8 re5", "w combine");
  await player.open(CHESS, position, ["c3+c4=N@c4", "pass", "pass", "c4-e5"]);
  await expect(page.locator(".moves button")).toHaveText([/Knight c4/, /Pass/, /Pass/, /Nxe5/]);
  await expect(page.locator(".inputs")).toHaveCount(0);
  await page.locator('[data-action="c3+c4=N@c4"]').press("Enter");
  await expect(page.locator(".inputs")).toHaveText("Knight c4: built from c3 and c4.");
});
