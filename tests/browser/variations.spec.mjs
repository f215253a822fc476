import { board, expect, Game, test, useCores } from "./support.mjs";

const OPENING = ["@a9", "@b9", "@a1", "@b1"];
const listed = (page, action) => page.locator(`[data-action="${action}"]`);

/** The saved tree, as "a b (c d (e))". */
async function savedTree(player) {
  const game = Game.fromRecord(await player.savedRecord());
  const write = ({ at, actions, variations }) =>
    [...actions, undefined]
      .flatMap((played, index) => [
        ...(played ? [played.action] : []),
        ...variations
          .filter((other) => other.at === at + index)
          .map((other) => `(${write(other)})`),
      ])
      .join(" ");
  return write({ at: 0, actions: game.history(), variations: game.variations() });
}

test("playing from an earlier position makes a variation, and leaves the game alone", async ({
  player,
  page,
}) => {
  await player.open("quick", undefined, OPENING);
  await listed(page, "@b9").click();
  await player.click("e2", "e1", "h9");
  await expect(player.headline).toHaveText("Variation: Black to play");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await player.click("f1");
  await player.menu("Names and comments");
  await page.getByLabel("Comment", { exact: true }).fill("Wider.");
  await player.press("Done");
  const tree = "@a9 @b9 @a1 (@e2 @e1 (@f1) @h9) @b1";
  expect(await savedTree(player)).toBe(tree);
  await player.expectActions(OPENING.join(" "));

  await page.reload();
  await expect(page.locator(".variation .variation")).toHaveText(/f1\s*Wider\./);
  await listed(page, "@e1").click();
  await player.press("Step forward");
  await expect(listed(page, "@h9")).toHaveAttribute("aria-current", "true");
  expect((await player.scene()).units.map(({ square }) => square).sort()).toEqual(
    "a9 b9 e1 e2 h9".split(" "),
  );

  await listed(page, "@b9").click();
  await player.click("a1");
  await expect(player.headline).toHaveText("White to play");
  await player.press("Step back");
  await player.click("e2");
  expect(await savedTree(player)).toBe(tree);

  await listed(page, "@f1").click();
  await player.press("Delete variation");
  expect(await savedTree(player)).toBe("@a9 @b9 @a1 (@e2 @e1 @h9) @b1");
  await player.press("Back to the game");
  expect((await player.scene()).units).toHaveLength(4);
});

test("playing on from an earlier position keeps what was played instead", async ({
  player,
  page,
}) => {
  await player.open("quick", undefined, OPENING);
  await listed(page, "@b9").click();
  await player.press("Play from here");
  await player.expectActions("@a9 @b9");
  await expect(page.locator(".variation button")).toHaveCount(2);
  await player.click("e2");
  expect(await savedTree(player)).toBe("@a9 @b9 @e2 (@a1 @b1)");

  await listed(page, "@b1").click();
  await player.press("Play from here");
  await player.expectActions(OPENING.join(" "));
  expect(await savedTree(player)).toBe("@a9 @b9 @a1 (@e2) @b1");
});

test("a variation leaves a result such as a loss on time alone", async ({ player, page }) => {
  await page.goto(player.site);
  await player.menu("Open a file or text");
  await page.getByLabel("Text to open").fill('[Rules "quick"] @a9 @b9 1-0');
  await player.press("Open");
  await player.press("Step back");
  await player.click("c9");
  expect(await savedTree(player)).toBe("@a9 @b9 (@c9)");
  expect(await player.savedRecord()).toContain('[Result "1-0"]');
});

test("undo and redo work on the game itself, and another action ends the redoing", async ({
  player,
  page,
}) => {
  await player.open("quick", undefined, OPENING);
  await player.press("Undo");
  await player.press("Undo");
  await listed(page, "@a9").click();
  await player.click("c9");
  await player.press("Redo");
  await player.click("e2");
  expect(await savedTree(player)).toBe("@a9 @b9 (@c9) @a1 @e2");
  await expect(player.button("Redo")).toBeDisabled();
});

