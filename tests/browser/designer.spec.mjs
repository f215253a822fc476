import { describeRules } from "../../dist/engine.js";
import { pseudoLocalize } from "../../www/text/pseudo.ts";
import { newGame, openNewGame } from "./navigation.mjs";
import { board, expect, test, useFont } from "./support.mjs";

const option = (page, key) => page.locator(`.option[data-key="${key}"]`);
const choose = (page, key, value) =>
  option(page, key).getByRole("button", { name: value, exact: true }).click();

async function enter(field, text) {
  await field.fill(text);
  await field.blur();
}

async function openDesigner(player) {
  await player.openBoard();
  await openNewGame(player);
  await player.press("Standard");
  await player.press("Design your own rules…");
}

test("the designer has every option of the engine, and its rules are played", async ({
  player,
  page,
}) => {
  await openDesigner(player);
  const keys = await page
    .locator(".option")
    .evaluateAll((rows) => rows.map((row) => row.dataset.key));
  expect(keys.sort()).toEqual(
    describeRules()
      .options.map(({ key }) => key)
      .sort(),
  );
  await expect(page.locator("dialog")).toContainText("our reconstruction");

  await player.press("Medium");
  await enter(page.getByRole("spinbutton", { name: "Board size" }), "11");
  await choose(page, "fission", "split");
  await choose(page, "fission", "spill");
  await choose(page, "stones", "none");
  await enter(page.getByLabel("King: wazirs"), "2");
  await enter(page.getByLabel("Rook: at most").nth(1), "3");
  await page.getByLabel("Pawn: banned").check();
  await player.press("Use these rules");
  await player.press("Start");
  expect((await player.game()).rules).toBe(
    "size=11,stones=none,fission=spill+split,quiet-turns=75,cost.K=2W1F,max.R=3,max.P=0",
  );

  await player.menu("Rules of this game");
  const dialog = page.locator("dialog");
  for (const rule of [
    "The board is 11 by 11.",
    "The King costs 2 wazirs and 1 ferz.",
    "The Pawn is banned.",
    "The Rook is limited to 3",
  ]) {
    await expect(dialog).toContainText(rule);
  }
  await expect(dialog).not.toContainText("promotes");
});

test("conflicts and bad values are explained in place", async ({ player, page }) => {
  await openDesigner(player);
  await choose(page, "catalyst", "yes");
  await choose(page, "combine", "stacking");
  for (const key of ["catalyst", "combine"]) {
    await expect(option(page, key).getByRole("alert")).toContainText(
      /catalyst=yes.*combine=stacking/,
    );
  }
  await expect(player.button("Use these rules")).toBeDisabled();
  await choose(page, "combine", "both");
  await expect(player.button("Use these rules")).toBeEnabled();

  await enter(page.getByRole("spinbutton", { name: "Board size" }), "40");
  await expect(option(page, "size").getByRole("alert")).toContainText("5 to 19");
  await enter(page.getByLabel("Queen: wazirs"), "11");
  await expect(page.locator(".chart").getByRole("alert")).toContainText("2 to 12 stones");
  await expect(page.getByLabel("Rules text")).toHaveValue("combine=both,catalyst=yes");
});

test("an empty field for a cap shows the cap that holds", async ({ player, page }) => {
  await openDesigner(player);
  const cap = page.getByLabel("Queen: at most");
  await expect(cap).toHaveAttribute("placeholder", "any");
  await enter(page.getByRole("spinbutton", { name: "Cap", exact: true }), "1");
  await expect(cap).toHaveAttribute("placeholder", "1");
});

