// The figures behind the lessons on strategy. docs/strategy.md explains each experiment.

import { whiteLead } from "./drops.mjs";
import { engine, random, report } from "./engine.mjs";

/** @import { Color, SearchOptions, Unit } from "../www/engine/index.ts" */
/** @import { Game, Random } from "./engine.mjs" */
/** @typedef {(game: Game, rng: Random) => SearchOptions} Habit What limits a side's next action. */
/** @typedef {{ stones: string, lead: number, armies: Unit[], points: number }} Sample */
/** @typedef {{ pieces: string[], pawns: number, kingFile?: number }} Army */

const NODES = 1000;
const SELF_PLAY_GAMES = 120;
/** In the two games of a pair, the side under test is White and then Black. */
const PAIRS = { drops: 25, building: 40, pawns: 40, king: 50, duel: 25 };
const PRESETS = ["starter", "draft"];
/** @type {Color[]} */
const COLORS = ["white", "black"];

/** @param {number[]} values */
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/**
 * The mean, with its 95% interval.
 * @param {number[]} values
 * @param {string} unit
 */
function estimate(values, unit) {
  const middle = mean(values);
  const variance = mean(values.map((value) => (value - middle) ** 2));
  const error = 1.96 * Math.sqrt(variance / (values.length - 1));
  return `${middle.toFixed(1)} ± ${error.toFixed(1)} ${unit} (n = ${values.length})`;
}

/**
 * One value for each pair of games, so that the advantage of a colour cancels out.
 * @param {number} pairs
 * @param {(color: Color, rng: Random, pair: number) => number} play
 */
function inPairs(pairs, play) {
  const both = (/** @type {number} */ pair) => COLORS.map((side) => play(side, random(pair), pair));
  return Array.from({ length: pairs }, (_, pair) => mean(both(pair)));
}

/**
 * Plays the phase that the game is in to its end. One side may have a habit.
 * @param {Game} game
 * @param {Random} rng
 * @param {Color} [color]
 * @param {Habit} [habit]
 */
function playPhase(game, rng, color, habit) {
  const { phase } = game;
  while (game.phase === phase && !game.outcome) {
    const limits = { ...variedStart(game, rng), ...(game.turn === color && habit?.(game, rng)) };
    game.play(game.search({ nodes: NODES, seed: rng.below(1e9), ...limits }).action);
  }
}

/**
 * Plays a game out, frees it, and gives a side's points from 0 to 100.
 * @param {Game} game
 * @param {Random} rng
 * @param {Color} color
 */
function pointsOf(game, rng, color) {
  while (!game.outcome) playPhase(game, rng);
  const { winner } = game.outcome;
  game.free();
  return winner ? 100 * Number(winner === color) : 50;
}

// The drops.

/**
 * A legal drop. `file` and `rank` count from the nearer edge, which is 1.
 * @typedef {{ action: string, file: number, rank: number, isHome: boolean, beside: string[] }} Drop
 */

/** @param {string} square */
const coordinates = (square) => ({ x: square.charCodeAt(0) - 96, y: Number(square.slice(1)) });

/**
 * @param {string} first
 * @param {string} second
 */
function areBeside(first, second) {
  const [a, b] = [coordinates(first), coordinates(second)];
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y) === 1;
}

/** @param {Game} game */
function ownStones(game) {
  const { units, turn } = game.state();
  return units.filter(({ color }) => color === turn).map(({ square }) => square);
}

/**
 * The legal drops that pass a test.
 * @param {Game} game
 * @param {(drop: Drop) => boolean} test
 */
function dropsWhere(game, test) {
  const { size, home } = game.state();
  const own = ownStones(game);
  const fromEdge = (/** @type {number} */ line) => Math.min(line, size + 1 - line);
  return game.legalActions().filter((action) => {
    if (action === "pass") return false;
    const square = action.slice(1);
    const { x, y } = coordinates(square);
    const beside = own.filter((stone) => areBeside(stone, square));
    const rank = fromEdge(y);
    return test({ action, file: fromEdge(x), rank, isHome: rank <= home, beside });
  });
}

