import { board, expect, place, test } from "./support.mjs";

/** A player who has only keys, and hears what the live regions say. */
const typist = test.extend({
  pressesContinue: false,
  keys: async ({ page, player }, use) => {
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    const spoken = player.board.locator("[aria-live]");
    const goTo = async (square) => {
      const [from, to] = [place((await spoken.textContent()).split(",")[0]), place(square)];
      const along = (axis, less, more) =>
        Array(Math.abs(to[axis] - from[axis])).fill(to[axis] < from[axis] ? less : more);
      await press(...along(0, "ArrowLeft", "ArrowRight"), ...along(1, "ArrowDown", "ArrowUp"));
    };
    await use({
      press,
      spoken,
      goTo,
      announced: page.getByRole("log").locator("p").last(),
      held: page.locator(".held"),
      async enter(...squares) {
        for (const square of squares) await goTo(square).then(() => press("Enter"));
      },
      async type(...actions) {
        for (const action of actions) await page.keyboard.type(action).then(() => press("Enter"));
      },
      async tabTo(target, key = "Tab") {
        for (let tabs = 0; tabs < 40; tabs++) {
          if (await target.evaluate((element) => element.matches(":focus"))) return;
          await press(key);
        }
        throw new Error(`Tab never reaches ${target}`);
      },
      async activate(target) {
        await this.tabTo(target);
        await press("Enter");
      },
    });
  },
});

typist(
  "a whole quick game is played by keyboard, and announced",
  async ({ player, page, keys }) => {
    await player.openBoard();
    await keys.activate(player.button("New game"));
    await keys.activate(page.locator("dialog").getByRole("button", { name: /^Quick/ }));
    await keys.activate(player.button("Start"));
    await expect(player.button("New game")).toBeFocused();

    await keys.press("b");
    await expect(keys.spoken).toHaveText("e5, empty, for a Black Ferz");
    await keys.enter("a9", "b9", "a1", "b1");
    await expect(keys.announced).toHaveText("White dropped a stone on b1.");
    await keys.press("/");
    const rest = (edge, next) => [
      ...[..."cdefghi"].map((file) => file + edge),
      ...[..."bcdefgh"].map((file) => file + next),
    ];
    const [black, white] = [rest(9, 8), rest(1, 2)];
    while (black.length > 0) await keys.type(...black.splice(0, 2), ...white.splice(0, 2));
    await expect(keys.announced).toContainText("building begins");
    await keys.press("Shift+Tab", "Enter");
    await expect(player.board).toBeFocused();

    await keys.enter("a1", "b1");
    await expect(keys.held).toHaveText("Selected: a1 and b1. Builds: 1, King.");
    await keys.press("1", "n");
    await expect(keys.spoken).toContainText("a1, White Ferz, selected, can be placed here");
    await keys.press("Enter");
    await expect(keys.announced).toHaveText("White built the King on a1. Used: a1 and b1.");
    await keys.press("/");
    await keys.type("A9 + B9 = k@a9");
    await keys.press("Escape");
    await keys.enter("c1", "c2", "d2", "d1");
    await keys.activate(player.card("R"));
    await keys.press("b", "Enter", "/");
    await keys.type("c9+d9=D@d9", "e1+f1+e2+f2=R@e2", "pass");
    await keys.press("Escape", "p");
    await expect(keys.announced).toHaveText("White passed. Chess begins.");
    await expect(player.button("Continue")).toBeFocused();
    await keys.press("Enter");

    await keys.enter("e2", "e8", "d9");
    await expect(keys.held).toHaveText("Selected: d9. Moves to b9, d7 and f9.");
    await keys.enter("d7", "d1", "d7");
    await expect(keys.announced).toHaveText(
      "White moved the Rook from d1 to d7, taking the Dabbabah.",
    );
    await keys.enter("a9", "b9", "d7", "d9");
    await expect(keys.announced).toContainText("White wins. Checkmate.");
    await keys.activate(player.button("Rematch"));
    await expect(page.locator(".countdown")).toHaveText("32 stones left");
    await expect(player.board).toBeFocused();
  },
);

typist(
  "a typed action that is refused says why, and stays in its box",
  async ({ player, page, keys }) => {
    await player.open("quick", undefined, ["@a9"]);
    await keys.press("/");
    await keys.type("a9");
    await expect(player.notice).toContainText("a9");
    await expect(page.getByLabel("Type an action")).toHaveValue("a9");
    await page.getByLabel("Type an action").fill(" Ｂ９ ");
    await keys.press("Enter");
    await keys.type("Resign");
    await expect(page.getByRole("dialog", { name: "Question" })).toBeFocused();
    await keys.press("Escape");
    await player.expectActions("@a9 @b9");
  },
);

typist(
  "the cursor jumps, follows a flipped board, and promotes",
  async ({ player, page, keys }) => {
    await player.open("size=8", board(8, "Ka1 Pe7 {ZG}b1 Nc1 kh6", "w chess"));
    await keys.press("b", "Shift+ArrowUp");
    await expect(keys.spoken).toHaveText("e7, White Pawn");
    await keys.press("Enter", "f", "ArrowDown");
    await expect(keys.spoken).toHaveText("e8, empty, can move here");
    await keys.press("Space");
    await expect(keys.held).toHaveText("1, Zigzag General. 2, Knight.");
    await keys.press("2");
    await player.expectActions("e7-e8=N");
    await expect(player.board).toBeFocused();

    await keys.press("l");
    await expect(page.getByRole("tabpanel", { name: "Position" })).toBeFocused();
    await expect(page.locator(".troops li")).toHaveText([
      "King a1",
      "Zigzag General b1",
      "Knight c1, e8",
      "King h6",
    ]);
    await keys.press("u");
    await expect(keys.announced).toHaveText("1 action taken back.");
    await keys.press("?");
    await expect(page.getByRole("dialog", { name: "Keyboard" })).toContainText("Type an action");
  },
);

typist(
  "after a click on the board, the arrow keys step through the game",
  async ({ player, page, keys }) => {
    await player.openBoard();
    await keys.press("b");
    await player.click("k17", "k16");
    await keys.press("ArrowLeft");
    expect((await player.scene()).units).toHaveLength(1);
    await expect(keys.spoken).toBeEmpty();
    await player.press("Menu");
    await keys.press("Escape");
    await expect(page.locator("#menu")).toBeHidden();
  },
);

typist("the editor's board takes the keyboard too", async ({ player, page, keys }) => {
  await player.open("size=5", board(5, "Ka1 ke5", "w chess"));
  await player.menu("Position editor");
  await keys.activate(player.button("Rook"));
  await keys.tabTo(player.board, "Shift+Tab");
  await keys.enter("b2");
  await expect(page.getByLabel("Position text")).toHaveValue(/^4k\/5\/5\/1R3\/K4 /);
});
