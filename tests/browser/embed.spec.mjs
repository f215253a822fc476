import { board, expect, expectAccessible, Game, Player, place, serve, test } from "./support.mjs";

/** A page on another origin, in a legacy encoding, with only the script tag. */
const embedded = test.extend({
  host: async ({ page, site }, use) => {
    let body = "";
    const server = await serve((_, response) => {
      response.setHeader("content-type", "text/html; charset=windows-1252");
      response.end(`<!doctype html><title>Host</title><link rel="icon" href="data:,">${body}`);
    });
    await use(async (html, script = `<script src="${site}go-chess.js"></script>`) => {
      body = script + html;
      await page.goto(server.url);
      return (selector) => new Player(page, page.locator(selector));
    });
    server.close();
  },
});

embedded(
  "two boards share an engine and nothing else, and leave the host alone",
  async ({ host, page }) => {
    await page.addInitScript(() => {
      const compile = WebAssembly.compile;
      window.compiled = 0;
      WebAssembly.compile = (bytes) => {
        window.compiled++;
        return compile(bytes);
      };
    });
    const at = await host(
      '<go-chess id="a" rules="quick"></go-chess><go-chess id="b" rules="quick"></go-chess>',
    );
    const url = page.url();
    await at("#a").play("@a9 @b9");
    await at("#b").play("@e8");
    await expect(at("#a").headline).toHaveText("White to play");
    expect((await at("#b").scene()).units).toHaveLength(1);
    expect(
      await page.evaluate(() => [
        compiled,
        document.title,
        localStorage.length,
        sessionStorage.length,
        location.href,
      ]),
    ).toEqual([1, "Host", 0, 0, url]);
    await at("#b").root.getByRole("tab", { name: "Pieces" }).click();
    await expect(at("#b").root.getByRole("tabpanel")).toContainText("Joyce’s");
  },
);

embedded("aggressive CSS changes nothing inside", async ({ host, page }) => {
  const element =
    '<div style="width:800px !important"><go-chess rules="quick" theme="light"></go-chess></div>';
  const picture = async (css) => {
    const at = await host(`<style>body { margin: 0 } ${css}</style>${element}`);
    await at("go-chess").point("a1");
    await page.waitForTimeout(200);
    return page.screenshot({ clip: { x: 12, y: 12, width: 770, height: 500 } });
  };
  const hostile = `html { font-size: 40px } button, canvas, p, h2 { display: none !important }
    * { color: red !important; font: italic 30px/3 serif !important; letter-spacing: 5px; text-align: right; text-transform: uppercase; box-sizing: content-box }`;
  expect((await picture(hostile)).equals(await picture(""))).toBe(true);
});

embedded(
  "a click lands under the pointer after the host has moved the board",
  async ({ host, page }) => {
    const player = (
      await host(
        '<go-chess rules="quick" style="width:700px"></go-chess><div style="height:2000px"></div>',
      )
    )("go-chess");
    const [x, y] = await player.point("e8");
    await page.mouse.move(x, y);
    await page.evaluate(() =>
      document.body.insertAdjacentHTML("afterbegin", '<div style="height:137px"></div>'),
    );
    await page.mouse.click(x, y + 137);
    expect((await player.scene()).units).toMatchObject([{ square: "e8" }]);
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("End");
    expect(await page.evaluate(() => scrollY)).toBe(0);
  },
);

embedded("attributes react to changes, and bad ones are named", async ({ host, page }) => {
  const player = (await host('<go-chess rules="quick"></go-chess>'))("go-chess");
  const set = (name, value) =>
    page
      .locator("go-chess")
      .evaluate((element, pair) => element.setAttribute(...pair), [name, value]);
  await player.play("@a9");
  await set("orientation", "black");
  await set("look", "chess");
  expect(await player.scene()).toMatchObject({
    orientation: "black",
    look: "chess",
    units: [{ square: "a9" }],
  });
  await set("rules", "medium");
  expect(await player.scene()).toMatchObject({ size: 13, units: [] });
  await set("rules", "<b>size</b>=3");
  await expect(page.getByRole("alert")).toContainText("<b>size</b>");
  await set("rules", "size=5");
  await set("position", board(5, "Ka1 ke5 Rb2", "w chess"));
  await expect(player.phase).toHaveText("Chess");
  await set("opponent", "martian");
  await expect(page.getByRole("alert")).toContainText("opponent must be one of");
});