test.describe("on the smallest phone, in a longer language", () => {
  test.use({ viewport: { width: 320, height: 568 }, locale: "en-XA" });

  /** The parts of the dialog whose text runs over, or whose words are broken to fit. */
  const cutIn = (page) =>
    page.locator("dialog").evaluate((dialog) => {
      const runsOver = (part) => part.scrollWidth > part.clientWidth + 1;
      const isSqueezed = (name) => name.clientHeight > 60;
      return [
        ...[...dialog.querySelectorAll(".body, footer, p, th, button")].filter(runsOver),
        ...[...dialog.querySelectorAll(".chart th")].filter(isSqueezed),
      ].map((part) => part.textContent.trim().slice(0, 40));
    });

  test("the designer and the form for a piece cut no text", async ({ player, page }) => {
    await useFont(page, "wide");
    await player.open("draft,piece.X=NN[W-F]mRcpR,cost.X=2W,needs.Q=R");
    await player.press(pseudoLocalize("New game"));
    await player.press(pseudoLocalize("Design your own rules…"));
    await expect(page.locator(".chart")).toBeAttached();
    expect(await cutIn(page)).toEqual([]);
    await page.locator("dialog .entry .edit").click();
    await expect(page.locator(".unshown")).toBeAttached();
    expect(await cutIn(page)).toEqual([]);
  });
});

test("a named rule set is kept, as text, until it is forgotten", async ({ player, page }) => {
  const name = "<img src=x> duel";
  await openDesigner(player);
  await choose(page, "atoms", "capture");
  await page.getByLabel("Name for these rules").fill(name);
  await player.press("Keep");
  await page.reload();
  await newGame(player, name);
  expect((await player.game()).rules).toBe("atoms=capture");

  await openDesigner(player);
  await player.press(`Forget ${name}`);
  await expect(player.button(name)).toHaveCount(0);
});

test("rules that are used outlast another card and Escape, with their title and author", async ({
  player,
  page,
}) => {
  await openDesigner(player);
  await page.getByLabel("Rules text").fill("size=7,piece.NR=NN,cost.NR=2W");
  await player.press("Use these rules");
  await player.press("Standard");
  await page.keyboard.press("Escape");
  await player.press("New game");
  await page.getByRole("button", { name: /^Custom rules 1/ }).click();
  await player.press("Design your own rules…");
  await page.getByLabel("Name for these rules").fill("Riders");
  await page.getByLabel("Costs by").fill("<i>Ada");
  await player.press("Use these rules");
  await expect(page.getByRole("button", { name: /^Custom rules/ })).toHaveCount(0);
  await player.press("Start");
  await page.getByRole("tab", { name: "Pieces" }).click();
  await expect(page.locator(".credit")).toHaveText("Riders. The costs are by <i>Ada.");
});

test("the editor places any unit, is judged live, and plays on", async ({ player, page }) => {
  await player.open("quick,atoms=passive");
  await player.menu("Position editor");
  const [text, alert] = [
    page.getByLabel("Position text"),
    page.locator(".editor").getByRole("alert"),
  ];
  await player.press("Chess");
  await player.press("White");
  await expect(alert).toContainText("White has no king");
  await player.click("a1", "c1");
  await expect(alert).toContainText("two kings");
  expect(await player.marks("checker")).toEqual(["a1", "c1"]);
  await expect(player.button("Play from here")).toBeDisabled();

  await player.click("c1");
  await player.press("Bent Hero");
  await player.click("d4", "h2");
  await player.drag("d4", "d5");
  await player.press("Erase");
  await player.click("h2");
  await player.press("Black pieces");
  await player.press("Pile");
  await page.getByLabel("ferzes").selectOption("3 ferzes");
  await player.click("g7");
  await player.press("King");
  await player.click("i9");
  const position = board(9, "Ka1 {BH}d5 {2w3f}g7 ki9", "w chess");
  await expect(text).toHaveValue(position);

  await player.press("Play from here");
  expect((await player.game()).position()).toBe(position);
  await player.play("d5-e7");
  await player.expectActions("d5-e7");
});

