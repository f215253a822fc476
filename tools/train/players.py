"""The processes that play the games. tools/src/drop_games.rs describes what they send."""

import copy
import struct
import subprocess
from pathlib import Path

import torch
from model import GLOBALS, Network
from torch import Tensor

# A pipe of this size takes a whole message, so neither side waits for the other to read.
PIPE_BYTES = 1 << 20


def position_words(size: int) -> int:
    return size * size + GLOBALS


def sample_words(size: int) -> int:
    return position_words(size) + 2 * size * size + 2


def split_position(rows: Tensor, size: int) -> tuple[Tensor, Tensor]:
    points = rows[:, : size * size].reshape(-1, size, size)
    return points, rows[:, size * size : position_words(size)].view(torch.float32)


class Player:
    """Plays many games on boards of one size, and asks for their leaves to be evaluated."""

    def __init__(self, program: Path, size: int, leaves: int, seed: int, playouts: bool) -> None:
        self.size = size
        command = ["nice", str(program), "drop-games", str(size), str(leaves), str(seed)]
        self.process = subprocess.Popen(
            [*command, "--playouts"] if playouts else command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            pipesize=PIPE_BYTES,
        )
        assert self.process.stdin and self.process.stdout
        self.questions = self.process.stdout
        self.answers = self.process.stdin

    def receive(self) -> tuple[Tensor, Tensor]:
        """The leaves to evaluate, and the samples of the games that have ended."""
        leaves, samples = struct.unpack("<II", self.questions.read(8))
        leaf_rows = self._rows(leaves, position_words(self.size))
        return leaf_rows, self._rows(samples, sample_words(self.size))

    def answer(self, evaluations: Tensor) -> None:
        self.answers.write(evaluations.numpy().tobytes())
        self.answers.flush()

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()

    def _rows(self, count: int, words: int) -> Tensor:
        if count == 0:
            return torch.empty(0, words, dtype=torch.int32)
        data = bytearray(self.questions.read(4 * count * words))
        return torch.frombuffer(data, dtype=torch.int32).view(count, words)


class Evaluator:
    """A copy of the network that evaluates leaves. On a GPU it has half the precision, and each
    size of board is a recorded graph, since launching such small kernels one by one is slow."""

    def __init__(self, network: Network) -> None:
        self.device = network.head.weight.device
        self.network = copy.deepcopy(network).requires_grad_(False)
        self.graphs: dict[int, tuple[torch.cuda.CUDAGraph, Tensor, Tensor]] = {}
        if self.device.type == "cuda":
            self.network.half()

    def follow(self, network: Network) -> None:
        self.network.load_state_dict(network.state_dict())

    def evaluate(self, leaves: Tensor, size: int, most_leaves: int) -> Tensor:
        if self.device.type != "cuda":
            return self._run(leaves, size)
        if size not in self.graphs:
            self._record(size, most_leaves)
        graph, inputs, outputs = self.graphs[size]
        inputs[: len(leaves)].copy_(leaves)
        graph.replay()
        return outputs[: len(leaves)].cpu()

    def _record(self, size: int, leaves: int) -> None:
        inputs = torch.zeros(leaves, position_words(size), dtype=torch.int32, device=self.device)
        # The first run chooses its kernels, which cannot be recorded.
        self._run(inputs, size)
        graph = torch.cuda.CUDAGraph()
        with torch.cuda.graph(graph):
            outputs = self._run(inputs, size)
        self.graphs[size] = (graph, inputs, outputs)

    def _run(self, leaves: Tensor, size: int) -> Tensor:
        outputs = self.network(*split_position(leaves, size))
        return torch.cat([outputs.policy, outputs.marks, outputs.lead[:, None]], dim=1)
