import { setUp } from "./setup.mjs";
import { buildViewerWasm, buildWasm } from "./wasm.mjs";

/** It imports npm packages, which a fresh clone has only once it is set up. */
const bundler = () => import("./bundle.mjs");

/** Sets up whatever is missing, and writes dist/. */
export async function buildProduct({ engineOnly = false } = {}) {
  setUp();
  await buildWasm();
  const bundle = await bundler();
  await bundle.bundleEngine();
  if (engineOnly) return;
  await buildCompanions();
  await bundle.bundleSite();
}

/** The two embed scripts and the single file, which the site offers. The engine is built first. */
export async function buildCompanions() {
  await buildViewerWasm();
  const bundle = await bundler();
  await bundle.bundleEmbeds();
  await bundle.bundleSingleFile();
}

/** Only what it takes to play: the site, without its companions. */
export async function buildFirstLook() {
  setUp();
  await buildWasm({ isFirstLook: true });
  console.error("Bundling the page...");
  await (await bundler()).bundleSite();
}
