// `node scripts/plot.mjs FIGURE TITLE [LABEL=]REPORT... > plot.svg` draws one share from reports of
// the lab, with a bar and its interval for each trial.

import { readFileSync } from "node:fs";
import init, { Playtest } from "../dist/engine.js";
import { fail } from "./lib/process.mjs";

await init();

const [LEFT, SCALE, TOP, ROW] = [170, 340, 40, 26];

const [key, title, ...sources] = process.argv.slice(2);
if (!title || sources.length === 0) fail("Usage: plot.mjs FIGURE TITLE [LABEL=]REPORT...");

const rows = sources.flatMap((source) => {
  const [, label, file = ""] = /^(?:(.*)=)?(.*)$/.exec(source) ?? [];
  const { sweep, trials } = Playtest.fromReport(readFileSync(file)).report();
  return trials.map(({ figures }, index) => {
    const figure = figures.find((one) => one.key === key && one.isShare);
    const { value, interval } = figure?.estimate ?? fail(`${file} has no share “${key}”.`);
    const [low, high] = interval ?? [value, value];
    return { label: label ?? sweep?.labels[index] ?? file, value, low, high };
  });
});

const full = Math.max(0.1, Math.ceil(10 * Math.max(...rows.map(({ high }) => high))) / 10);
const x = (/** @type {number} */ share) => (LEFT + (SCALE * share) / full).toFixed(1);
const escaped = (/** @type {string} */ text) =>
  text.replace(/[<&]/g, (c) => `&#${c.charCodeAt(0)};`);
const bars = rows.map(({ label, value, low, high }, index) => {
  const y = TOP + index * ROW;
  return `<text x="${LEFT - 8}" y="${y + 13}" text-anchor="end">${escaped(label)}</text>
<path d="M${LEFT} ${y + 9}H${x(value)}" stroke="#7fb796" stroke-width="18"/>
<path d="M${x(low)} ${y + 4}v10m0 -5H${x(high)}m0 -5v10" stroke="#2a241c"/>
<text x="${Number(x(high)) + 6}" y="${y + 13}">${(100 * value).toFixed(1)}%</text>`;
});
const [width, height] = [LEFT + SCALE + 60, TOP + rows.length * ROW + 6];
console.log(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" font-family="sans-serif" font-size="13" fill="#2a241c">
<title>${escaped(title)}</title>
<rect width="100%" height="100%" rx="6" fill="#fbf8f0"/>
<text x="14" y="24" font-weight="bold">${escaped(title)}</text>
${bars.join("\n")}
</svg>`);
