// What `gochess render` takes from the page's code, built into dist/pictures.js.

export { gifOf, PNG_WIDTH, pngOf } from "./encode.ts";
export { openSubject } from "./index.ts";
export { chartMarkdown, chartSvg, useLang } from "./localized.ts";
export { throughSvg } from "./pixels.ts";
export { readStill } from "./still.ts";
export { smallSvg, svgOf } from "./svg.ts";
