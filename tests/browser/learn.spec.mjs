import {
  answerTo,
  exercise,
  FIRST_PART,
  gameOn,
  PARTS,
  reply,
  stepWords,
  titleOf,
} from "../node/course.mjs";
import { expect, expectAccessible, Game, PHONE, test, useFont } from "./support.mjs";

const tile = (page, id) => page.locator(`[data-exercise="${id}"]`);
const remark = (page) => page.locator(".remark");
const spoken = (page) => page.locator('gochess-learn .spoken[aria-live="polite"]');
const stage = (page, name) => expect(page.locator(".coach")).toHaveAttribute("data-stage", name);
const squares = async (player) =>
  (await player.scene()).units.map(({ square }) => square).toSorted();

async function enter(player, id) {
  await player.page.goto(player.site);
  await player.press("Learn");
  if (id) await tile(player.page, id).click();
}

/** Plays an action as the lessons teach it, with clicks or with taps. */
async function act(player, action, gesture) {
  const { page } = player;
  const [, built] = /\+.*=(\w+)@/.exec(action) ?? [];
  const [, held, target] = /^(\w+)@(\w+)$/.exec(action) ?? [];
  if (action === "pass") await page.locator(".coach .primary")[gesture]();
  else if (built) {
    const choice = page.locator(`.palette [data-code="${built}"]`);
    await choice[gesture]();
    if ((await player.marks("selected")).length > 0) await choice[gesture]();
  } else if (held) {
    await page.locator(`.stand [data-code="${held}"]`).last()[gesture]();
    await player[gesture](target);
  } else {
    const [move, promotion] = action.replace("@", "").split("=");
    await player[gesture](...move.split("-"));
    if (promotion) await player.card(promotion)[gesture]();
  }
}

/** Plays through an exercise, and calls `look` whenever the coach waits for the learner. */
async function solve(player, { steps }, gesture, look) {
  const { page } = player;
  const coach = page.locator(".coach");
  let game;
  for (const [index, step] of steps.entries()) {
    if (step.board && index > 0) {
      await stage(page, "solved");
      await look(steps[index - 1], "praise");
      await coach.locator(".primary")[gesture]();
    }
    if (step.board) game = gameOn(step.board);
    await expect(coach).toHaveAttribute("data-step", step.id);
    await stage(page, "asking");
    await look(step, "task");
    const action = step.forbidden?.[0] ?? answerTo(step, game);
    await act(player, action, gesture);
    if (!step.forbidden) game.play(action);
    reply(step, game);
  }
  await stage(page, "finished");
  await look(steps.at(-1), "praise");
}

const expectWords = (page) => (step, words) =>
  expect(page.locator(".coach")).toContainText(stepWords(step, words));

/** The coach and the board are whole on the screen, and no word of the page is left in code. */
async function expectFit(page) {
  for (const part of [".heading", ".coach", "gochess-board"])
    await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
  const text = await page.locator(".heading, .coach, .cast").allInnerTexts();
  expect(text.join(" ")).not.toMatch(/[a-z]{2}/i);
  const overflow = (coach) => coach.scrollWidth - coach.clientWidth;
  expect(await page.locator(".coach").evaluate(overflow)).toBe(0);
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a visitor taps through the first lessons, and into a game of Starter", async ({
    page,
    player,
  }) => {
    await enter(player);
    await player.press("Start the first lesson");
    for (const [index, lesson] of FIRST_PART.exercises.entries()) {
      if (index > 0) await player.button(`Next: ${titleOf(lesson)}`).tap();
      // One button takes the place of another between lessons.
      await player.pauseBetweenTaps();
      await solve(player, lesson, "tap", expectWords(page));
      await player.pauseBetweenTaps();
    }
    await player.press("Play your first game");
    await expect(page.locator(".player.black")).toContainText("Level 1");
    await expect(player.headline).toHaveText("Your turn");
    expect((await player.game()).rules).toBe(new Game("starter").rules);

    await page.reload();
    await player.menu("Lessons");
    await expect(page.getByRole("img", { name: "5 of 5 done" })).toBeVisible();
    await expect(page.getByRole("img", { name: "0 of 12 done" })).toBeVisible();
    await expect(player.button("Play your first game")).toBeInViewport();
  });
});

