// `gochess render`: the page's pictures, without a browser.

import { extname } from "node:path";
import init from "../dist/engine.js";
import * as pictures from "../dist/pictures.js";
import { fail, readFlags, SWITCH, TEXT, wholeNumber } from "./command.mjs";
import { checkWritable, writeFile } from "./files.mjs";
import { openInput } from "./input.mjs";
import { readRules } from "./orthodox.mjs";
import { rasterizer } from "./rasterizer.mjs";

const USAGE = `Usage: gochess render INPUT --out FILE [options]
       gochess render --chart --out FILE [--rules R] [--pieces "K H BH"] [--title T] [--costs-by NAME]

INPUT is a link, a record, a position or a FEN; or a file with one, or SGF; or - for stdin.
FILE ends in .svg, .png or .gif; a chart's in .svg, .png or .md.
  --rules R          the rules for a position, an SGF file or the chart
  --step N           the position after N actions, or a GIF's last; the end if left out
  --from N           a GIF's first position; the start if left out
  --delay MS         how long a GIF shows each; 600 if left out
  --width PX         760 for SVG, 1200 for PNG and 640 for GIF if left out
  --orientation S    the side at the bottom: white or black
  --look L           go, chess or auto
  --coordinates no   leaves them out
  --highlight "c3"   squares to mark in place of the last turn, or none
  --lang L           the picture's own words in de, en, es, fr, ja, ko, pt, ru or zh
  --font FILE        a further font, for a script that DejaVu Sans lacks

These take the place of what the game has drawn:
  --arrows "e2e4 Rd1d8"   --marks "e4 Bd5"   --labels "e4:A d5:12"
  --reach d4              --crop a1-h8       --caption "White to play"`;

const NUMBERS = { step: TEXT, from: TEXT, delay: TEXT, width: TEXT };
const VIEW = { orientation: TEXT, look: TEXT, coordinates: TEXT, highlight: TEXT };
const DRAWN = { arrows: TEXT, marks: TEXT, labels: TEXT, reach: TEXT, crop: TEXT, caption: TEXT };
const FLAGS = {
  ...NUMBERS,
  ...VIEW,
  ...DRAWN,
  out: TEXT,
  rules: TEXT,
  pieces: TEXT,
  lang: TEXT,
  title: TEXT,
  "costs-by": TEXT,
  chart: SWITCH,
  font: /** @type {const} */ ({ type: "string", multiple: true }),
};

/** @param {string[]} args */
export async function render(args) {
  const { values, positionals } = readFlags(USAGE, {
    args,
    options: FLAGS,
    allowPositionals: true,
  });
  const { out = fail(`Name the file to write with --out.\n\n${USAGE}`), chart, font = [] } = values;
  const ending = extname(out).toLowerCase();
  const endings = [".svg", ".png", chart ? ".md" : ".gif"];
  if (!endings.includes(ending))
    fail(`--out must end in one of ${endings.join(" ")}, not “${out}”.`);
  if (positionals.length !== (chart ? 0 : 1))
    fail(`Name one game, in quotes if it has spaces, or --chart.\n\n${USAGE}`);
  const { coordinates = "yes" } = values;
  if (!/^(yes|no)$/i.test(coordinates))
    fail(`--coordinates must be yes or no, not “${coordinates}”.`);
  const [step, from, delay, width] = /** @type {const} */ (["step", "from", "delay", "width"]).map(
    (name) => wholeNumber(`--${name}`, values[name], 0, 1e6),
  );
  const rules = values.rules && readRules(values.rules).rules;
  // The pictures check each word.
  const options = /** @type {Parameters<typeof pictures.gifOf>[1]} */ ({
    ...values,
    ...{ step, from, delay, width, rules },
    coordinates: coordinates.toLowerCase() === "yes",
  });

  checkWritable(out);
  await init();
  pictures.useLang(values.lang);
  const png = async (/** @type {string} */ svg) => pictures.pngOf((await rasterizer(font))(svg));
  if (chart) {
    const text = (ending === ".md" ? pictures.chartMarkdown : pictures.chartSvg)(
      rules,
      values.pieces,
      { title: values.title, costsBy: values["costs-by"], lang: values.lang },
    );
    return writeFile(out, ending === ".png" ? await png(text) : text);
  }
  const subject = await openInput(positionals[0] ?? "", (file) =>
    pictures.openSubject(file, rules),
  );
  if (ending === ".gif") {
    if (typeof subject === "string") fail("A GIF needs a game: give a link or a record.");
    const rasterize = pictures.throughSvg(await rasterizer(font));
    return writeFile(out, await pictures.gifOf(subject, options, rasterize, report));
  }
  const still = pictures.readStill(subject, options);
  if (ending === ".svg") return writeFile(out, pictures.smallSvg(still, width));
  writeFile(out, await png(pictures.svgOf(still, width ?? pictures.PNG_WIDTH)));
}

/** @type {(done: number, frames: number) => void} */
function report(done, frames) {
  if (!process.stderr.isTTY) return;
  const bar = "#".repeat(Math.round((30 * done) / frames)).padEnd(30, "-");
  process.stderr.write(`\r${bar} ${done}/${frames}${done === frames ? "\n" : ""}`);
}
