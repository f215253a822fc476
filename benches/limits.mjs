// How closely a search keeps to its time, the engine's memory, and the size of the downloads.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { root } from "../scripts/lib/process.mjs";
import { BIG_POSITIONS, engine, memoryBytes, report } from "./engine.mjs";

/** Positions from every stage of one quickly played game of each preset. */
function sampleGames() {
  const games = BIG_POSITIONS.map(([rules, position]) => new engine.Game(rules, position));
  for (const { name } of engine.presets()) {
    const game = new engine.Game(name);
    for (let action = 0; action < 900 && !game.outcome; action++) {
      const { phase } = game;
      game.play(game.search({ nodes: 300, seed: action }).action);
      if (!game.outcome && (game.phase !== phase || action % 100 === 20)) games.push(game.clone());
    }
  }
  return games;
}

export function timeAndMemory() {
  const games = sampleGames();
  for (const ms of [10, 50, 500]) {
    const times = games.map((game) => {
      const start = performance.now();
      game.search({ ms });
      return performance.now() - start;
    });
    const [worst, allowed] = [Math.max(...times), ms + ms / 10 + 20];
    const figure = `${worst.toFixed(1)} ms, the worst of ${games.length} positions`;
    report(`search({ ms: ${ms} })`, figure, [`${allowed} ms`, worst <= allowed]);
  }
  // A search this long takes the largest table that there is.
  games[0]?.search({ ms: 3000 });
  const megabytes = memoryBytes() / 1e6;
  report("wasm memory at its peak", `${megabytes.toFixed(1)} MB`, ["64 MB", megabytes < 64]);
}

/** Twelve own pieces that have as many ways to move as a piece may. */
function heavyRules() {
  const move = "[K?aR][K?aB][D?aR][A?aB][D?aB][A?aR]NNCCZZDDAAHHGGpQgQ";
  const codes = Array.from({ length: 12 }, (_, index) => `X${String.fromCharCode(65 + index)}`);
  return codes.map((code) => `piece.${code}=${move},cost.${code}=1W1F`).join(",");
}

/** The longest call of `think`, over a game with the heaviest pieces and over the presets' games. */
export function steps() {
  const heavy = new engine.Game(`${heavyRules()},combine-turns=20`);
  const heavyGames = [];
  for (let action = 0; action < 180 && !heavy.outcome; action++) {
    heavy.play(heavy.search({ nodes: 100, seed: action }).action);
    if (!heavy.outcome && action % 10 === 5 && action > 110) heavyGames.push(heavy.clone());
  }
  for (const [name, games] of Object.entries({
    presets: sampleGames(),
    "heavy pieces": heavyGames,
  })) {
    let longest = 0;
    for (const game of games) {
      const thinker = new engine.Engine();
      thinker.start(game, { ms: 600 });
      for (let start = performance.now(); thinker.think(); start = performance.now())
        longest = Math.max(longest, performance.now() - start);
      thinker.free();
    }
    report(`the longest step, ${name}`, `${longest.toFixed(0)} ms`, ["250 ms", longest <= 250]);
  }
}

export function network() {
  for (const name of ["draft", "tournament", "full"]) {
    const game = new engine.Game(name);
    const { size } = game.state();
    game.search({ ms: 200 });
    const simulations = game.search({ ms: 500 }).nodes / (2 * size * size);
    report(
      `simulations in 0.5 s, ${size}x${size}`,
      `${simulations}`,
      size === 9 ? ["500", simulations >= 500] : undefined,
    );
  }
}

export function sizes() {
  /** @param {string} file */
  const kilobytes = (file) => gzipSync(readFileSync(join(root, file)), { level: 9 }).length / 1000;
  report("the wasm, gzipped", `${kilobytes("build/wasm/gochess_bg.wasm").toFixed(0)} KB`);
  for (const [file, most] of Object.entries({
    "dist/go-chess.js": 700,
    "dist/go-chess-viewer.js": 350,
  })) {
    if (!existsSync(join(root, file))) continue;
    const size = kilobytes(file);
    report(`${file}, gzipped`, `${size.toFixed(0)} KB`, [`${most} KB`, size < most]);
  }
}
