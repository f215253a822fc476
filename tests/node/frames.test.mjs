import assert from "node:assert/strict";
import { test } from "node:test";
import { rasterizer } from "../../bin/rasterizer.mjs";
import { Game } from "../../dist/engine.js";
import { load } from "./page.mjs";

const { FramePainter, gifOf, layoutFor, stillsOf, svgOf, throughSvg } = await load(
  "picture/encode.ts",
  "picture/frames.ts",
  "picture/pixels.ts",
  "picture/still.ts",
  "picture/svg.ts",
);
const rasterize = await rasterizer([]);

test("a GIF's frame shows what the position's own picture shows", () => {
  for (const [record, options] of [
    ["@c18 @c17 {[%cal Rc18e16][%label c17:1]} @c2", { crop: "b14-g19" }],
    ["1. e4 f6 2. Qh5+ {[%reach h5]} g6", { orientation: "black", caption: "Check" }],
    ["4k4/9/4p4/4P4/9/9/9/9/4K4 b G 1 moves 5d5c 5a4a G*4b", {}],
  ]) {
    const stills = [...stillsOf(Game.open(record), options, 0)];
    const layout = layoutFor(stills, 200);
    const painter = new FramePainter(layout, throughSvg(rasterize));
    const { width, height } = layout;
    const frame = { width, height, data: new Uint8Array(4 * width * height) };
    for (const still of stills) {
      painter.paint(frame, still);
      const { data } = rasterize(svgOf(still, width));
      const unlike = data.filter((value, at) => Math.abs(value - frame.data[at]) > 24);
      assert.equal(data.length, frame.data.length);
      assert.equal(unlike.length, 0, record);
    }
  }
});

test("a longer GIF turns no more SVG into pixels", async () => {
  const game = Game.open("1. Nf3 Nf6 2. Nc3 Nc6 3. Nd4 Nd5 4. Nb3 Nb6");
  const countTo = async (step) => {
    let count = 0;
    const counting = (svg) => {
      count++;
      return rasterize(svg);
    };
    await gifOf(game, { step, width: 100 }, throughSvg(counting), () => {});
    return count;
  };
  assert.equal(await countTo(8), await countTo(1));
});