test.describe("in the smallest window, with the longest text", () => {
  test.use({ viewport: { width: 320, height: 568 }, locale: "en-XA" });

  for (const { id, exercises, rules } of PARTS.filter(({ id }) => id !== "tactics")) {
    test(`the part “${id}” fits at every step, and ends in its game`, async ({ page, player }) => {
      await useFont(page, "wide");
      await page.goto(`${player.site}#learn/${exercises[0].id}`);
      for (const lesson of exercises) {
        await solve(player, lesson, "click", () => expectFit(page));
        await page.locator(".coach .primary").click();
      }
      await expect(page.locator(".status")).toBeVisible();
      expect((await player.game()).rules).toBe(new Game(rules).rules);
    });
  }
});

test("tactics of each sort are solved by clicks", async ({ page, player }) => {
  await enter(player, "priestess");
  await solve(player, exercise("priestess"), "click", expectWords(page));
  await player.press("Next: Two roads");
  await player.press("All lessons");
  await tile(page, "hero").click();
  await solve(player, exercise("hero"), "click", expectWords(page));
  await player.press("All lessons");
  await tile(page, "trident").click();
  await player.play(exercise("trident").steps[0].answer);
  await stage(page, "finished");
  await player.press("All lessons");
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
    "from f5 to e5, taking the Jumping General. Now you have no mate.",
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
  await player.menu("Lessons");
  await tile(page, "capture").click();
  await player.click("d5");
  await expect(player.notice).toHaveText("The square d5 is occupied.");
  await player.press("Hint");
  await expect(spoken(page)).toContainText("Shut the fourth.");
  expect((await player.scene()).shapes).toEqual([]);
  await player.press("Show me");
  await expect(remark(page)).toHaveText("Drop a stone on d4.");
  expect((await player.scene()).shapes).toEqual([{ from: "d4" }]);

  // Leaving while a wrong drop waits to be taken back.
  await player.click("a1");
  await player.press("All lessons");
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
  await expect(player.button("Continue")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(spoken(page)).toContainText("Claim more than Black");
  await expect(player.board).toBeFocused();
  await page.keyboard.press("/");
  await expect(page.getByLabel("Type an action")).toBeFocused();
  await page.keyboard.type("g5\n");
  await expect(player.button("Next: Surround and capture")).toBeFocused();
});

test("progress stored by version 1 is read, and blocked storage is reported", async ({
  page,
  player,
}) => {
  await page.addInitScript(() => {
    for (const id of ["territory", "mate"])
      localStorage.setItem(`gochess.learned.${id}`, '{"version":1}');
    Storage.prototype.setItem = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  await enter(player);
  await expect(player.button("Continue: Surround and capture")).toBeVisible();
  await tile(page, "priestess").click();
  await player.play("c3-b5");
  await expect(page.locator(".coach")).toContainText("this visit only");
  await player.press("All lessons");
  await expect(tile(page, "priestess").getByRole("img", { name: "Done" })).toBeVisible();
});

test("the example game opens at its start with its comments in sight, and is saved once", async ({
  page,
  player,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await enter(player);
  await page.getByRole("button", { name: /^Watch an example game/ }).click();
  await player.menu("Lessons");
  await page.getByRole("button", { name: /^Watch an example game/ }).click();
  expect(await squares(player)).toEqual([]);
  await player.press("Step forward");
  expect(await squares(player)).toEqual(["d4"]);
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
  await player.menu("Lessons");
  await tile(page, "capture").click();
  await page.reload();
  await expect(page.locator(".coach h2")).toHaveText("Capture the black stone");
  await page.goBack();
  await player.press("Back to the game");
  await player.expectActions("@a9");
  for (const _ of [1, 2]) await page.goBack();
  await expect(page.locator(".countdown")).toHaveText("31 stones left");
});

test("How to play tells the rules of Starter, and then those of the open game", async ({
  page,
  player,
}) => {
  const help = page.locator("gochess-help");
  await page.goto(player.site);
  await player.menu("How to play");
  await expect(help).toContainText("until 34 stones are down");
  await expect(help.getByRole("listitem")).toHaveText([
    /King/,
    /Knight/,
    /Bishop/,
    /Rook/,
    /Queen/,
  ]);
  await expect(player.button("Rules of this game")).toHaveCount(0);
  await expectAccessible(page);
  await player.press("Close");

  await player.open("shogi");
  await player.menu("How to play");
  await expect(help).toContainText("until 57 stones are down");
  await expect(help.getByRole("heading")).toHaveText(["Drop", "Build", "Shogi"]);
  await player.press("Rules of this game");
  await expect(page.locator("dialog")).toContainText("The board is 9 by 9.");
});
