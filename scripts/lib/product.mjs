// The steps of the build, in order. Each is skipped while what it made is up to date.

import { cpSync } from "node:fs";
import { join } from "node:path";
import { root } from "./process.mjs";
import { setUp } from "./setup.mjs";
import { siteUrl } from "./site-url.mjs";
import { makeIfStale } from "./stamp.mjs";
import { buildWasm, EMBED, FULL, VIEWER } from "./wasm.mjs";

/** It imports npm packages, which a fresh clone has only once it is set up. */
const bundler = () => import("./bundle.mjs");

const SOURCES = ["www", "index.html", "scripts/lib", "package-lock.json", "Cargo.lock"];
const INPUTS = [...SOURCES, FULL.folder];

/** What the commands need. */
export async function buildEngine() {
  setUp();
  await buildWasm(FULL);
  const { bundleEngine } = await bundler();
  await makeIfStale("dist/engine.js", INPUTS, bundleEngine);
}

/** The engine, and the files that the site offers beside itself. */
async function buildAllButSite() {
  await buildEngine();
  await buildWasm(EMBED);
  await buildWasm(VIEWER);
  const { bundleEmbed, bundleSingleFile, bundleViewer } = await bundler();
  await makeIfStale("dist/go-chess.js", [...SOURCES, EMBED.folder], bundleEmbed);
  await makeIfStale("dist/go-chess-viewer.js", [...SOURCES, VIEWER.folder], bundleViewer);
  await makeIfStale("dist/gochess.html", INPUTS, bundleSingleFile);
}

/** What it takes to play. A site that is being served is never emptied. */
export async function buildSite({ isServed = false } = {}) {
  setUp();
  await buildWasm(FULL);
  const { bundleServedSite, bundleSite, COMPANIONS } = await bundler();
  const bundle = isServed ? bundleServedSite : bundleSite;
  const companions = COMPANIONS.map((file) => `dist/${file}`);
  await makeIfStale("dist/site/index.html", [...INPUTS, ...companions], bundle, siteUrl());
  cpSync(join(root, "dist/site/notices.txt"), join(root, "dist/notices.txt"));
}

/** All of dist/. The site comes last, as its service worker lists the other files. */
export async function buildProduct({ isServed = false } = {}) {
  await buildAllButSite();
  await buildSite({ isServed });
}
