// `npm run check-package`: installs the tarball, and the last commit by its git URL, each into an
// empty folder outside the checkout and with `-g`, and uses them as a stranger would.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromiumOptions } from "./lib/browser.mjs";
import { root } from "./lib/process.mjs";
import { ensureBrowsers, setUp } from "./lib/setup.mjs";

const PROGRAM = `import init, { Game, catalogue } from "gochess";
async function main() {
  await init();
  const game = new Game("quick");
  const { placed } = game.play("@e8");
  return [game.turn, placed[0]?.code, game.legalActions().length, catalogue().length].join(" ");
}
`;
const EXPECTED = "black F 81 37";

const FILES = {
  "package.json": '{ "private": true, "type": "module" }',
  "node.mjs": `${PROGRAM}console.log(await main());`,
  "page.ts": `${PROGRAM}main().then((text) => { document.title = text; });
// @ts-expect-error Without real types this would pass.
export const turn: (game: Game) => number = (game) => game.turn;`,
  "index.html": '<!doctype html><script type="module" src="/page.ts"></script>',
};

/**
 * @param {string} cwd
 * @param {string} command
 */
function shell(cwd, command) {
  const { status, stdout, stderr } = spawnSync(command, { cwd, shell: true, encoding: "utf8" });
  assert.equal(status, 0, `${command}\n${stdout}${stderr}`);
  return stdout.trim();
}

/**
 * Starts a server, opens the address that it prints, and waits for something on the page.
 * @param {string} cwd
 * @param {string} command
 * @param {(page: import("@playwright/test").Page) => Promise<unknown>} check
 */
async function visit(cwd, command, check) {
  const { chromium } = await import("@playwright/test");
  const env = { ...process.env, NO_COLOR: "1" };
  const server = spawn(command, {
    cwd,
    env,
    shell: true,
    detached: true,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const browser = await chromium.launch(chromiumOptions());
  try {
    let url;
    while (!url) {
      const [printed] = await once(server.stdout, "data", { signal: AbortSignal.timeout(60_000) });
      url = /http:\/\/127\.0\.0\.1:\d+/.exec(String(printed))?.[0];
    }
    const page = await browser.newPage();
    await page.goto(url);
    await check(page);
  } finally {
    await browser.close();
    if (server.pid) process.kill(process.platform === "win32" ? server.pid : -server.pid);
  }
}

/**
 * @param {string} folder
 * @param {string} source
 */
async function checkInstall(folder, source) {
  const { devDependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  mkdirSync(folder);
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(folder, name), text);
  shell(
    folder,
    `npm install "${source}" "vite@${devDependencies.vite}" "typescript@${devDependencies.typescript}"`,
  );

  assert.equal(shell(folder, "node node.mjs"), EXPECTED);
  shell(folder, "npx tsc --noEmit --strict --module nodenext --target es2022 page.ts");
  await visit(folder, "npx gochess --port 0", async (page) => {
    await page
      .getByRole("button", { name: /^Play(?! a friend)/ })
      .first()
      .click();
    await page.getByRole("heading", { name: "Your turn" }).waitFor();
  });
  shell(folder, "npx vite build");
  for (const command of ["vite", "vite preview"]) {
    await visit(folder, `npx ${command} --host 127.0.0.1`, (page) =>
      page.waitForFunction((title) => document.title === title, EXPECTED),
    );
  }
  shell(folder, `npm install -g --prefix global "${source}"`);
  const command = join(folder, "global", process.platform === "win32" ? "" : "bin", "gochess");
  shell(folder, `"${command}" render --chart --pieces K --out chart.png`);
  assert.equal(readFileSync(join(folder, "chart.png"), "latin1").slice(1, 4), "PNG");
  console.log(`ok: ${source}`);
}

setUp();
ensureBrowsers();
const scratch = mkdtempSync(join(tmpdir(), "gochess-"));
try {
  shell(root, `npm pack --pack-destination "${scratch}"`);
  await checkInstall(join(scratch, "tarball"), join(scratch, readdirSync(scratch)[0] ?? ""));
  await checkInstall(join(scratch, "git"), `git+${pathToFileURL(root).href.replace(/\/$/, "")}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
