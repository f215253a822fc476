// Inventing a piece, and meeting it wherever a built-in one can be met.

import { describePiece } from "../../dist/engine.js";
import { newGame } from "./navigation.mjs";
import { board, expect, expectAccessible, Game, PHONE, Player, serve, test } from "./support.mjs";

const NIGHTRIDER = "piece.NR=NN,name.NR=Nightrider,cost.NR=1W2F";
const MARKUP = "<img src onerror>\"'&🐫駱駝";
const WIDE = "W".repeat(30);

const field = (page, name) => page.locator("dialog").getByLabel(name, { exact: true });
const betza = (page) => field(page, "Move, in Betza notation");
const square = (page, to) => page.locator(`.leaps [data-to="${to}"]`);
const rulesText = (page) => field(page, "Rules text");
const trial = (page) => new Player(page, page.locator("dialog"));
const picture = (canvas) => canvas.evaluate((element) => element.toDataURL());
const overflowOf = (locator) => locator.evaluate((one) => one.scrollWidth - one.clientWidth);

async function openDesigner(player, rules) {
  await player.page.goto(player.site);
  await player.press("New game");
  await player.press("Design your own rules…");
  if (rules) await rulesText(player.page).fill(rules);
}

test("a piece is drawn on the grid, tried among blockers, priced and played", async ({
  player,
  page,
}) => {
  await openDesigner(player);
  await player.press("New piece");
  await expect(player.button("Add the piece")).toBeDisabled();
  await player.doubleClick(square(page, "1,2"));
  await expect(betza(page)).toHaveValue("N");
  await player.press("Slide or repeat");
  await square(page, "1,2").click();
  await expect(betza(page)).toHaveValue("NN");
  await expect(page.locator('.leaps [aria-pressed="true"]')).toHaveCount(8);

  const tried = trial(page);
  await expect.poll(() => tried.marks("capture")).toEqual(["f3"]);
  expect(await tried.marks("move")).toContain("g9");
  await player.press("Friend");
  await tried.click("f7");
  await expect.poll(() => tried.marks("move")).not.toContain("g9");
  await tried.drag("e5", "e3");
  await expect.poll(() => tried.marks("capture")).toEqual(["a5", "g7"]);

  await field(page, "Name").fill("Night owl");
  await expect(field(page, "Code")).toHaveValue("NO");
  const { wazirs, ferzes } = describePiece("NN").cost;
  await field(page, "Wazirs").fill("13");
  await expect(player.button("Add the piece")).toBeDisabled();
  await player.press("Use that cost");
  await expect(field(page, "Wazirs")).toHaveValue(String(wazirs));
  await expectAccessible(page);
  await player.press("Add the piece");

  await player.press("Quick");
  await expect(player.button("Quick")).toHaveAttribute("aria-pressed", "true");
  await field(page, "Name for these rules").fill("Owls");
  await player.press("Keep");
  await page.reload();
  await newGame(player, "Owls");
  const owl = `piece.NO=NN,name.NO=Night owl,cost.NO=${wazirs}W${ferzes}F`;
  expect((await player.game()).rules).toBe(new Game(`quick,${owl}`).rules);
  await player.menu("Rules of this game");
  await expect(page.locator("dialog")).toContainText("Night owl (NO), in Betza NN");
});

