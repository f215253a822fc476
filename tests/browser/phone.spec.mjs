import { board, expect, PHONE, test, useFont } from "./support.mjs";

test.use(PHONE);

const SCREENS = { portrait: { width: 360, height: 640 }, landscape: { width: 640, height: 360 } };

/** Two fingers part from one point, to `factor` times their first distance. */
function spread([x, y], factor) {
  return [1, (1 + factor) / 2, factor].map((part) =>
    [-1, 1].map((side) => [x + side * 20 * part, y]),
  );
}

const LAYOUTS = ["wide", "narrow"].flatMap((font) =>
  Object.entries(SCREENS).map((screen) => [font, ...screen]),
);

for (const [font, name, viewport] of LAYOUTS) {
  test(`all three phases are played by touch on 19x19, in ${name} with a ${font} font`, async ({
    player,
    page,
  }) => {
    const tapButton = async (name) => {
      await expect(player.button(name)).toBeInViewport({ ratio: 1 });
      await player.tapButton(player.button(name));
    };
    const build = async (code, square) => {
      await expect(player.card(code)).toBeInViewport({ ratio: 1 });
      await player.card(code).tap();
      await player.tap(square);
      await tapButton(`Play ${square}`);
    };
    await page.setViewportSize(viewport);
    await useFont(page, font);
    await player.open("stones=16");
    const stones = "a19 b19 a1 b1 c19 d19 c1 d1 e19 f19 c2 d2 g19 h19 k3 l3".split(" ");
    for (const square of stones) await player.tap(square, square);

    await expect(player.phase).toHaveText("Build");
    await player.tap("a1", "b1");
    await build("K", "a1");
    await player.card("K").tap();
    await player.tap("a19", "a19");
    const sweep = [];
    for (const square of ["c1", "c2", "d2", "d1"]) sweep.push([await player.point(square)]);
    await player.touch(sweep);
    await build("R", "d2");
    await tapButton("Pass");
    await tapButton("Pass, and begin chess");

    await expect(player.phase).toHaveText("Chess");
    await player.tap("d2", "d10", "d10");
    await player.touch([
      [await player.point("a19")],
      [await player.point("a17")],
      [await player.point("a18")],
    ]);
    await expect(player.task).toHaveText("Tap a18 again to play it.");
    await tapButton("Play a18");
    const drops = stones.map((square) => `@${square}`).join(" ");
    await player.expectActions(
      `${drops} a1+b1=K@a1 a19+b19=K@a19 c1+c2+d1+d2=R@d2 pass pass d2-d10 a19-a18`,
    );

    await expect(player.board).toBeInViewport({ ratio: 1 });
    expect((await player.board.boundingBox()).width).toBeGreaterThan(340);
    const { scrollWidth, scrollHeight } = await page
      .locator("html")
      .evaluate(({ scrollWidth, scrollHeight }) => ({ scrollWidth, scrollHeight }));
    expect({ width: scrollWidth, height: scrollHeight }).toEqual(viewport);
  });
}

test("a tap between two points plays nothing, and its preview is clear of the finger", async ({
  player,
  page,
}) => {
  await player.openBoard();
  const [[left, y], [right]] = [await player.point("j17"), await player.point("k17")];
  await page.touchscreen.tap((left + right) / 2 + 1, y);
  await expect(player.cue).toHaveText("k17: tap again");
  const label = await player.cue.boundingBox();
  expect(Math.abs(label.y + label.height / 2 - y)).toBeGreaterThan(40);
  expect(await player.scene()).toMatchObject({ units: [], crosshair: "k17" });
  await player.tap("j17");
  await player.press("Cancel");
  expect(await player.scene()).toMatchObject({ units: [], crosshair: undefined });
});

test("two fingers zoom, one pans, and large squares take a single tap", async ({
  player,
  page,
}) => {
  await player.open("", undefined, ["@c18", "@r18"]);
  const cell = async () => (await player.point("b1"))[0] - (await player.point("a1"))[0];
  const [small, anchor] = [await cell(), await player.point("e4")];
  await player.touch(spread(anchor, 2));
  await expect.poll(cell).toBeGreaterThan(1.9 * small);
  const stayed = await player.point("e4");
  expect(Math.hypot(stayed[0] - anchor[0], stayed[1] - anchor[1])).toBeLessThan(small);
  const surplus = (canvas) =>
    Math.abs(canvas.width - canvas.getBoundingClientRect().width * devicePixelRatio);
  await expect.poll(() => player.board.locator("canvas").evaluate(surplus)).toBeLessThan(1);
  await expect(player.board.locator(".beacon")).toHaveCount(2);

  await player.touch([[[250, 250]], [[220, 250]], [[190, 250]]]);
  expect((await player.point("e4"))[0]).toBeCloseTo(stayed[0] - 60, -1);
  await player.tap("g4");
  await player.expectActions("@c18 @r18 @g4");
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1);

  await player.button("Show the whole board").tap();
  await expect.poll(cell).toBeCloseTo(small);
});

test("a pinch that begins on a unit moves nothing", async ({ player }) => {
  await player.open("size=13", board(13, "Ka1 Rf7 km13", "w chess"));
  const [x, y] = await player.point("f7");
  await player.touch(spread([x + 20, y], 3));
  await expect(player.button("Show the whole board")).toBeVisible();
  await expect(player.task).toHaveText("Move a piece.");
  await player.expectActions("");
});

test("a long press does what hovering does, and plays nothing", async ({ player }) => {
  await player.open("size=8", board(8, "Ka1 Pe5 {wm}e7 kh8", "w chess"));
  await player.touch([[await player.point("e7")]], () =>
    expect(player.cue).toContainText("Black Warmachine"),
  );
  expect(await player.marks("attacked")).toEqual(["e5"]);
  await expect(player.notice).toBeEmpty();

  await player.open("quick");
  await player.touch([[await player.point("e8")]], () => expect(player.cue).toContainText("e8"));
  expect(await player.scene()).toMatchObject({ units: [], ghosts: [{ square: "e8", code: "F" }] });
});

test("the lists come when they are asked for, and leave the board in sight", async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await player.open("quick", undefined, ["@a9", "@b9", "@a1"]);
  await expect(page.getByRole("tablist")).toBeHidden();
  await player.button("Moves and pieces").tap();
  await page.locator('[data-action="@a9"]').tap();
  expect((await player.scene()).units).toHaveLength(1);
  await expect(player.board).toBeInViewport({ ratio: 1 });
  await player.button("Moves and pieces").tap();
  await expect(page.getByRole("tablist")).toBeHidden();
});

test("a review fits beside the board in landscape, and its graph takes a tap", async ({
  player,
  page,
}) => {
  await page.setViewportSize(SCREENS.landscape);
  await player.open("quick", undefined, ["@a9", "@b9", "@a1", "@b1", "resign"]);
  await player.button("Review").tap();
  const graph = page.getByRole("slider");
  await expect(graph).toBeInViewport({ ratio: 1 });
  await graph.tap({ position: { x: 3, y: 5 } });
  await expect.poll(async () => (await player.scene()).units).toEqual([]);
  await player.button("Close the review").tap();
  await expect(graph).toHaveCount(0);
});