embedded("events report the game, and methods drive it", async ({ host, page }) => {
  const at =
    await host(`<script>log = []; for (const name of ["ready", "action", "change", "end", "error"])
    document.addEventListener("gochess-" + name, ({ detail }) => log.push([name, detail]))</script>
    <go-chess rules="size=5" position="${board(5, "Ka3 ka5 Re1", "w chess")}"></go-chess>`);
  await at("go-chess").play("e1-e5");
  const log = await page.evaluate(() => log);
  expect(log.map(([name]) => name)).toEqual(["ready", "action", "change", "end"]);
  expect(log[1][1]).toMatchObject({ action: "e1-e5", color: "white" });
  expect(Game.fromLink(log[2][1].link).outcome).toEqual(log[3][1]);

  const result = await page.locator("go-chess").evaluate(async (element) => {
    await element.ready;
    element.undo();
    element.play("e1-e2");
    try {
      element.play("e2-e3");
    } catch ({ code }) {
      return [code, element.game.history().length];
    }
  });
  expect(result).toEqual(["not-yours", 1]);

  await page.locator("go-chess").evaluate((element) => element.setAttribute("sound", "loud"));
  const args = { name: "sound", value: "loud", expected: "one-of", choices: ["yes", "no"] };
  await expect
    .poll(() => page.evaluate(() => log.at(-1)))
    .toMatchObject(["error", { code: "bad-attribute", args }]);
});

embedded(
  "a viewer steps, a diagram stands still, and the catalogue lists",
  async ({ host, page }) => {
    const game = new Game("quick");
    for (const action of ["@a9", "@b9", "@a1"]) game.play(action);
    const at = await host(`<go-chess id="v" mode="viewer" step="1" link="${game.link()}"></go-chess>
    <go-chess id="d" mode="diagram" position="5/5/2{BH}2/5/5 w chess" style="width:300px"></go-chess>
    <go-chess id="c" mode="catalogue" rules="quick,cost.N=2W2F" rules-title="Duel" costs-by="Ada"></go-chess>`);
    await at("#v").press("Step forward");
    await at("#v").click("e2");
    expect((await at("#v").scene()).units).toHaveLength(2);
    await expect(page.locator("#d").getByRole("button")).toHaveCount(0);
    expect((await at("#d").scene()).units).toMatchObject([{ code: "BH" }]);
    await expect(page.locator("#c .entry")).toHaveCount(33);
    await expect(page.locator("#c .credit")).toHaveText("Duel. The costs are by Ada.");
    await expect(
      page.locator('#c [data-code="N"]').getByRole("img", { name: "2 wazirs and 2 ferzes" }),
    ).toBeVisible();

    await page
      .locator("#d")
      .evaluate((element) => element.style.setProperty("--gochess-dark-square", "rgb(0, 90, 200)"));
    await expect.poll(() => at("#d").pixel("a1")).toEqual([0, 90, 200]);
  },
);

embedded(
  "the computer plays in an embed, and removal stops it until it is back",
  async ({ host, page }) => {
    await host('<go-chess rules="quick" opponent="computer" side="none" level="1"></go-chess>');
    const element = await page.locator("go-chess").elementHandle();
    const length = () => element.evaluate((element) => element.game?.history().length ?? 0);
    await expect.poll(length).toBeGreaterThan(1);
    await element.evaluate((element) => element.remove());
    await expect.poll(() => page.workers().length).toBe(0);
    await element.evaluate((element) => element.setAttribute("level", "2"));
    const stopped = await length();
    await page.waitForTimeout(1000);
    expect([await length(), page.workers().length]).toEqual([stopped, 0]);
    await element.evaluate((element) => document.body.append(element));
    await expect.poll(length).toBeGreaterThan(stopped);
  },
);

embedded(
  "both snippets of the share dialog work on another site",
  async ({ host, player, page }) => {
    await player.open("quick", undefined, ["@a9", "@b9"]);
    await player.press("Share");
    const snippets = [
      await page.getByLabel("Script snippet").inputValue(),
      await page.getByLabel("Iframe snippet").inputValue(),
    ];
    await host(snippets.join(""), "");
    for (const root of [page, page.frameLocator("iframe")]) {
      await expect(root.locator(".status h2")).toHaveText("White to play");
    }
  },
);

