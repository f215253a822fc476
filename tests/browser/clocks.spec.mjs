import { openNewGame } from "./navigation.mjs";
import { expect, expectAccessible, PHONE, test } from "./support.mjs";

const clockOf = (page, color) => page.getByRole("timer", { name: color });

async function start(player, opponent, fields) {
  const { page } = player;
  await page.goto(player.site);
  await openNewGame(player);
  await page.getByRole("button", { name: /^Sprint/ }).click();
  await player.press(opponent);
  await page.getByLabel("Clock", { exact: true }).selectOption("Custom…");
  if (fields.Periods) await player.press("Byo-yomi");
  for (const [label, text] of Object.entries(fields)) await page.getByLabel(label).fill(text);
  await player.press("Start");
}

test("two at one screen pause, reload, are warned, and lose on time in their sleep", async ({
  player,
  page,
}) => {
  await page.clock.install();
  await start(player, "At this screen", { "Black’s minutes": "soon" });
  await expect(page.locator("dialog")).toContainText(
    "Black’s minutes must be a number from 0.1 to 600.",
  );
  await page.getByLabel("Black’s minutes").fill(" 2,5");
  await player.press("Start");
  await player.play("@e6 @e4");
  await expect(clockOf(page, "White")).toHaveText("10:00");

  await page.clock.fastForward(60_000);
  await player.press("Pause");
  await expect(clockOf(page, "Black")).toHaveText(/1:(30|2\d)/);
  const paused = await clockOf(page, "Black").textContent();
  await page.clock.fastForward(3_600_000);
  await page.reload();
  await expect(player.task).toHaveText("Paused. The clocks are stopped.");
  await expect(clockOf(page, "Black")).toHaveText(paused);
  await player.press("Resume");

  await page.clock.fastForward(72_000);
  await expect(clockOf(page, "Black")).toHaveClass(/runs low/);
  await expect(page.locator('[slot="clock-black"]').getByRole("alert")).toHaveText(
    /Black has \d+ seconds left\./,
  );
  await expectAccessible(page);
  await page.clock.fastForward(3_600_000);
  await expect(player.task).toHaveText("Black ran out of time.");
  await player.expectActions("@e6 @e4 timeout");
});

test("the clocks stop when the tab is closed", async ({ player, page, context }) => {
  await start(player, "At this screen", {});
  await player.play("@e6 @e4");
  const url = page.url();
  await page.close();
  const later = await context.newPage();
  await later.clock.install({ time: Date.now() + 86_400_000 });
  await later.goto(url);
  await expect(later.getByRole("button", { name: "Resume" }).last()).toBeVisible();
  await expect(clockOf(later, "Black")).toHaveText(/10:00|9:5\d/);
});

test("a visit to the lessons stops the clocks", async ({ player, page }) => {
  await start(player, "At this screen", {});
  await player.play("@e6 @e4");
  await player.menu("Lessons");
  await page.goBack();
  await expect(player.button("Resume")).toBeVisible();
  await player.play("@d6");
  await expect(clockOf(page, "White")).toHaveClass(/runs/);
});

test("the computer plays the drops against itself on a short clock", async ({ player }) => {
  await start(player, "Watch", {
    "Black’s minutes": "0.3",
    "White’s minutes": "0.3",
    "Seconds a turn": "1",
  });
  await expect(player.phase).toHaveText("Build", { timeout: 60_000 });
  expect((await player.game()).outcome).toBeNull();
});

test.describe("where a phase ends", () => {
  test.use({ pressesContinue: false });

  test("the clocks wait for Continue, and are not paused", async ({ player, page }) => {
    await page.clock.install();
    await page.goto(`${player.site}#rules=size=9,drops=single,stones=4`);
    await openNewGame(player);
    await page.getByLabel("Clock", { exact: true }).selectOption("Sudden death: 15 min");
    await player.press("Start");
    await player.play("@a9 @a1 @b9 @b1");
    await expect(player.button("Continue")).toBeVisible();
    const held = await clockOf(page, "White").textContent();
    await page.clock.fastForward(3_600_000);
    await expect(clockOf(page, "White")).toHaveText(held);
    await expect(player.button("Resume")).toHaveCount(0);
    await player.press("Continue");
    await page.clock.fastForward(3_600_000);
    await player.expectActions("@a9 @a1 @b9 @b1 timeout");
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("byo-yomi shows its periods, also while the lists are raised", async ({ player, page }) => {
    await start(player, "Computer", { "Black’s minutes": "0", Periods: "3", "Seconds each": "30" });
    await expect(clockOf(page, "Black")).toHaveText("0:30×3");
    await expect(clockOf(page, "White")).toHaveText("10:00+3×30");
    await player.press("Moves and pieces");
    await expect(clockOf(page, "Black")).toBeInViewport({ ratio: 1 });
    await expect(clockOf(page, "Black")).toBeVisible();
  });
});
