// The package's entry, built into dist/engine.js. Its types are in api.d.ts.

export * from "./engine/index.ts";
export { default } from "./engine/index.ts";
export { boardSvg, chartMarkdown, chartSvg } from "./picture/localized.ts";