embedded("the snippets keep the computer in its seat", async ({ host, player, page }) => {
  await page.goto(player.site);
  await player.newGame("Quick", "Computer", "Giants");
  await player.play("@a9");
  await player.press("Share");
  const snippet = (sort) => page.getByLabel(`${sort} snippet`).inputValue();
  await host((await snippet("Script")) + (await snippet("Iframe")), "");
  for (const root of [page, page.frameLocator("iframe")])
    await expect(root.locator(".player .name")).toHaveText(["Pebble Giants 1", "You Black"]);
  await host(
    '<go-chess opponent="computer" side="none" level="2 5" computer-style="classic Fighter"></go-chess>',
  );
  await expect(page.locator(".player .name")).toHaveText(["Marble Fighter 5", "Chalk Level 2"]);
});

embedded("the documented content security policy is enough", async ({ host, page, site }) => {
  const policy = `default-src 'none'; img-src data:; script-src ${site} 'wasm-unsafe-eval'; worker-src blob:; require-trusted-types-for 'script'; trusted-types lit-html gochess`;
  const violations = [];
  page.on("console", (message) => message.type() === "error" && violations.push(message.text()));
  const at = await host(
    '<go-chess rules="quick" opponent="computer" level="1"></go-chess>',
    `<meta http-equiv="content-security-policy" content="${policy}"><script src="${site}go-chess.js"></script>`,
  );
  const player = at("go-chess");
  await expect(player.headline).toHaveText("Your turn");
  await player.hover((await player.scene()).units[0].square);
  await expect(player.cue).toContainText("Black");
  expect(violations).toEqual([]);
});

test("every example works", async ({ page, site }) => {
  await page.goto(`${site}examples.html`);
  await expect(page.locator("gochess-board")).toHaveCount(7);
  await expect(page.locator(".entry")).toHaveCount(6);
  await expect(page.locator(".alert.urgent")).toHaveCount(0);
  await expect(page.frameLocator("iframe").locator(".countdown")).toHaveText("56 stones left");
  await new Player(page, page.locator("#game")).play("@e8");
  await expect(page.locator("#log")).toHaveText("black played @e8");
});

embedded(
  "the keyboard plays an embedded board, and does not scroll its host",
  async ({ host, page }) => {
    const at = await host(`<go-chess rules="quick" style="width:700px"></go-chess>
    <go-chess mode="diagram" position="5/5/2{BH}2/5/k4 w chess" style="width:300px"></go-chess><p style="height:3000px">`);
    const player = at("go-chess >> nth=0");
    await expect(player.headline).toHaveText("Black to play");
    // The toolbar's two buttons come before the board.
    for (const key of ["Tab", "Tab", "Tab", "ArrowDown", "ArrowDown", "Space", "End", "ArrowUp"])
      await page.keyboard.press(key);
    await expect(player.root.getByRole("log")).toHaveText("Black dropped a stone on e3.");
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await expect(
      page.getByRole("img", { name: "A board of 5 by 5. White: Bent Hero c3. Black: King a1." }),
    ).toBeVisible();
  },
);

embedded("the attribute aids chooses the help on the board", async ({ host, page }) => {
  const at = await host(
    `<go-chess position="${board(5, "Ka1 Nc3 ke5 rc5", "w chess")}" aids="Hanging, checks"></go-chess>`,
  );
  const [player, element] = [at("go-chess"), page.locator("go-chess")];
  await expect.poll(() => player.marks("hanging")).toEqual(["c3"]);
  await element.evaluate((element) => element.setAttribute("aids", "none"));
  await expect.poll(() => player.marks("hanging")).toEqual([]);
  await element.evaluate((element) => element.setAttribute("aids", "cheats"));
  await expect(page.getByRole("alert").first()).toContainText("aids must be one of attacked");
});

embedded(
  "a visitor reads the rules, starts a game and takes it to the full page",
  async ({ host, page, site }) => {
    const player = (await host(`<go-chess rules="quick" site="${site}"></go-chess>`))("go-chess");
    await player.play("@a9");
    await player.press("How to play");
    const help = page.getByRole("dialog", { name: "How to play" });
    await expect(help).toContainText("Black to play");
    await expect(help).toContainText("The board is 9");
    await expect(help.locator('[data-code="N"]')).toContainText("Knight");
    await page.keyboard.press("Escape");

    await player.press("New game");
    await page
      .getByRole("group", { name: "You play" })
      .getByRole("button", { name: "White" })
      .click();
    await page.getByRole("group", { name: "Level" }).getByRole("button", { name: "1" }).click();
    await player.press("Start");
    await expect(page.locator(".player .name")).toHaveText(["Pebble Level 1", "You White"]);
    await expect(player.headline).toHaveText("Your turn");

    const opened = page.context().waitForEvent("page");
    await page.getByRole("link", { name: "Full page" }).click();
    const full = new Player(await opened);
    await expect(full.root.locator(".player .name")).toHaveText(["Pebble Level 1", "You White"]);
    expect((await full.scene()).units).toEqual((await player.scene()).units);
  },
);

