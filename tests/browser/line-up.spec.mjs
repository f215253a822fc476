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
  await expect(player.card("P")).toContainText("from leftover stones");
  await player.play("c4+d4=R@d4");
  await expect(preview).toHaveAccessibleName(/White: King a1; Pawn a2, b2; Rook d1\./);
  await expect(player.card("R")).toContainText(/at most 1 \(shared\)\s*Taken by White/);
  await expectAccessible(page);

  const built = await standing();
  await player.play("pass pass");
  const linedUp = "Ka1 Kh8 Pa2 Pb2 Pf7 Pg7 Ph7 Rd1";
  const news = "The armies line up, with 2 pawns for White and 3 pawns for Black.";
  await expect.poll(standing).toBe(linedUp);
  await expect(page.getByRole("log")).toContainText(`${news} Chess begins.`);
  await expect(page.locator(".moves")).toContainText(news);
  await expect(preview).toHaveCount(0);

  await page.locator(".controls .undo").click();
  await expect.poll(standing).toBe(built);
  await page.locator(".controls .redo").click();
  await player.expectActions("c4+d4=R@d4 pass pass");
  await page.reload();
  await expect.poll(standing).toBe(linedUp);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the diagram leaves the instruction in view", async ({ page, player }) => {
    await useFont(page, "wide");
    await player.open("draft", board(9, "Ka1 Wc4 Wd4 Fh3 Fh1 kh8 wf5 wg5 fa6", "w combine"));
    await expect(player.task).toBeInViewport({ ratio: 1 });
    const [task, buttons] = [player.task, page.locator(".status .buttons")];
    const { y, height } = await task.boundingBox();
    expect(y + height).toBeLessThanOrEqual((await buttons.boundingBox()).y);
    await page.locator(".line-up").scrollIntoViewIfNeeded();
    await expect(page.locator(".line-up")).toBeInViewport({ ratio: 0.9 });
  });
});
