import { setUp } from "./setup.mjs";
import { buildWasm } from "./wasm.mjs";

/** Sets up whatever is missing, and writes dist/. */
export async function buildProduct({ engineOnly = false } = {}) {
  setUp();
  buildWasm();
  // This imports npm packages, which a fresh clone has only now.
  const bundle = await import("./bundle.mjs");
  await bundle.bundleEngine();
  if (engineOnly) return;
  await bundle.bundleEmbed();
  await bundle.bundleSingleFile();
  await bundle.bundleSite();
}