embedded("the author can turn each offer off", async ({ host, page }) => {
  await host(
    '<go-chess rules="quick" opponent="computer" side="black" hide="side, Help full-page pieces"></go-chess>',
  );
  await expect(page.locator(".toolbar > *")).toHaveText(["New game"]);
  await expect(page.getByRole("tab")).toHaveText(["Moves", "Position"]);
  await page.getByRole("button", { name: "New game" }).click();
  await expect(page.getByRole("dialog").getByRole("group")).toHaveAccessibleName("Level");
  await host(
    '<go-chess rules="quick" hide="all"></go-chess><go-chess site="javascript:alert(1)"></go-chess>',
  );
  await expect(page.getByRole("alert").filter({ hasText: "site must be" })).toBeVisible();
  await expect(page.locator("go-chess").first().locator(".toolbar")).toHaveCount(0);
});

embedded("it has a size however it is laid out, and never overflows", async ({ host, page }) => {
  const places = [
    "display:flex;justify-content:center",
    "display:grid;place-items:center",
    "float:left",
    "display:table;margin:auto",
    "display:grid;grid-template-columns:auto auto",
  ];
  const pair =
    '<go-chess rules="quick"></go-chess>|<go-chess mode="diagram" position="5/5/2K2/5/5 w chess"></go-chess>'.split(
      "|",
    );
  await host(
    places
      .flatMap((style) =>
        pair.map((element) => `<div style="clear:both;${style}">${element}</div>`),
      )
      .join(""),
  );
  await expect(page.locator("gochess-board")).toHaveCount(10);
  for (const width of [1100, 360]) {
    await page.setViewportSize({ width, height: 700 });
    for (const shown of await page.locator("gochess-board").all())
      expect((await shown.boundingBox()).width).toBeGreaterThan(300);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  }
});

embedded("a click takes the square under it under any transform", async ({ host, page }) => {
  await page.setViewportSize({ width: 1100, height: 1000 });
  for (const style of [
    "rotate:90deg",
    "transform:scaleX(-.8) skewY(9deg)",
    "transform:perspective(700px) rotateX(35deg) rotate(200deg)",
    "zoom:.7",
  ]) {
    const player = (
      await host(`<go-chess rules="quick" style="width:700px;margin:180px;${style}"></go-chess>`)
    )("go-chess");
    await expect(player.headline).toHaveText("Black to play");
    // A dot on b8, which the browser transforms with the board.
    const at = await player.board.evaluate((board) => {
      const [dot, { x, y }] = [document.createElement("i"), board.geometry.fractionsOf("b8")];
      dot.style.cssText = `position:absolute;left:${100 * x}%;top:${100 * y}%`;
      board.renderRoot.append(dot);
      return dot.getBoundingClientRect();
    });
    await page.mouse.click(at.x, at.y);
    expect((await player.scene()).units, style).toMatchObject([{ square: "b8" }]);
  }
});

embedded("the iframe's page fits its frame", async ({ host, page, site }) => {
  for (const [width, query] of [
    [860, ""],
    [620, "rules=shogi"],
    [340, ""],
    [860, "mode=diagram&caption=Empty"],
    [860, `mode=study&record=${encodeURIComponent(STUDY)}`],
    [340, `mode=puzzle&chapter=3&record=${encodeURIComponent(STUDY)}`],
  ]) {
    await host(
      `<iframe src="${site}embed.html?${query}" width="${width}" height="620" style="border:0"></iframe>`,
      "",
    );
    const frame = page.frameLocator("iframe");
    expect((await frame.locator("gochess-board").boundingBox()).width, query).toBeGreaterThan(300);
    const size = await frame
      .locator("html")
      .evaluate((root) => [root.scrollWidth, root.scrollHeight]);
    expect(size).toEqual([width, 620]);
  }
});