test("a review says why the blunder was bad, and its lines are saved only when asked", async ({
  player,
  page,
}) => {
  await player.open("size=9", board(9, "Ka1 Rh1 Nc3 ke9 rb6 nf7", "w chess"), [
    "h1-h2",
    "b6-b8",
    "h2-h8",
    "b8-h8",
    "resign",
  ]);
  await player.press("Review");
  const review = page.getByRole("region", { name: "Review" });
  await expect(review).toContainText(/\d mistake/, { timeout: 60_000 });
  await expect(listed(page, "h2-h8")).toContainText("?");
  await expect(listed(page, "b8-h8")).not.toContainText("?");

  await player.press("Previous mistake");
  await expect(review).toContainText("White moved the Rook from h2 to h8");
  expect((await player.scene()).shapes).not.toContainEqual(
    expect.objectContaining({ brush: "green" }),
  );
  await player.press("Show the answer");
  const { shapes } = await player.scene();
  expect(shapes).toMatchObject([
    { from: "h8", brush: "yellow" },
    { from: "h2", to: "h8", brush: "red" },
    { brush: "green" },
  ]);
  await expect(review).toContainText(
    /The Rook hangs on h8: Black’s (Rook on b8|Knight on f7) takes it/,
  );
  const game = "h1-h2 b6-b8 h2-h8 b8-h8 resign";
  const steps = (name) => review.getByRole("group", { name }).getByRole("button");
  const unitOn = async (square) =>
    (await player.scene()).units.find((unit) => unit.square === square)?.color;

  await steps("What could follow").first().dblclick();
  await expect(player.headline).toHaveText("What if: Black to play");
  await page.keyboard.press("ArrowRight");
  await expect(steps("What could follow").nth(1)).toHaveAttribute("aria-current", "true");
  expect(await unitOn("h8")).toBe("black");
  await player.press("Step forward");
  await player.press("Undo");
  await player.press("Leave this line");
  expect(await unitOn("h2")).toBe("white");
  expect(await savedTree(player)).toBe(game);

  await steps("The better line").first().click();
  await player.press("Keep as a variation");
  await expect(player.headline).toContainText("Variation: Black");
  expect(await savedTree(player)).toMatch(
    new RegExp(
      `^h1-h2 b6-b8 h2-h8 \\(${shapes.at(-1).from}-${shapes.at(-1).to}( \\S+){5,}\\) b8-h8`,
    ),
  );

  await review.getByRole("slider").click({ position: { x: 2, y: 20 } });
  await expect(player.task).toHaveText("The start of the game.");
  await player.press("Go to the end");
  await player.press("Undo");
  await expect(review).toHaveCount(0);
  await expect(page.locator(".fault")).toHaveCount(0);
});

test("a review shows its progress through all three phases, and a new game ends it", async ({
  player,
  page,
}) => {
  const game = new Game("quick");
  for (let seed = 0; game.history().at(-1)?.phase !== "chess"; seed++)
    game.play(game.search({ nodes: 200, seed }).action);
  await useCores(page, 4);
  // The fourth position never reaches a worker, so the later ones must wait to be shown.
  const fourth = game
    .at(
      game
        .history()
        .slice(0, 3)
        .map(({ action }) => action),
    )
    .link();
  await page.addInitScript((link) => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      if (message?.link !== link || message.method !== "search") post.call(this, message);
    };
  }, fourth);
  await player.open(
    "quick",
    undefined,
    game.history().map(({ action }) => action),
  );
  await player.menu("Review this game");
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", "3");
  await expect(page.locator(".phase-names span")).toHaveText(["Drop", "Build", "Chess"]);
  await player.newGame("Quick", "At this screen");
  await expect(page.locator(".review")).toHaveCount(0);
  await expect.poll(() => page.workers().length).toBe(0);
});

