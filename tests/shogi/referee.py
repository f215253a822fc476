"""Random games of shogi, compared move for move with cshogi. It is run by hand:

pip install cshogi && npm run build -- --engine && python3 tests/shogi/referee.py [GAMES]
"""

import json
import pathlib
import subprocess
import sys

import cshogi

PLAYER = """
import init, { Game } from "./dist/engine.js";
await init();
for (let seed = 0; seed < Number(process.argv[1]); seed++) {
  const [game, turns] = [new Game("set=shogi,size=9,home=3,quiet-turns=1000", "startpos"), []];
  while (!game.outcome && turns.length < 400) {
    const [legal, action] = [game.legalActions(), game.randomAction(seed)];
    turns.push({ legal, action, check: game.play(action).check });
  }
  console.log(JSON.stringify({ turns, reason: game.outcome?.reason ?? null }));
}
"""
LETTERS = {"FU": "P", "KY": "L", "KE": "N", "GI": "S", "KI": "G", "KA": "B", "HI": "R"}


def usi(action: str) -> str:
    def square(name: str) -> str:
        return f"{9 - 'abcdefghi'.index(name[0])}{'abcdefghi'[9 - int(name[1])]}"

    if "@" in action:
        return f"{LETTERS[action[:2]]}*{square(action[3:])}"
    return square(action[:2]) + square(action[3:5]) + "+" * ("=" in action)


games = sys.argv[1] if len(sys.argv) > 1 else "200"
command = ["node", "--input-type=module", "-e", PLAYER, games]
root = pathlib.Path(__file__).parents[2]
positions = mates = 0
for line in subprocess.run(command, cwd=root, capture_output=True, check=True).stdout.splitlines():
    game, board = json.loads(line), cshogi.Board()
    for turn in game["turns"]:
        ours, theirs = (
            sorted(map(usi, turn["legal"])),
            sorted(map(cshogi.move_to_usi, board.legal_moves)),
        )
        assert ours == theirs, (board.sfen(), set(ours) ^ set(theirs))
        board.push_usi(usi(turn["action"]))
        assert board.is_check() == turn["check"], board.sfen()
        positions += 1
    assert board.is_game_over() == (game["reason"] in ("checkmate", "stalemate")), board.sfen()
    mates += board.is_game_over()
assert positions > 0
print(f"{positions} positions of {games} games agree, {mates} mates among them.")