embedded(
  "the small script shows diagrams and replays, and says what it cannot do",
  async ({ host, page, site }) => {
    const small = `<script src="${site}go-chess-viewer.js"></script>`;
    const at = await host(
      `<main><h1>Games</h1><go-chess id="d" mode="diagram" position="8/8/8/8/3N4/8/8/8 w chess" arrows="d4-e6 Rd4b5" marks="Bc2"
      labels="f5:1" reach="D4" crop="b2 f7" caption="<i>A knight</i>" style="width:300px"></go-chess>
    <go-chess id="v" mode="viewer" step="0" record='[Rules "quick"] @a9 {[%csl Ra9] A corner.} @b9 (@c9) @a1'></go-chess>
    <go-chess id="p" mode="viewer" position="4k4/9/4P4/9/9/9/9/9/4K4 b G 1"></go-chess>
    <go-chess id="c" mode="catalogue" pieces="K"></go-chess><go-chess id="g"></go-chess>
    <go-chess id="s" mode="study"></go-chess></main>`,
      `<html lang="en">${small}`,
    );
    await expect(page.locator("#d figcaption")).toHaveText("<i>A knight</i>");
    const { shapes, marks } = await at("#d").scene();
    expect([shapes.length, marks.reach.length]).toEqual([3, 8]);
    expect(await at("#d").board.boundingBox()).toMatchObject({
      width: 300,
      height: expect.closeTo(350, 0),
    });
    await at("#v").press("Step forward");
    await expect(page.locator("#v .told")).toHaveText("Black dropped a stone on a9.A corner.");
    expect((await at("#v").scene()).shapes).toEqual([{ from: "a9", to: "a9", brush: "red" }]);
    await page.locator('#v [data-action="@c9"]').click();
    await expect(page.locator("#v .told")).toContainText("c9");
    await expect(
      page.locator("#p").getByRole("img", { name: "Gold General, 1 in hand" }),
    ).toBeVisible();
    await expect(page.locator("#c .entry")).toContainText("King");
    await expect(page.locator("#g")).toContainText("only shows games");
    await expect(page.locator("#s")).toContainText('For mode="study", load go-chess.js');
    await expectAccessible(page);

    const both = await host(
      '<go-chess rules="quick"></go-chess>',
      `${small}<script src="${site}go-chess.js"></script>`,
    );
    await both("go-chess").play("@a9");
    expect((await both("go-chess").scene()).units).toMatchObject([{ square: "a9" }]);
    await expect(page.getByRole("link", { name: "Full page" })).toHaveCount(0);
  },
);

const STUDY = `[StudyName "<i>Forks</i>"][Annotator "Zoe"][ChapterName "One"][Rules "quick"]
{Begin.} @a9 {$1 A corner. [%csl Ra9]} @b9 (@c9 {Apart.}) *

[StudyName "<i>Forks</i>"][ChapterName "Broken"][Rules "quick"] @a9 @a9 *

[StudyName "<i>Forks</i>"][ChapterName "Mate"][Position "7k/6pp/8/8/8/8/8/K3R3 w - - 0 1"]
{Find it.} e1-e8 {The back rank.} (e1-e7 {Too slow.}) 1-0`;

embedded("a study is read by chapters, and prose points into it", async ({ host, page }) => {
  const at = await host(
    `<html lang="en"><main><h1>Study</h1><go-chess mode="study" record='${STUDY}'></go-chess>
    <p><go-chess-move chapter="1" step="1 @c9">apart</go-chess-move> <go-chess-move chapter="3">1. Re2</go-chess-move></p></main>`,
  );
  const [reader, told] = [at("go-chess"), page.locator(".told")];
  await expect(page.locator(".titles > *")).toHaveText(["<i>Forks</i>", "by Zoe"]);
  await expect(told).toContainText("Begin.");
  await reader.press("Step forward");
  await expect(told).toContainText("A corner.");
  expect((await reader.scene()).shapes).toEqual([{ from: "a9", to: "a9", brush: "red" }]);
  await expectAccessible(page);
  await reader.press("Next chapter");
  await expect(page.getByRole("alert")).toContainText("a9");
  await page.getByLabel("Chapter", { exact: true }).selectOption("3. Mate");
  await expect(told).toContainText("Find it.");
  await page.getByRole("button", { name: "apart", exact: true }).click();
  await expect(told).toContainText("Apart.");
  await page.getByRole("button", { name: "1. Re2" }).click();
  await expect(told).toContainText("e1 to e2");
});

embedded("a puzzle is tried, solved, and gives its answer", async ({ host, page }) => {
  const at = await host(
    `<script>log = []; addEventListener("gochess-puzzle", ({ detail }) => log.push(detail.verdict))</script>
    <go-chess mode="puzzle" chapter="3" record='${STUDY}'></go-chess>`,
  );
  const [solver, said] = [at("go-chess"), page.locator(".puzzle [role=status]")];
  await expect(said).toHaveText("White to play Find it.");
  await solver.play("e1-e8");
  await expect(said).toHaveText("Right. Solved! The back rank.");
  await solver.press("Start again");
  await solver.play("e1-e7");
  await expect(said).toHaveText("Wrong. Try again. Too slow.");
  await solver.press("Show the answer");
  await expect(page.locator(".told")).toContainText("The back rank.");
  expect(await page.evaluate(() => log)).toEqual(["solved", "wrong", "shown"]);
});