test("the form refuses by letter and place, takes keys, and loses nothing", async ({
  player,
  page,
}) => {
  await openDesigner(player);
  await player.press("New piece");
  await betza(page).fill("WxF");
  await expect(page.locator("#meaning mark")).toHaveText("x");
  await expect(page.locator("#meaning")).toContainText("2");
  await expect(player.button("Add the piece")).toBeDisabled();

  await field(page, "Start from a built-in piece").selectOption("Hero");
  await expect(betza(page)).toHaveValue("[W?D][D?W]");
  await player.press("Cannon");
  await expect(field(page, "Name")).toHaveValue("Cannon");
  await expect.poll(() => trial(page).marks("capture")).toEqual(["a5"]);
  await player.press("One square");
  await square(page, "0,1").focus();
  for (const key of ["ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(square(page, "1,1")).toHaveAccessibleName("1 forward, 1 right: moves and captures");
  await expect(betza(page)).toHaveValue(/frF.*cpR/);
  await page.keyboard.press("ControlOrMeta+Z");
  await expect(betza(page)).toHaveValue("mRcpR");

  await field(page, "Code").fill("q");
  await expect(page.locator("footer").getByRole("alert")).toContainText("Q");
  await field(page, "Code").fill("");
  await field(page, "Name").fill("Gun,size=5");
  await expect(page.locator("footer").getByRole("alert")).toContainText("comma");
  await field(page, "Name").fill("Gun");
  await page.keyboard.press("Escape");
  await expect(page.locator("#title")).toHaveText("Rule designer");
  await openDesigner(player);
  await player.press("New piece");
  await expect(field(page, "Name")).toHaveValue("Gun");
  await player.press("Cancel");
  await player.press("New piece");
  await expect(betza(page)).toHaveValue("");
});

test("a piece keeps its cap and prerequisites under a new code, and twelve are the most", async ({
  player,
  page,
}) => {
  await openDesigner(player, `${NIGHTRIDER},piece.CA=C,cost.CA=2W`);
  await field(page, "Nightrider: at most").fill("2");
  await field(page, "The piece that it needs").selectOption("Nightrider");
  await player.press("Add");
  await player.press("Change Nightrider");
  await field(page, "Code").fill("CA");
  await expect(player.button("Save the piece")).toBeDisabled();
  await field(page, "Code").fill("X");
  await player.press("Save the piece");
  const renamed = `${NIGHTRIDER.replaceAll("NR", "X")},max.X=2,needs.Q=X,piece.CA=C,cost.CA=2W`;
  await expect(rulesText(page)).toHaveValue(new Game(renamed).rules);
  await player.press("Remove Nightrider");
  await expect(rulesText(page)).toHaveValue(new Game("piece.CA=C,cost.CA=2W").rules);
  await player.press("Undo the last change");
  await expect(rulesText(page)).toHaveValue(new Game(renamed).rules);

  const dozen = [..."ABCDEFGHIJKL"].map((letter) => `piece.X${letter}=C,cost.X${letter}=2W`);
  await rulesText(page).fill(dozen.join());
  await expect(player.button("New piece")).toBeDisabled();
  await expect(page.locator("dialog")).toContainText(/12.*Remove one to make room/);
});

test("an own piece is built, announced, hinted at, promoted to and moved by the computer", async ({
  player,
  page,
}) => {
  const rules = `size=7,${NIGHTRIDER}`;
  await player.open(rules, board(7, "Ka1 Wc2 Fc3 Fd3 kg7", "w combine"));
  await player.play("c2+c3+d3=NR@c2");
  await expect(page.getByRole("log")).toContainText("White built the Nightrider on c2.");
  // Another browser, which has only the link.
  const link = `${player.site}#${(await player.game()).link()}`;
  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await page.goto(link);
  await player.hover("c2");
  await expect(player.cue).toHaveText("White Nightrider");
  expect(await player.marks("reach")).toContain("e6");
  await player.press("Moves and pieces");
  await page.getByRole("tab", { name: "Position" }).click();
  await expect(page.locator(".troops").first()).toContainText("Nightrider c2");

  await player.open(`${rules},promotion=any`, board(7, "Ka1 Pb6 kg4", "w chess"));
  await player.click("b6", "b7");
  await page.locator('.promotions [data-code="NR"]').click();
  await player.expectActions("b6-b7=NR");

  await player.open(rules, board(7, "Ka1 {NR}b1 qd5 kg6", "w chess"));
  await player.press("Hint");
  await expect(page.locator(".alert.hint")).toContainText(
    "moved the Nightrider from b1 to d5, taking the Queen",
  );
  await player.menu("Position editor");
  await player.press("Nightrider");
  await player.click("c1");
  await expect(page.getByLabel("Position text")).toHaveValue(/K\{NR\}\{NR\}4 w/);
  await page.reload();
  await page.getByLabel("Rules").selectOption("Quick");
  await expect(page.getByLabel("Position text")).not.toHaveValue(/NR/);
  await player.press("Undo");
  await player.press("Black");
  await page.getByLabel("Level").selectOption("Diamond, level 8");
  await player.press("Play the computer");
  await player.play("g6-g7");
  await expect(page.getByRole("log")).toContainText("White moved the Nightrider");
});

test("the lab keeps two pieces of one code apart", async ({ player, page }) => {
  const cheap = (betza, name) => `quick,piece.X=${betza},name.X=${name},cost.X=1W1F`;
  await page.goto(`${player.site}#lab`);
  await page.getByRole("spinbutton", { name: "Games" }).fill("1");
  await page.getByLabel("Compare", { exact: true }).selectOption("Other rules");
  for (const [group, rules] of [
    ["Rules", cheap("QN", "Tiger")],
    ["Compare with", cheap("QC", MARKUP)],
  ]) {
    await page.getByRole("group", { name: group, exact: true }).getByText("Edit…").click();
    await rulesText(page).fill(rules);
    await player.press("Use these rules");
  }
  await player.press("Start");
  await expect(page.locator("dl > div", { hasText: "Tiger" }).locator("dd").last()).toContainText(
    "none",
  );
  await expect(page.locator("dt", { hasText: MARKUP })).toHaveCount(1);
  await expect(page.locator(".played")).toContainText("Tiger");
});

test("embedded boards give one code to different pieces, which face their own way", async ({
  page,
  site,
}) => {
  const rules = (betza, name) => `size=5,piece.X=${betza},name.X=${name},cost.X=2W`;
  const position = board(5, "Ka1 Xc3 ke5", "w chess");
  const lance = new Game(rules("fR", "Lance"), position);
  const server = await serve((_, response) => {
    response.setHeader("content-type", "text/html");
    response.end(`<!doctype html><link rel="icon" href="data:,"><script src="${site}go-chess.js"></script>
      <style>go-chess { width: 300px; float: left }</style>
      <go-chess id="camel" mode="diagram" rules="${rules("C", "Camel")}" position="${position}"></go-chess>
      <go-chess id="lance" mode="diagram" link="${lance.link()}"></go-chess>
      <go-chess id="flipped" mode="diagram" orientation="black" link="${lance.link()}"></go-chess>
      <go-chess id="game" rules="${rules("Z", "Zebra")}" position="${position.replace("2X2/5/K4", "5/5/K3X")}"></go-chess>
      <go-chess id="list" mode="catalogue" pieces="X" rules="${rules("mRcpRNN", "Gunner")}"></go-chess>`);
  });
  await page.goto(server.url);
  const at = (id) => new Player(page, page.locator(`#${id}`));
  await expect(at("camel").board).toHaveAccessibleName(/Camel c3/);
  await expect(at("lance").board).toHaveAccessibleName(/Lance c3/);
  const middle = (id) =>
    at(id).board.evaluate(async (board) => {
      await new Promise(requestAnimationFrame);
      const { cell, margin } = board.geometry;
      const context = board.shadowRoot.querySelector("canvas").getContext("2d");
      return context.getImageData(margin + 2 * cell, margin + 2 * cell, cell, cell).data.join();
    });
  const pictures = [await middle("camel"), await middle("lance"), await middle("flipped")];
  expect(new Set(pictures).size).toBe(3);

  await at("game").play("e1-c4");
  await expect(at("game").root.getByRole("log")).toContainText("moved the Zebra from e1 to c4");
  const list = page.locator("#list");
  await expect(list.locator(".title")).toContainText("Gunner");
  for (const mark of ["screen", "move-only", "capture-only", "rides", "jump"])
    await expect(list.locator(`.entry .diagram .${mark}`)).toHaveAttribute("d", /^M/);
  await expect(list.locator(".legend")).toContainText("a piece to hop over");
  server.close();
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, colorScheme: "dark" });

  test("the form works by touch, and any name stays text within the screen", async ({
    player,
    page,
  }) => {
    await openDesigner(player, `size=7,piece.X=Z,name.X=${WIDE},cost.X=1W1F,needs.Q=X`);
    await player.press("New piece");
    await square(page, "1,3").tap();
    await expect(betza(page)).toHaveValue("C");
    await trial(page).tap("d8");
    await expect.poll(() => trial(page).marks("capture")).toEqual(["d8"]);
    await field(page, "Name").fill(MARKUP);
    const code = await field(page, "Code").inputValue();
    expect(await overflowOf(page.locator("dialog .body"))).toBe(0);
    await expectAccessible(page);
    await player.press("Add the piece");
    await expect(page.locator(`dialog .entry[data-code="${code}"]`)).toContainText(MARKUP);
    expect(await overflowOf(page.locator("dialog .body"))).toBe(0);
    const figures = page.locator("dialog .entry .figure");
    expect(await picture(figures.first())).not.toBe(await picture(figures.last()));

    const rules = await rulesText(page).inputValue();
    await player.press("Close");
    await player.open(rules, board(7, `Ka1 Wc2 Fc3 {${code}}a4 kg7`, "w combine"));
    await player.tap("c2", "c3");
    await expect(player.card("X")).toContainText(WIDE);
    await player.card("X").tap();
    for (const part of [".scroller", "html"])
      expect(await overflowOf(page.locator(part)), part).toBe(0);
    await player.click("c3");
    await player.press("Moves and pieces");
    await page.getByRole("tab", { name: "Position" }).click();
    await expect(page.locator(".troops").first()).toContainText(MARKUP);
    expect(await overflowOf(page.locator(".scroller"))).toBe(0);
    await page.getByRole("tab", { name: "Pieces" }).click();
    await expect(page.locator('.entry[data-code="X"]')).toContainText(WIDE);
    expect(await overflowOf(page.locator(".scroller"))).toBe(0);
    await expect(page.locator("img")).toHaveCount(0);
  });
});
