import { answerTo, gameOn, LESSONS, PUZZLES, reply } from "../node/course.mjs";
import { expect, expectAccessible, Game, test } from "./support.mjs";

const exercise = (id) => [...LESSONS, ...PUZZLES].find((each) => each.id === id);
const tile = (page, id) => page.locator(`[data-exercise="${id}"]`);
const remark = (page) => page.locator(".remark");
const spoken = (page) => page.locator('gochess-learn .spoken[aria-live="polite"]');
const stage = (page, name) => expect(page.locator(".coach")).toHaveAttribute("data-stage", name);
const squares = async (player) =>
  (await player.scene()).units.map(({ square }) => square).toSorted();

async function enter(player, id) {
  await player.page.goto(player.site);
  await player.press("Learn by playing");
  if (id) await tile(player.page, id).click();
}

async function solve(player, { steps }) {
  const { page } = player;
  let game;
  for (const [index, step] of steps.entries()) {
    if (step.board && index > 0) await player.press("Continue");
    if (step.board) game = gameOn(step.board);
    await expect(page.locator(".coach h2")).toHaveText(step.task);
    await stage(page, "asking");
    const action = step.forbidden?.[0] ?? answerTo(step, game);
    await player.play(action);
    await expect(remark(page)).toHaveText(step.praise);
    if (!step.forbidden) game.play(action);
    reply(step, game);
  }
  await stage(page, "finished");
  expect(await squares(player)).toEqual(
    game
      .state()
      .units.map(({ square }) => square)
      .toSorted(),
  );
}

test("a visitor clicks through every lesson, and into a game against level 1", async ({
  page,
  player,
}) => {
  await enter(player);
  await player.press("Start the first lesson");
  for (const lesson of LESSONS) {
    if (lesson !== LESSONS[0]) await player.press(`Next: ${lesson.title}`);
    await solve(player, lesson);
  }
  await player.press("Play a quick game");
  await expect(page.locator(".player", { hasText: "Level 1" })).toBeVisible();
  await expect(player.headline).toHaveText("White to play");
  expect((await player.game()).rules).toBe(new Game("sprint").rules);

  await page.reload();
  await player.menu("Lessons and puzzles");
  await expect(page.getByRole("img", { name: "9 of 9 done" })).toBeVisible();
  await expect(page.getByRole("img", { name: "0 of 12 done" })).toBeVisible();
});

test("puzzles of each sort are solved by clicks", async ({ page, player }) => {
  await enter(player, "priestess");
  await solve(player, exercise("priestess"));
  await player.press("Next: Two roads");
  for (const id of ["trident", "hero"]) {
    await player.press("All lessons and puzzles");
    await tile(page, id).click();
    await solve(player, exercise(id));
  }
  await player.press("All lessons and puzzles");
  await expect(page.getByRole("img", { name: "3 of 12 done" })).toBeVisible();
});

test("a wrong move is answered, explained aloud and taken back", async ({ page, player }) => {
  await page.clock.install();
  await enter(player, "general");
  const start = await squares(player);
  await player.point("a1");
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await player.play("e3-e5");
  await expect(spoken(page)).toContainText(
    "from f5 to e5, taking the Jumping General, and now you have no mate.",
  );
  // Black's units are not the learner's to move.
  await player.click("f5");
  expect(await player.marks("selected")).toEqual([]);

  await page.clock.runFor(600);
  expect(await squares(player)).not.toContain("f5");
  await page.clock.resume();
  await stage(page, "asking");
  expect(await squares(player)).toEqual(start);
  await player.play("b5-f5");
  await expect(remark(page)).toHaveText("That is the key.");
});

