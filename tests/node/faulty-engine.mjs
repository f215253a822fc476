// A UCI engine that plays by chance, and from its second game on has the fault that it is given.

import { createInterface } from "node:readline";
import init, { Game } from "../../dist/engine.js";

const FAULTS = {
  crash() {
    console.error("Out of ideas");
    process.exit(3);
  },
  hang: () => setInterval(() => {}, 1000),
  cheat: () => console.log("bestmove a1a1"),
  draw: () => console.log("bestmove draw"),
};

await init();
let [rules, actions, games] = ["", [], 0];
for await (const line of createInterface({ input: process.stdin })) {
  const [command, ...words] = line.split(" ");
  if (command === "uci") console.log("id name Faulty\r\noption name Rules type string\r\nuciok\r");
  else if (command === "isready") console.log("readyok");
  else if (command === "setoption") rules = words.at(-1);
  else if (command === "ucinewgame") games++;
  else if (command === "position") actions = words.slice(2);
  else if (games > 1) FAULTS[process.argv[2]]();
  else {
    const game = new Game(rules);
    for (const action of actions) game.play(action);
    console.log(`bestmove ${game.randomAction(1)}`);
  }
}