/** @type {(actions: string[]) => SearchOptions} */
const among = (actions) => (actions.length > 0 ? { actions } : {});

/** @type {(actions: string[], rng: Random) => SearchOptions} */
const anyOf = (actions, rng) => among([rng.pick(actions) ?? []].flat());

/**
 * Each side's first stone is a random one near the middle, so that the games differ.
 * @type {Habit}
 */
function variedStart(game, rng) {
  if (game.phase !== "drop" || game.outcome || ownStones(game).length > 0) return {};
  const nearMiddle = dropsWhere(game, ({ file, isHome }) => file >= 3 && !isHome);
  return anyOf(nearMiddle, rng);
}

/** @type {(test: (drop: Drop) => boolean) => Habit} */
const opensWhere = (test) => (game, rng) =>
  game.history().length < 4 ? anyOf(dropsWhere(game, test), rng) : {};

/** @type {(test: (drop: Drop) => boolean) => Habit} */
const dropsOnly = (test) => (game) =>
  ownStones(game).length > 0 ? among(dropsWhere(game, test)) : {};

/** @type {Habit} */
function neverConnects(game, rng) {
  const own = ownStones(game);
  /** @param {string[]} stones */
  const areOneGroup = (stones) => {
    const group = new Set(stones.slice(0, 1));
    for (const member of group)
      for (const stone of own) if (areBeside(stone, member)) group.add(stone);
    return stones.every((stone) => group.has(stone));
  };
  return dropsOnly(({ beside }) => areOneGroup(beside))(game, rng);
}

/**
 * The drops after which the mover's stones and nearer points lead by most.
 * @type {Habit}
 */
function counts(game) {
  const mover = game.turn;
  const actions = dropsWhere(game, () => true);
  const leads = actions.map((action) => {
    game.play(action);
    const { units, territory } = game.state();
    game.undo();
    return [...units, ...territory].reduce((sum, { color }) => sum + (color === mover ? 1 : -1), 0);
  });
  return among(actions.filter((_, index) => leads[index] === Math.max(...leads)));
}

/** @type {(habit: Habit) => Habit} */
const atTheEnd = (habit) => (game, rng) => {
  const { options } = engine.describeRules(game.rules);
  const stones = Number(options.find(({ key }) => key === "stones")?.value);
  const dropped = game.history().filter(({ kind }) => kind === "drop").length;
  return stones - dropped <= 6 ? habit(game, rng) : {};
};

/** @type {Record<string, Habit>} */
const DROP_HABITS = {
  "opens in the centre": opensWhere(({ file, rank }) => file >= 4 && rank >= 4),
  "opens on 3-3 points": opensWhere(({ file, rank }) => file === 3 && rank === 3),
  "opens on the sides": opensWhere(({ file, isHome }) => file <= 2 && !isHome),
  "opens at home": opensWhere(({ isHome }) => isHome),
  "never connects": neverConnects,
  "drops only wazirs": dropsOnly(({ beside }) => beside.length > 0),
  "drops only ferzes": dropsOnly(({ beside }) => beside.length === 0),
  "only counts": counts,
  "counts for the last three": atTheEnd(counts),
  "passes the last three": atTheEnd(() => ({ actions: ["pass"] })),
};

/** @param {string} rules */
function dropHabits(rules) {
  for (const [name, habit] of Object.entries(DROP_HABITS)) {
    const leads = inPairs(PAIRS.drops, (color, rng) => {
      const game = new engine.Game(rules);
      playPhase(game, rng, color, habit);
      const lead = whiteLead(game);
      game.free();
      return color === "white" ? lead : -lead;
    });
    report(`${rules}: ${name}`, estimate(leads, "stones"));
  }
}

// Self-play, and building from its stones.

/**
 * Whole games: the position and White's lead after the drops, the line-up, and White's points.
 * @param {string} rules
 * @returns {Sample[]}
 */