test("a refusal gives its reason, a hint leads to the answer, and the game waits", async ({
  page,
  player,
}) => {
  await page.clock.install();
  await page.goto(`${player.site}#rules=quick&actions=@e8`);
  await player.menu("Lessons and puzzles");
  await tile(page, "capture").click();
  await player.click("d4");
  await expect(player.notice).toHaveText("There is already a unit on d4.");
  await player.press("Hint");
  await expect(spoken(page)).toContainText("Shut the fourth.");
  expect((await player.scene()).shapes).toEqual([]);
  await player.press("Show me");
  await expect(remark(page)).toHaveText("Drop a stone on d3.");
  expect((await player.scene()).shapes).toEqual([{ from: "d3" }]);

  // Leaving while a wrong drop waits to be taken back.
  await player.click("a1");
  await player.press("All lessons and puzzles");
  await player.press("Back to the game");
  await page.clock.runFor(5000);
  expect(await squares(player)).toEqual(["e8"]);
});

test("a lesson is played by keyboard alone", async ({ page, player }) => {
  await enter(player);
  await expect(player.button("Start the first lesson")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(player.board).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(spoken(page)).toContainText("Drop one right beside it");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(player.button("Continue")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(player.board).toBeFocused();
  await page.keyboard.press("/");
  await expect(page.getByLabel("Type an action")).toBeFocused();
  await page.keyboard.type("c3\n");
  await expect(player.button("Next: Surround and capture")).toBeFocused();
});

test("progress stored by version 1 is read, and blocked storage is reported", async ({
  page,
  player,
}) => {
  await page.addInitScript(() => {
    localStorage.setItem("gochess.learned.marks", '{"version":1}');
    Storage.prototype.setItem = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  await enter(player);
  await expect(player.button("Continue: Surround and capture")).toBeVisible();
  await tile(page, "priestess").click();
  await player.play("c3-b5");
  await expect(page.locator(".coach")).toContainText("this visit only");
  await player.press("All lessons and puzzles");
  await expect(tile(page, "priestess").getByRole("img", { name: "Done" })).toBeVisible();
});

test("the example game opens at its start with its comments in sight, and is saved once", async ({
  page,
  player,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await enter(player);
  await page.getByRole("button", { name: /^Watch an example game/ }).click();
  await player.menu("Lessons and puzzles");
  await page.getByRole("button", { name: /^Watch an example game/ }).click();
  expect(await squares(player)).toEqual([]);
  await player.press("Step forward");
  expect(await squares(player)).toEqual(["i9"]);
  await expect(
    page.getByText("Black begins. A stone on its own is a ferz.").first(),
  ).toBeInViewport();
  await player.menu("My games");
  await expect(page.locator(".games li")).toHaveCount(1);
});

for (const [width, height, colorScheme] of [
  [1280, 800, "light"],
  [360, 740, "dark"],
  [740, 360, "light"],
]) {
  test.describe(`${width}x${height}, ${colorScheme}`, () => {
    test.use({ viewport: { width, height }, colorScheme, hasTouch: true });

    test("every screen is accessible, with the board and the next button in sight", async ({
      page,
      player,
    }) => {
      await enter(player);
      await expectAccessible(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      await tile(page, "fork").click();
      await player.press("Hint");
      await expect(player.board).toBeInViewport({ ratio: 1 });
      await expect(player.button("Show me")).toBeInViewport({ ratio: 1 });
      await player.tap("b3", "c3", "d3", "e4");
      await player.card("M").tap();
      await expectAccessible(page);
      await player.tap("e4");
      await stage(page, "finished");
      await expect(player.button("Next: Three at once")).toBeInViewport({ ratio: 1 });
      await expectAccessible(page);
    });
  });
}

test("each lesson has an address, and Back leads by way of the list to the game", async ({
  page,
  player,
}) => {
  await player.open("quick", undefined, ["@a9"]);
  await player.menu("Lessons and puzzles");
  await tile(page, "capture").click();
  await page.reload();
  await expect(page.locator(".coach h2")).toHaveText("Capture the black stone");
  await page.goBack();
  await player.press("Back to the game");
  await player.expectActions("@a9");
  for (const _ of [1, 2]) await page.goBack();
  await expect(page.locator(".countdown")).toHaveText("31 stones left");
});
