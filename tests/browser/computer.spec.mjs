import { openNewGame } from "./navigation.mjs";
import { board, expect, test, useCores } from "./support.mjs";

const played = async (player) => (await player.game()).history();

/** Opens a position, and plays on from it against the computer. */
async function challenge(player, rules, position) {
  await player.open(rules, position);
  await player.menu("Position editor");
  await player.press("Play the computer");
}

test("playing White, the computer begins", async ({ player, page }) => {
  await page.goto(player.site);
  await player.newGame("Medium", "Computer", "White");
  await expect(player.headline).toHaveText("Your turn");
  expect((await played(player)).map(({ color }) => color)).toEqual(["black", "black"]);
  await expect(player.button("Undo")).toBeDisabled();
});

test("undo while the computer thinks cancels it, and undo returns to the human's turn", async ({
  player,
  page,
}) => {
  // Answers are held back on their way to the page, so that one is surely there after the undo.
  await page.addInitScript(() => {
    const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
    window.held = [];
    Object.defineProperty(Worker.prototype, "onmessage", {
      set(listener) {
        set.call(this, (event) => (held ? held.push(() => listener(event)) : listener(event)));
      },
    });
  });
  await page.clock.install();
  await page.goto(player.site);
  await player.newGame("Quick", "Computer");
  await player.play("@a9 @b9");
  await expect.poll(() => page.evaluate(() => held.length)).toBe(1);
  await player.press("Undo");
  await page.evaluate(() => {
    held.pop()();
    window.held = null;
  });
  await page.clock.runFor(2000);
  await expect(player.task).toHaveText("One more stone, anywhere.");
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
  await expect(player.headline).toHaveText("You lost", { timeout: 30_000 });
  await player.press("Undo");
  await expect(player.headline).toHaveText("Your turn");
});

test("a win from a set-up position is unrated, and offers the next opponent", async ({
  player,
  page,
}) => {
  await challenge(player, "size=5,grace=0", board(5, "Ka3 ka5 Re1", "w chess"));
  const level = Number((await page.locator(".player.far small").innerText()).at(-1));
  await player.play("e1-e5");
  await expect(player.headline).toHaveText("You won");
  await expect(page.locator(".status .rating")).toContainText("did not begin on an empty board");
  await page.getByRole("button", { name: /^Meet / }).click();
  await expect(page.locator(".character")).toContainText(`Level ${level + 1}`);
  await expect(page.locator(".rungs")).not.toContainText("Beaten");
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
  const paused = (await played(player)).length;
  await page.waitForTimeout(900);
  expect(await played(player)).toHaveLength(paused);
  await player.press("Resume");
  await expect.poll(async () => (await played(player)).length).toBeGreaterThan(paused);
  // One plays both sides, and one gives the forecast.
  await expect.poll(() => page.workers().length).toBe(2);
  await player.newGame("Quick", "At this screen");
  await expect.poll(() => page.workers().length).toBe(0);
  await player.expectActions("");
});

test("a worker that fails gives its reason, and can be tried again", async ({ player, page }) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    window.isBroken = true;
    Worker.prototype.postMessage = function (message) {
      if (isBroken) this.dispatchEvent(new ErrorEvent("error", { message: "Out of memory" }));
      else post.call(this, message);
    };
  });
  await page.goto(player.site);
  await player.newGame("Quick", "Computer", "White");
  await expect(page.locator(".requests .urgent")).toContainText("Its background thread failed.");
  await page.evaluate(() => Object.assign(window, { isBroken: false }));
  await player.press("Try again");
  await expect(player.headline).toHaveText("Your turn");
});

test("in chaos the computer turns down an early draw, and plays on for a person", async ({
  player,
  page,
}) => {
  await page.goto(player.site);
  await player.newGame("Chaos", "Computer", "3");
  await player.press("Offer a draw");
  await expect(player.notice).toHaveText("Slate would rather play on.");
  await player.press("Play on for me");
  await expect.poll(async () => (await played(player)).length).toBeGreaterThan(4);
  await player.press("Let me play again");
  await expect(player.button("Play on for me")).toBeVisible();
});

