// The package's entry, built into dist/engine.js.

export {
  catalogue,
  default,
  describePiece,
  describeRules,
  describeSgf,
  diagramReach,
  Engine,
  fitRules,
  Game,
  identify,
  Outline,
  Playtest,
  presets,
  previewPiece,
  readDiagram,
  writeBetza,
  writeDiagram,
} from "./engine/index.ts";
export { boardSvg, chartMarkdown, chartSvg } from "./picture/index.ts";
