import { board, expect, test } from "./support.mjs";

const played = async (player) => (await player.game()).history();

/** Opens a position, and plays on from it against the computer. */
async function challenge(player, rules, position) {
  await player.open(rules, position);
  await player.menu("Position editor");
  await player.press("…against the computer");
}

test("one click starts a quick game, and two more reach chess with an army", async ({
  player,
  page,
}) => {
  await page.goto(player.site);
  await player.press("Play a quick game against the computer");
  await player.press("Do this phase for me");
  await expect(player.phase).toHaveText("Combine", { timeout: 60_000 });
  await expect(player.headline).toHaveText("Black to play");
  await expect(page.locator(".catalogue h3").first()).toBeInViewport();
  await player.press("Do this phase for me");
  await expect(player.phase).toHaveText("Chess", { timeout: 60_000 });
  await expect(player.task).toHaveText("Move a piece.");
  const army = (await player.scene()).units.filter(({ color }) => color === "black");
  expect(army.length).toBeGreaterThan(1);
});

test("playing White, the computer begins", async ({ player, page }) => {
  await page.goto(player.site);
  await player.newGame("Medium", "Computer", "White");
  await expect(player.headline).toHaveText("White to play");
  expect((await played(player)).map(({ color }) => color)).toEqual(["black", "black"]);
  await expect(player.button("Undo")).toBeDisabled();
});

test("undo while the computer thinks cancels it, and undo returns to the human's turn", async ({
  player,
  page,
}) => {
  // The worker's questions are held back, so that the computer is surely still thinking.
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    window.held = [];
    Worker.prototype.postMessage = function (message) {
      window.held ? window.held.push(() => post.call(this, message)) : post.call(this, message);
    };
  });
  await page.goto(player.site);
  await player.press("Play a quick game against the computer");
  await player.play("@a9 @b9");
  await expect(player.task).toHaveText("The computer is thinking…");
  await player.press("Undo");
  await page.evaluate(() => {
    for (const release of window.held.splice(0)) release();
    window.held = null;
  });
  await page.waitForTimeout(1200);
  await player.expectActions("@a9");

  await player.play("@c9");
  await expect(page.locator(".countdown")).toHaveText("28 stones left");
  await player.press("Undo");
  await player.expectActions("@a9");
  await player.press("Redo");
  expect(await played(player)).toHaveLength(4);
});

test("undo after being mated returns to the human's turn", async ({ player }) => {
  await challenge(player, "size=5", board(5, "Kb1 kb3 re4 rc5", "w chess"));
  await player.play("b1-a1");
  await expect(player.headline).toHaveText("Black wins", { timeout: 30_000 });
  await player.press("Undo");
  await expect(player.headline).toHaveText("White to play");
});

test("the computer plays itself, can be paused, and a new game ends it", async ({
  player,
  page,
}) => {
  await page.goto(player.site);
  await player.newGame("Quick", "Watch");
  await expect.poll(async () => (await played(player)).length).toBeGreaterThan(2);
  await player.press("Pause");
  await expect(player.task).toHaveText("Paused.");
  await player.press("Resume");
  await player.newGame("Quick", "At this screen");
  await page.waitForTimeout(1000);
  await player.expectActions("");
  expect(page.workers()).toEqual([]);
});

for (const [phase, position, kind] of [
  ["drop", undefined, "drop"],
  ["combine", board(9, "Wc3 Fc4 wg7 fg8", "w combine"), "combine"],
  ["chess", board(9, "Ka1 Rc3 ki9 qc7", "w chess"), "move"],
]) {
  test(`a hint in the ${phase} phase is shown, and can be played`, async ({ player }) => {
    await player.open("size=9,combine-turns=1", position);
    await player.press("Hint");
    await expect(player.button("Play it")).toBeVisible();
    const { shapes, marks } = await player.scene();
    expect([...shapes, ...(marks.hint ?? [])]).not.toEqual([]);
    await player.press("Play it");
    expect(await played(player)).toMatchObject([{ kind }]);
  });
}

test("the evaluation bar shows who leads, and the best line", async ({ player, page }) => {
  await player.open("size=5", board(5, "Ka3 ka5 Re1", "w chess"));
  await expect(page.locator(".evaluation")).toHaveCount(0);
  await player.toggle("Evaluation");
  await expect(page.locator(".evaluation")).toContainText(/#1\s*e1-e5/);
});

test("the computer takes a draw only when it is not ahead", async ({ player }) => {
  await challenge(player, "size=9", board(9, "Ka1 ki9 qc7", "w chess"));
  await player.press("Offer a draw");
  await expect(player.notice).toContainText("play on");
  await challenge(player, "size=9", board(9, "Ka1 ki9 Qc2", "w chess"));
  await player.press("Offer a draw");
  await expect(player.headline).toHaveText("Draw");
});
