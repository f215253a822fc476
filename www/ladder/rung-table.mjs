// The ladder: a rung for each of the computer's levels. It is JavaScript so that `npm run match
// rungs`, which measures the ratings, can read it too.

/**
 * @typedef {object} Rung
 * @property {number} level
 * @property {"classic" | "fighter" | "builder" | "cavalry" | "giants"} style
 * @property {"starter" | "draft"} preset
 * @property {string} options those that its rules add to the preset
 * @property {string[]} newPieces the codes of the pieces that no rung below it has
 * @property {number} rating in its own style, and under its own rules
 */

/** Of each level from 1 up, in the classic style, as measured in Starter. */
export const LEVEL_RATINGS = [400, 650, 1300, 1400, 1750, 2150, 2550, 3200];

const CHALK = "max.G=1,max.E=1";
const SLATE = `${CHALK},max.WM=1,max.H=1,max.S=1`;
const FLINT = `${SLATE},max.HP=1,max.JG=1`;
const MARBLE = `${FLINT},max.AB=1,max.C=1`;
// Beside Draft's costs, the chart's would make the Minister and the Bent Hero bargains.
const JADE = "max.M=1,cost.M=4W2F,max.O=1";
const DIAMOND = `${JADE},max.BS=1,max.BH=1,cost.BH=5W`;

/** @type {readonly [Rung, ...Rung[]]} */
// biome-ignore format: a table
export const RUNGS = [
  { level: 1, rating: 400,  style: "classic", preset: "starter", options: "",      newPieces: [] },
  { level: 2, rating: 700,  style: "fighter", preset: "starter", options: CHALK,   newPieces: ["G", "E"] },
  { level: 3, rating: 1000, style: "builder", preset: "starter", options: SLATE,   newPieces: ["WM", "H", "S"] },
  { level: 4, rating: 1350, style: "cavalry", preset: "starter", options: FLINT,   newPieces: ["HP", "JG"] },
  { level: 5, rating: 1750, style: "fighter", preset: "starter", options: MARBLE,  newPieces: ["AB", "C"] },
  { level: 6, rating: 2100, style: "giants",  preset: "draft",   options: "",      newPieces: ["LW"] },
  { level: 7, rating: 2450, style: "cavalry", preset: "draft",   options: JADE,    newPieces: ["M", "O"] },
  { level: 8, rating: 3200, style: "classic", preset: "draft",   options: DIAMOND, newPieces: ["BS", "BH"] },
];