test("a seat goes to the computer during a game, and comes back", async ({ player, page }) => {
  const seat = async (color, who) => {
    await page.locator(`.player.${color.toLowerCase()} button`).click();
    await page.getByLabel(`Who plays ${color}`).selectOption(who);
    await player.press("Done");
  };
  await player.open("quick", undefined, ["@a9", "@b9"]);
  await seat("White", "Computer: Chalk, level 2");
  await expect(player.headline).toHaveText("Your turn");
  await page.reload();
  await expect(page.locator(".player b")).toHaveText(["Chalk", "You"]);
  await seat("White", "At this screen");
  await player.play("pass");
  await expect(player.task).toContainText("Drop two stones");
  await expect(player.headline).toHaveText("White to play");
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

test("a hint shows its progress, and leaving the position stops it but not its workers", async ({
  player,
  page,
}) => {
  await useCores(page, 2);
  // Both parts of the first search would go on for an hour.
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    let asked = 0;
    Worker.prototype.postMessage = function (message) {
      post.call(
        this,
        asked++ < 2 ? { ...message, options: { ...message.options, ms: 3_600_000 } } : message,
      );
    };
  });
  await player.open("size=9", board(9, "Ka1 Rc3 Nd2 ki9 rg7 nf8", "w chess"));
  await player.press("Hint");
  await expect(page.getByRole("progressbar", { name: "Thinking" })).toContainText(/Depth \d/);
  await expect.poll(() => page.workers().length).toBe(2);
  const workers = page.workers();
  await player.play("c3-c7");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await player.press("Hint");
  await expect(page.locator(".alert.hint")).toContainText("from g7 to c7");
  expect(page.workers()).toEqual(workers);
});

test("level 8 plays with a worker for each spare core", async ({ player, page }) => {
  await useCores(page, 4);
  await page.goto(player.site);
  await player.newGame("Quick", "Computer", "8", "White");
  await expect(player.headline).toHaveText("Your turn");
  // The forecast has one more.
  await expect.poll(() => page.workers().length).toBe(3 + 1);
  await player.newGame("Quick", "At this screen");
  await expect.poll(() => page.workers().length).toBe(0);
});

test("a review is the same with one worker and with three", async ({ player, page }) => {
  const actions = "h1-h2 b6-b8 c3-d5 e9-d9 h2-h8 b8-h8 a1-b2 h8-h5 b2-c3 h5-d5".split(" ");
  await player.open("size=9", board(9, "Ka1 Rh1 Nc3 ke9 rb6 nf7", "w chess"), actions);
  const review = page.getByRole("region", { name: "Review" });
  let started = 0;
  page.on("worker", () => started++);
  const reviewOn = async (cores) => {
    await useCores(page, cores);
    await page.reload();
    started = 0;
    await player.menu("Review this game");
    await expect(review).toContainText(/[1-8] mistake/, { timeout: 60_000 });
    await expect.poll(() => page.workers().length).toBe(0);
    await player.press("Previous mistake");
    await player.press("Show the answer");
    const graph = await review.locator("polygon").getAttribute("points");
    return { started, graph, words: await review.innerText() };
  };
  const alone = await reviewOn(1);
  expect(alone).toMatchObject({ started: 1, words: expect.stringContaining("Better: ") });
  expect(await reviewOn(4)).toEqual({ ...alone, started: 3 });
});

test("the computer takes a draw only when it is not ahead", async ({ player }) => {
  await challenge(player, "size=9", board(9, "Ka1 ki9 qc7", "w chess"));
  await player.press("Offer a draw");
  await expect(player.notice).toContainText("play on");
  await challenge(player, "size=9", board(9, "Ka1 ki9 Qc2", "w chess"));
  await player.press("Offer a draw");
  await expect(player.headline).toHaveText("Draw");
});

test("a level and a style are chosen by name, kept through a reload, and changed in the game", async ({
  player,
  page,
}) => {
  await page.goto(player.site);
  await openNewGame(player);
  for (const choice of ["Computer", "5", "Cavalry"]) await player.press(choice);
  await expect(page.locator(".opponent")).toHaveText(/^Marble\. /);
  await expect(page.locator("dialog")).toContainText("leap, and none that slide.");
  await player.press("Start");
  await player.play("@d5");
  await page.reload();
  await expect(page.locator(".player.white .name")).toHaveText("Marble Cavalry 5");
  await page.locator(".player.white .name").click();
  await page.getByLabel("White’s style").selectOption("Giants style");
  await page.getByLabel("Who plays White").selectOption("Computer: Pebble, level 1");
  await player.press("Done");
  await expect(page.locator(".player.white .name")).toHaveText("Pebble Giants 1");
});

test("the computer resigns a hopeless game", async ({ player }) => {
  await challenge(player, "size=19", board(19, "Ka1 Qb2 Qc1 Rd1 kk10", "w chess"));
  for (const [turn, move] of ["a1-a2", "a2-a3", "a3-a4"].entries()) {
    await player.play(move);
    await expect.poll(async () => (await played(player)).length).toBe(2 * turn + 2);
  }
  expect((await player.game()).outcome).toEqual({ winner: "white", reason: "resignation" });
});
