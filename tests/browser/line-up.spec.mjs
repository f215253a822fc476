import { board, expect, expectAccessible, PHONE, test, useFont } from "./support.mjs";

const RULES = "size=8,home=2,atoms=removed,cap=1,line-up=yes,shared-caps=yes,cost.R=2W";

test("a piece is drafted, the armies line up, and undo and a reload keep up", async ({
  page,
  player,
}) => {
  const units = "Ka1 Wc4 Wd4 Fh3 Fh1 kh8 wf5 wg5 fa6";
  const standing = async () =>
    (await player.scene()).units
      .map(({ code, square }) => code + square)
      .sort()
      .join(" ");
  const preview = page.locator(".line-up").getByRole("img");
  await player.open(RULES, board(8, units, "w combine"));
  const rook = page.locator('.palette [data-code="R"]');
  await rook.hover();
  await expect(preview).toHaveAccessibleName(/White: King a1; Pawn a2, b2; Rook c1\./);
  await rook.click();
  await expect(rook).toHaveAccessibleName(/Taken by White/);
  await expectAccessible(page);

  const built = await standing();
  await player.play("pass pass");
  const linedUp = "Ka1 Kh8 Pa2 Pb2 Pf7 Pg7 Ph7 Rc1";
  const news = "The armies line up, with 2 pawns for White and 3 pawns for Black.";
  await expect.poll(standing).toBe(linedUp);
  await expect(page.getByRole("log")).toContainText(`${news} Chess begins.`);
  await expect(page.locator(".moves")).toContainText(news);
  await expect(preview).toHaveCount(0);

  await page.locator(".controls .undo").click();
  await expect.poll(standing).toBe(built);
  await page.locator(".controls .redo").click();
  await player.expectActions("c4+d4=R@c4 pass pass");
  await page.reload();
  await expect.poll(standing).toBe(linedUp);
});

test.describe("on the smallest phone", () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  const STONES = "wwffffwf/wfwfwwfw/F1wFfwwf/wwfwFfwF/fFWwWFWW/FWWwwWWW/WFWFFWFW/FFFFFFFF";

  test("the whole palette is in view, and a first tap only shows a piece", async ({
    page,
    player,
  }) => {
    await useFont(page, "wide");
    await player.open("draft", board(9, "Ka1 Wc4 Wd4 Fh3 Fh1 kh8 wf5 wg5 fa6", "w combine"));
    const tiles = page.locator(".palette button");
    await expect(tiles).toHaveCount(15);
    for (const part of [player.task, page.locator(".palette"), page.locator(".budget")])
      await expect(part).toBeInViewport({ ratio: 1 });
    const [palette, bar] = [page.locator(".palette"), page.locator(".build-bar")];
    const { y, height } = await palette.boundingBox();
    expect(y + height).toBeLessThanOrEqual((await bar.boundingBox()).y);

    await page.locator('[data-code="WM"]').tap();
    await expect.poll(() => player.marks("selected")).toEqual(["c4", "d4"]);
    await player.expectActions("");
    await player.button("Build").tap();
    await player.expectActions("c4+d4=WM@c4");
  });

  test("an army is taken in two taps, or changed first", async ({ page, player }) => {
    await player.open("starter", `${STONES} w combine`);
    await expect(player.task).toContainText("Ready armies");
    await player.button("Ready armies").tap();
    await expect(page.locator(".army").first()).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
    await page.locator(".army").first().tap();
    await expect(player.headline).toHaveText("Black to play");

    await player.button("Ready armies").tap();
    await player.button("Change army 1").tap();
    const chips = page.locator(".draft button:enabled");
    await expectAccessible(page);
    while ((await chips.count()) > 0) await chips.last().tap();
    await page.locator('.palette [data-code="N"]').tap();
    await player.button("Build this army").tap();
    const builds = async (side) =>
      (await player.game())
        .history()
        .flatMap(({ color, placed }) => (color === side ? placed.map(({ code }) => code) : []));
    await expect.poll(async () => (await player.game()).phase, { timeout: 20_000 }).toBe("chess");
    expect(await builds("black")).toEqual(["K", "N"]);
    expect(await builds("white")).toContain("Q");
  });
});