test("the list of moves keeps the current one in view, also when the window shrinks", async ({
  player,
  page,
}) => {
  const game = new Game("standard");
  for (let stone = 0; stone < 100; stone++) game.play(game.legalActions()[0]);
  const actions = game.history().map(({ action }) => action);
  await player.open("standard", undefined, actions);
  await page.getByRole("tab", { name: "Moves" }).click();
  const current = page.locator('.moves [aria-current="true"]');
  await expect(current).toBeInViewport({ ratio: 1 });
  await expect(listed(page, actions[0]).first()).not.toBeInViewport();

  await page.setViewportSize({ width: 1280, height: 620 });
  await expect(current).toBeInViewport({ ratio: 1 });
  await page.keyboard.press("Home");
  await player.press("Step forward");
  await expect(listed(page, actions[0]).first()).toBeInViewport({ ratio: 1 });
});

test("undo in a variation spares the game, and a deleted variation can be restored", async ({
  player,
  page,
}) => {
  await player.open("size=5", board(5, "Ka3 ka5 Re1", "w chess"), ["e1-e2", "resign"]);
  await player.press("Go to the start");
  await player.play("e1-e5");
  await expect(player.headline).toHaveText("Variation: White wins");
  await expect(page.getByRole("dialog", { name: "Result" })).toHaveCount(0);
  await player.doubleClick(player.button("Undo"));
  expect(await savedTree(player)).toBe("e1-e2 resign");
  await player.press("Redo");
  await player.press("Delete variation");
  expect(await savedTree(player)).toBe("e1-e2 resign");
  await player.press("Restore it");
  expect(await savedTree(player)).toBe("e1-e2 (e1-e5) resign");
});

test("the list shows what went into a stack and a split", async ({ player, page }) => {
  const actions = ["c3>c4=D@c4", "g7>g6", "e3=WM@e3+WM@e4"];
  const position = board(9, "Ka1 Wc3 Wc4 Re3 ki9 wg7 wg6", "w combine");
  await player.open("size=9,combine=both,fission=split", position, actions);
  await player.press("Moves and pieces");
  await expect(page.locator(".moves button")).toHaveText([
    /Dabbabah c4/,
    /Pile g6/,
    /Warmachine e3 and Warmachine e4/,
  ]);
  await listed(page, actions[0]).click();
  await expect(page.locator(".moves .inputs")).toHaveText("Dabbabah c4: built from c3 and c4.");
});

test("of thousands of variations a few are listed, and the rest can be reached", async ({
  player,
  page,
}) => {
  const game = new Game("drops=single");
  let record = '[Rules "drops=single"]';
  for (let index = 0; index < 10; index++) {
    const [action, ...others] = game.legalActions();
    record += ` ${action} ${others.map((other) => `(${other})`).join(" ")}`;
    game.play(action);
  }
  await page.goto(player.site);
  await player.paste(record);
  await expect(page.locator(".moves .row")).toHaveCount(5);
  expect(await page.locator(".moves button").count()).toBeLessThan(400);
  await page
    .getByRole("button", { name: /more variations$/ })
    .last()
    .click();
  await expect(page.locator('.variation [aria-current="true"]')).toBeInViewport();
  await expect(player.button("20 earlier variations")).toBeVisible();
});

test("at the limit of actions the computer says why it has stopped", async ({ player, page }) => {
  const game = new Game("drops=single,stones=none");
  let [record, count] = ['[Rules "drops=single,stones=none"] [WhiteSeat "1"] [BlackSeat "1"]', 0];
  for (let seed = 0; count < 50_000; seed++) {
    const drops = game.legalActions().slice(0, -1);
    const [action] = drops.splice((seed * 97) % drops.length, 1);
    const others = drops.slice(0, 50_000 - ++count);
    record += ` ${action} ${others.map((other) => `(${other})`).join(" ")}`;
    count += others.length;
    game.play(action);
  }
  await page.goto(player.site);
  await player.paste(record);
  await expect(page.locator(".requests .urgent")).toContainText("50,000 actions at most", {
    timeout: 60_000,
  });
});