test("the editor takes pasted text, says what is wrong with it, and keeps its castling", async ({
  player,
  page,
}) => {
  await page.goto(player.site);
  await player.menu("Position editor");
  const text = page.getByLabel("Position text");
  await text.fill("k4/5/6/5/K4 w chess");
  await expect(page.locator(".editor").getByRole("alert")).toContainText("Rank 3 has 6 squares");
  await text.fill("r3k2r/8/8/8/8/8/4P3/R3K2R w KQkq - 0 1");
  await expect(page.locator(".editor").getByRole("status")).toHaveText(
    "This position can be played.",
  );
  await player.press("Play from here");
  await player.play("e1-g1");
  await player.expectActions("e1-g1");
});

test("a cost is typed half by half, and a typo stays to be mended", async ({ player, page }) => {
  await openDesigner(player);
  await page.getByLabel("Rook: wazirs").nth(1).focus();
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.type("1");
  await page.keyboard.press("Tab");
  await page.keyboard.type("2");
  const text = page.getByLabel("Rules text");
  await expect(text).toHaveValue("cost.R=1W2F");

  await enter(text, "size=9, stonez=20, max.Q=1");
  await expect(page.locator("footer").getByRole("alert")).toContainText("stonez");
  await expect(text).toHaveValue("size=9, stonez=20, max.Q=1");
  await expect(player.button("Use these rules")).toBeDisabled();
  await player.press("Undo the last change");
  await expect(text).toHaveValue("cost.R=1W2F");
});

test("the designer's draft outlasts Escape and a reload, until it is discarded", async ({
  player,
  page,
}) => {
  await openDesigner(player);
  await choose(page, "atoms", "capture");
  await page.keyboard.press("Escape");
  await openDesigner(player);
  await expect(page.getByLabel("Rules text")).toHaveValue("atoms=capture");
  await player.press("Discard them");
  await expect(page.getByLabel("Rules text")).toHaveValue("");
});

test("the editor's board outlasts a reload, and clearing and resizing can be undone", async ({
  player,
  page,
}) => {
  const position = board(9, "Ka1 Wc3 ki9", "w chess");
  const text = page.getByLabel("Position text");
  await player.open("quick");
  await player.menu("Position editor");
  await text.fill(position);
  await expect(page.locator(".editor").getByRole("status")).toContainText("so 1 will leave");
  await expect(player.button("Zigzag General")).toHaveText("Zigzag General");
  await page.getByLabel("Board size").selectOption("5×5");
  await expect(page.locator(".editor").getByRole("alert")).toContainText("Black has no king");
  await player.press("Clear the board");
  await page.reload();
  await expect(text).toHaveValue("5/5/5/5/5 w chess");
  await player.press("Undo");
  await page.keyboard.press("ControlOrMeta+Z");
  await expect(text).toHaveValue(position);

  await page.getByLabel("Level").selectOption("Granite, level 6");
  await player.press("Play the computer");
  await expect(page.locator(".player b")).toHaveText(["Granite", "You"]);
  await page.goBack();
  await expect(text).toHaveValue(position);
});

test("prerequisites are added and removed, and a circle of them is refused", async ({
  player,
  page,
}) => {
  const add = async (piece, need) => {
    await page.getByLabel("The piece that needs another").selectOption(piece);
    await page.getByLabel("The piece that it needs").selectOption(need);
    await page.getByRole("button", { name: "Add", exact: true }).click();
  };
  await openDesigner(player);
  await player.press("Standard");
  await add("Queen", "Rook");
  await add("Queen", "Bishop");
  await add("Rook", "Queen");
  await expect(page.locator("dialog")).toContainText("none of these could be built first");
  await expect(player.button("Use these rules")).toBeDisabled();
  await player.press("Rook: do without the Queen");
  await expect(page.getByLabel("Rules text")).toHaveValue("needs.Q=B+R");
});

test("a card says which of its prerequisites is missing", async ({ player, page }) => {
  await player.open("size=9,needs.Q=R+B", board(9, "Ka1 Rc2 Oc3 ki9", "w combine"));
  await player.click("c2", "c3");
  await expect(page.locator(".workshop .locked")).toContainText(/Needs Rook\s+Missing: Bishop/);
});
