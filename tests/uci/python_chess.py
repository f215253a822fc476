"""`gochess uci` with python-chess as its client and referee. Run by hand: see docs/commands.md."""

import logging
import random
import time
import unittest
from pathlib import Path

import chess
from chess.engine import INFO_ALL, Limit, Mate, SimpleEngine

BIN = Path(__file__).parents[2] / "bin" / "gochess.mjs"


class WithPythonChess(unittest.TestCase):
    def setUp(self) -> None:
        self.engine = SimpleEngine.popen_uci(["node", str(BIN), "uci"])
        self.addCleanup(self.engine.quit)
        # python-chess only logs an `info` that it cannot read, such as an illegal line.
        self.enterContext(self.assertNoLogs("chess.engine", logging.WARNING))

    def move(self, board: chess.Board, limit: Limit) -> chess.Move:
        move = self.engine.play(board, limit, info=INFO_ALL).move
        assert move is not None, board.fen()
        self.assertIn(move, board.legal_moves, board.fen())
        return move

    def test_beats_chance_with_either_colour(self) -> None:
        for seed in range(6):
            board, chance, ours = chess.Board(), random.Random(seed), bool(seed % 2)
            while not board.is_game_over():
                if board.turn == ours:
                    board.push(self.move(board, Limit(nodes=3000)))
                else:
                    board.push(chance.choice(list(board.legal_moves)))
            self.assertEqual(board.result(), "1-0" if ours == chess.WHITE else "0-1")

    def test_plays_itself_on_a_clock(self) -> None:
        board, left = chess.Board(), {chess.WHITE: 3.0, chess.BLACK: 3.0}
        self.engine.ping()
        while not board.is_game_over():
            limit = Limit(
                white_clock=left[True], black_clock=left[False], white_inc=0.05, black_inc=0.05
            )
            began = time.monotonic()
            move = self.move(board, limit)
            left[board.turn] -= time.monotonic() - began
            self.assertGreater(left[board.turn], 0)
            left[board.turn] += 0.05
            board.push(move)

    def test_follows_random_games_past_every_claim(self) -> None:
        for seed in range(8):
            board, chance = chess.Board(), random.Random(seed)
            while any(board.legal_moves) and len(board.piece_map()) > 2 and board.ply() < 600:
                if board.ply() % 7 == 0 or board.halfmove_clock in (99, 100, 101):
                    self.move(board, Limit(nodes=100))
                board.push(chance.choice(list(board.legal_moves)))
        board = chess.Board()
        for move in ["Nf3", "Nf6", "Ng1", "Ng8"] * 30:
            board.push_san(move)
            self.move(board, Limit(depth=1))

    def test_castles_promotes_and_takes_en_passant(self) -> None:
        for fen, move in [
            ("8/8/8/8/8/8/R7/R3K1k1 w Q - 0 1", "e1c1"),
            ("6br/5Ppk/6pp/8/8/8/8/K7 w - - 0 1", "f7f8n"),
            ("7k/8/8/3pP3/8/8/8/K7 w - d6 0 2", "e5d6"),
        ]:
            self.assertEqual(self.move(chess.Board(fen), Limit(depth=6)).uci(), move)

    def test_analyses_until_stopped(self) -> None:
        with self.engine.analysis(chess.Board(), multipv=3) as analysis:
            next(info for info in analysis if info["depth"] >= 5 and info["multipv"] == 3)
        self.assertIn(analysis.wait().move, chess.Board().legal_moves)
        self.assertEqual(len({info["pv"][0] for info in analysis.multipv}), 3)
        mated = chess.Board("R5k1/5ppp/8/8/8/8/8/4K3 b - - 0 1")
        self.assertEqual(self.engine.analyse(mated, Limit(depth=3))["score"].relative, Mate(0))


if __name__ == "__main__":
    unittest.main()