function selfPlay(rules) {
  return Array.from({ length: SELF_PLAY_GAMES }, (_, number) => {
    const game = new engine.Game(rules);
    const rng = random(number);
    playPhase(game, rng);
    const drops = { stones: game.position(), lead: whiteLead(game) };
    playPhase(game, rng);
    const armies = game.state().units;
    return { ...drops, armies, points: pointsOf(game, rng, "white") };
  });
}

/**
 * @param {string} rules
 * @param {Sample[]} samples
 */
function describeGames(rules, samples) {
  for (const { from, to } of [
    { from: 1, to: 4 },
    { from: 5, to: 10 },
    { from: 11, to: 99 },
  ]) {
    const points = samples
      .filter(({ lead }) => Math.abs(lead) >= from && Math.abs(lead) <= to)
      .map(({ lead, points }) => (lead > 0 ? points : 100 - points));
    if (points.length > 1) report(`${rules}: leads by ${from} to ${to}`, estimate(points, "%"));
  }
  /** @type {(units: Unit[], code: string) => number} */
  const count = (units, code) => units.filter((unit) => unit.code === code).length;
  for (const code of ["W", "F"]) {
    const marks = samples.map(({ stones }) => count(engine.readDiagram(stones).units, code) / 2);
    report(`${rules}: stones marked ${code}`, estimate(marks, "a side"));
  }
  for (const { code, name } of engine.catalogue(rules)) {
    const built = samples.map(({ armies }) => count(armies, code));
    if (mean(built) > 0)
      report(
        `${rules}: ${name}`,
        estimate(
          built.map((n) => 100 * n),
          "in 100",
        ),
      );
  }
}

/**
 * How the planner's score changes for each of three White stones with one mark that is taken away.
 * @param {string} rules
 * @param {Sample[]} samples
 */
function worthOfMarks(rules, samples) {
  /** @param {string} position */
  const scoreOf = (position) => {
    const game = new engine.Game(rules, position);
    const [plan] = game.plans({ nodes: NODES, seed: 1, lines: 1 });
    game.free();
    return plan?.score ?? 0;
  };
  for (const mark of ["W", "F"]) {
    const changes = samples.map(({ stones }, number) => {
      const rng = random(number);
      const diagram = engine.readDiagram(stones);
      const marked = diagram.units.filter(({ color, code }) => color === "white" && code === mark);
      const lost = [1, 2, 3].flatMap(() => marked.splice(rng.below(marked.length), 1));
      const units = diagram.units.filter((unit) => !lost.includes(unit));
      return (scoreOf(stones) - scoreOf(engine.writeDiagram({ ...diagram, units }))) / lost.length;
    });
    report(`${rules}: a stone marked ${mark}`, estimate(changes, "of score"));
  }
}

/** @type {Habit} */
function kingAnywhere(game, rng) {
  const ways = game.outlook(game.turn, []).pieces.find(({ code }) => code === "K")?.ways ?? [];
  return anyOf(
    ways.map(({ action }) => action),
    rng,
  );
}

/**
 * @param {string} rules
 * @param {Sample[]} samples
 */
function buildingHabits(rules, samples) {
  const kinds = engine.catalogue(rules).filter(({ buildable, code }) => buildable && code !== "K");
  /** @type {Record<string, (kind: (typeof kinds)[number]) => boolean>} */
  const tests =
    rules === "starter"
      ? {
          "builds no Queen": ({ code }) => code !== "Q",
          "builds no Rook": ({ code }) => code !== "R",
          "builds no Bishop": ({ code }) => code !== "B",
          "builds no Knight": ({ code }) => code !== "N",
        }
      : {
          "builds only from five or fewer": ({ wazirs, ferzes }) => wazirs + ferzes <= 5,
          "builds only from six or more": ({ wazirs, ferzes }) => wazirs + ferzes >= 6,
        };
  /** @type {Record<string, Habit>} */
  const habits = { "builds its king anywhere": kingAnywhere };
  for (const [name, test] of Object.entries(tests))
    habits[name] = () => ({ builds: kinds.filter(test).map(({ code }) => code) });
  for (const [name, habit] of Object.entries(habits)) {
    const points = inPairs(PAIRS.building, (color, rng, pair) => {
      const game = new engine.Game(rules, samples[pair]?.stones);
      playPhase(game, rng, color, habit);
      return pointsOf(game, rng, color);
    });
    report(`${rules}: ${name}`, estimate(points, "%"));
  }
}