embedded("every attribute for a game opens what the page opens", async ({ host, page }) => {
  const usi = "4k4/9/9/9/9/9/9/9/4K4 b G 1 moves G*5h";
  const at = await host(
    `<go-chess id="d" mode="diagram" position="${usi}"></go-chess>
    <go-chess mode="viewer" rules="shogi" position="${usi}"></go-chess>
    <go-chess mode="viewer" record="position startpos moves 7g7f"></go-chess>
    <go-chess mode="viewer" record="1. e4 e5 1-0\n\n[Event 'Next']\n1. d4 0-1"></go-chess>
    <go-chess mode="viewer" record="{Bare.} @k17"></go-chess>`.replaceAll(
      "'Next'",
      "&quot;Next&quot;",
    ),
  );
  await expect(page.locator("gochess-board")).toHaveCount(5);
  expect((await at("#d").scene()).units.map(({ code }) => code)).toContain("KI");
  const lengths = await page
    .locator("[mode=viewer]")
    .evaluateAll((boards) => boards.map(({ game }) => game.history().length));
  expect(lengths).toEqual([1, 1, 2, 1]);
});

embedded(
  "snippets and Full page keep names, comments, variations and the step",
  async ({ host, player, page }) => {
    await page.goto(player.site);
    await player.paste(
      '[White "Zoë"][Rules "quick"] @a9 {One.} @b9 (@c9 {Apart,\n"& <b>".} @a1) @a1',
    );
    await page.locator('[data-action="@c9"]').click();
    await player.press("Share");
    const snippet = (sort) => page.getByLabel(`${sort} snippet`).inputValue();
    await host((await snippet("Script")) + (await snippet("Iframe")), "");
    const opened = page.context().waitForEvent("page");
    await page.getByRole("link", { name: "Full page" }).click();
    for (const root of [page, page.frameLocator("iframe"), await opened]) {
      await expect(root.locator(".player.white .name")).toHaveText("Zoë");
      await expect(root.locator('.moves [aria-current="true"]')).toHaveAttribute(
        "data-action",
        "@c9",
      );
      expect(await root.locator(".moves .comment").allTextContents()).toEqual([
        "One.",
        'Apart,\n"& <b>".',
      ]);
    }
  },
);

embedded.describe("against the computer, a visitor plays through the line-up", () => {
  embedded.use({ pressesContinue: false });

  for (const [rules, width] of [
    ["starter", 320],
    ["draft", 860],
  ]) {
    embedded(`of ${rules}, ${width} px wide`, async ({ host, page }) => {
      const game = new Game(rules);
      while (game.phase === "drop") game.play(game.search({ nodes: 20, seed: 1 }).action);
      const { action, color } = game.history().at(-1);
      game.undo();
      const player = (
        await host(
          `<html lang="en"><main><h1>Play</h1><go-chess link="${game.link()}" opponent="computer"
            level="1" side="${color}" style="width:${width}px"></go-chess></main>`,
        )
      )("go-chess");
      await player.play(action);
      await expect(player.headline).toHaveText("The drops are over");
      await player.press("Continue");

      // The computer may take a piece that the army needs, which stops it.
      const goOn = page.getByRole("button", { name: /^(Ready armies|Begin chess)/ });
      const pass = page
        .locator(".status", { hasText: "Pass to go on" })
        .getByRole("button", { name: /^Pass/ });
      const army = page.getByRole("button", { name: /^Take this army/ });
      await expect(async () => {
        for (const button of [army, goOn, pass])
          if (await button.first().isVisible()) await button.first().click({ timeout: 1000 });
        expect(await player.headline.innerText()).toBe("Chess begins");
      }).toPass({ intervals: [100] });
      await expectAccessible(page);
      await player.press("Continue");

      const { units, size } = await player.scene();
      const own = units.filter((unit) => unit.color === color);
      const depth = ({ square }) =>
        color === "white" ? place(square)[1] : size - 1 - place(square)[1];
      expect(own.filter(({ code }) => code !== "P").length).toBeGreaterThan(2);
      expect(Math.max(...own.map(depth))).toBeLessThan(3);
      expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
    });
  }
});
