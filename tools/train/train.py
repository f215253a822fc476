"""Trains the network for the drops by self-play, on a GPU if there is one."""

import argparse
import os
import random
import select
import time
from collections.abc import Callable
from pathlib import Path

import torch
from learner import Buffer, Learner
from players import Evaluator, Player, position_words

# The size of board for each process that plays. A machine with few cores takes the first few.
SIZES = [9, 11, 8, 13, 19, 7, 9, 11, 13, 19, 9, 8, 11, 13, 19, 9, 6, 11]
LEAST_PLAYERS = 6
# How often each sample is learned from, on average.
REUSE = 4
# A network that has learned something waits for so many batches, or a few games would mislead it.
LEAST_BATCHES = 12
# A new network first takes so many steps on games of a search with random playouts.
PLAYOUT_STEPS = 60
PLAYOUT_SIZES = [7, 8, 9]
WARM_UP_STEPS = 50
# The learning rate falls during this last part of a run.
COOL_DOWN = 0.4
FOLLOW_EVERY_STEPS = 16
SAVE_EVERY_SECONDS = 30


class Run:
    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options
        has_gpu = torch.cuda.is_available()
        self.device = torch.device("cuda" if has_gpu else "cpu")
        # How many points a batch has in all, for evaluating and for learning.
        self.leaf_points = 110_000 if has_gpu else 8_000
        self.batch_points = 160_000 if has_gpu else 20_000
        self.learner = Learner(self.device)
        if options.checkpoint.exists() and not options.anew:
            self.learner.load(options.checkpoint)
        elif not options.anew:
            self.learner.network.read(options.weights)
        self.evaluator = Evaluator(self.learner.network)
        self.buffers = {size: Buffer(size, self.device) for size in set(SIZES)}
        self.began = time.monotonic()
        self.saved = self.began

    def progress(self) -> float:
        minutes: float = self.options.minutes
        return (time.monotonic() - self.began) / (60 * minutes)

    def leaves(self, size: int) -> int:
        return self.leaf_points // position_words(size)

    def play(self, sizes: list[int], playouts: bool, is_done: Callable[[], bool]) -> None:
        """Serves the players as they ask, and learns in between."""
        players = [
            Player(self.options.program, size, self.leaves(size), random.getrandbits(32), playouts)
            for size in sizes
        ]
        try:
            while not is_done() and self.progress() < 1:
                ready, _, _ = select.select([player.questions for player in players], [], [])
                for player in players:
                    if player.questions in ready:
                        self.serve(player)
                self.learn()
                if time.monotonic() - self.saved > SAVE_EVERY_SECONDS:
                    self.save()
        finally:
            for player in players:
                player.stop()

    def serve(self, player: Player) -> None:
        leaves, samples = player.receive()
        if len(leaves):
            player.answer(self.evaluator.evaluate(leaves, player.size, self.leaves(player.size)))
        if len(samples):
            self.buffers[player.size].add(samples)

    def learn(self) -> None:
        """Takes a step on one of the sizes that have enough new samples for it."""
        batches = {size: self.batch_points // size**2 for size in self.buffers}
        due = [
            size
            for size, buffer in self.buffers.items()
            if buffer.drawn + batches[size] <= REUSE * buffer.added
            and (self.options.anew or buffer.added >= LEAST_BATCHES * batches[size])
        ]
        if not due:
            return
        size = random.choice(due)
        warmth = (self.learner.steps + 1) / WARM_UP_STEPS
        pace = max(0.02, min(1, warmth, (1 - self.progress()) / COOL_DOWN))
        self.learner.step(self.buffers[size].draw(batches[size]), size, pace)
        if self.learner.steps % FOLLOW_EVERY_STEPS == 0:
            self.evaluator.follow(self.learner.network)

    def save(self) -> None:
        self.saved = time.monotonic()
        self.learner.save(self.options.checkpoint)
        self.learner.network.export(self.options.weights)
        print(f"{self.saved - self.began:.0f} s, {self.learner.steps} steps")
        for size, errors in sorted(self.learner.errors.items()):
            policy, owners, lead = errors.tolist()
            figures = f"policy {policy:.3f}, owners {owners:.3f}, lead {lead:.3f}"
            print(f"  {size}x{size}: {self.buffers[size].added} samples, {figures}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("minutes", type=float, help="how long to train")
    parser.add_argument("--anew", action="store_true", help="begin with random weights")
    parser.add_argument("--program", type=Path, default="target/release/gochess-tools")
    parser.add_argument("--checkpoint", type=Path, default="build/network.pt")
    parser.add_argument("--weights", type=Path, default="src/ai/drops/network.bin")
    cores = os.cpu_count() or 1
    torch.set_num_threads(1)
    run = Run(parser.parse_args())

    if run.options.anew:
        sizes = [PLAYOUT_SIZES[core % len(PLAYOUT_SIZES)] for core in range(cores)]
        run.play(sizes, playouts=True, is_done=lambda: run.learner.steps >= PLAYOUT_STEPS)
    run.evaluator.follow(run.learner.network)
    run.play(SIZES[: max(LEAST_PLAYERS, cores + 2)], playouts=False, is_done=lambda: False)
    run.save()


if __name__ == "__main__":
    main()