// Chess between chosen armies.

/**
 * The units of an army before the line-up. Its pieces get random files, and so may its king.
 * @param {Army} army
 * @param {Color} color
 * @param {number} size
 * @param {Random} rng
 * @returns {Unit[]}
 */
function unitsOf({ pieces, pawns, kingFile }, color, size, rng) {
  const files = [..."abcdefghi".slice(0, size)];
  /** @type {(code: string, file: string | undefined, rank: number) => Unit} */
  const unit = (code, file, rank) => {
    const square = `${file}${color === "white" ? rank : size + 1 - rank}`;
    return { code, color, square, wazirs: 0, ferzes: 0 };
  };
  const stones = files.slice(0, pawns).map((file) => unit("W", file, 2));
  const king = unit("K", files.splice(kingFile ?? rng.below(size), 1)[0], 1);
  const rest = pieces.map((code) => unit(code, files.splice(rng.below(files.length), 1)[0], 1));
  return [king, ...rest, ...stones];
}

/**
 * Reports the points of `tested` against `other`.
 * @param {string} rules
 * @param {string} name
 * @param {number} pairs
 * @param {(rng: Random) => { tested: Army, other: Army }} choose
 */
function battle(rules, name, pairs, choose) {
  const size = sizeOf(rules);
  /** @type {(color: Color, rng: Random) => string} */
  const lineUp = (color, rng) => {
    const { tested, other } = choose(rng);
    const units = [
      ...unitsOf(tested, color, size, rng),
      ...unitsOf(other, color === "white" ? "black" : "white", size, rng),
    ];
    const position = engine.writeDiagram({ size, units, turn: "white", phase: "combine" });
    try {
      return new engine.Game(rules, position).lineUp() ?? "";
    } catch (error) {
      // A king that would begin in check is drawn again.
      if (!(error instanceof Error && "code" in error && error.code === "broken-truce"))
        throw error;
      return lineUp(color, rng);
    }
  };
  const points = inPairs(pairs, (color, rng) =>
    pointsOf(new engine.Game(rules, lineUp(color, rng)), rng, color),
  );
  report(`${rules}: ${name}`, estimate(points, "%"));
}

/** @param {string} rules */
const sizeOf = (rules) => new engine.Game(rules).state().size;

/** @param {string} rules */
function armies(rules) {
  const size = sizeOf(rules);
  const isStarter = rules === "starter";
  const pieces = isStarter ? ["Q", "R", "B", "N"] : ["Q", "H", "S", "WM"];
  for (const { code, name, wazirs, ferzes } of engine.catalogue(rules)) {
    if (!(isStarter ? ["N", "B", "R"] : ["N", "B"]).includes(code)) continue;
    battle(rules, `${name} for ${wazirs + ferzes} pawns`, PAIRS.pawns, () => ({
      tested: { pieces: [...pieces, code], pawns: size - wazirs - ferzes },
      other: { pieces, pawns: size },
    }));
  }
  for (const pawns of [size, 4])
    battle(rules, `king at the side, ${pawns} pawns each`, PAIRS.king, (rng) => ({
      tested: { pieces, pawns, kingFile: rng.pick([0, 1, size - 2, size - 1]) ?? 0 },
      other: { pieces, pawns, kingFile: rng.pick([3, size - 4]) ?? 3 },
    }));
  for (const code of isStarter ? [] : ["C", "AB", "JG", "HP"])
    battle(rules, `${code} against a Rook`, PAIRS.duel, () => ({
      tested: { pieces: [...pieces, code], pawns: size },
      other: { pieces: [...pieces, "R"], pawns: size },
    }));
}

export function strategy() {
  for (const rules of PRESETS) {
    dropHabits(rules);
    const samples = selfPlay(rules);
    describeGames(rules, samples);
    worthOfMarks(rules, samples);
    buildingHabits(rules, samples);
    armies(rules);
  }
}
