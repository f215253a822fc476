"""The network for the drops. src/ai/drops/network.rs runs the same one in the engine."""

import io
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

PLANES = 20
GLOBALS = 16
CHANNELS = 32
BLOCKS = 4
CORRECTION_DIVISOR = 8.0
PASS_FACTOR = 4.0
# Weights are rounded to whole numbers up to this. A byte would hold 127, but compress less well.
WEIGHT_LEVELS = 63


class Outputs(NamedTuple):
    """All are for the side to move."""

    # A logit for each point, and last for a pass.
    policy: Tensor
    # For each point, the logits of: empty, own wazir, own ferz, enemy wazir, enemy ferz.
    contents: Tensor
    # How many points will hold each of the last four.
    marks: Tensor
    lead: Tensor


class Convolution(nn.Linear):
    """A 3x3 convolution whose weights are a matrix, as both Muon and the engine want them."""

    def __init__(self, inputs: int) -> None:
        super().__init__(9 * inputs, CHANNELS)

    def forward(self, input: Tensor) -> Tensor:
        kernel = self.weight.view(CHANNELS, 3, 3, -1).permute(0, 3, 1, 2)
        return functional.conv2d(input, kernel, self.bias, padding=1)


class Block(nn.Module):
    def __init__(self, pools: bool) -> None:
        super().__init__()
        self.first = Convolution(CHANNELS)
        self.second = Convolution(CHANNELS)
        self.pooling = nn.Linear(2 * CHANNELS, CHANNELS) if pools else None

    def forward(self, trunk: Tensor) -> Tensor:
        hidden = self.first(trunk.relu()).relu()
        change: Tensor = self.second(hidden)
        if self.pooling is not None:
            pooled = torch.cat([hidden.mean((2, 3)), hidden.amax((2, 3))], dim=1)
            change = change + self.pooling(pooled)[:, :, None, None]
        return trunk + change


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.stem = Convolution(PLANES)
        self.globals = nn.Linear(GLOBALS, CHANNELS)
        self.blocks = nn.Sequential(*(Block(pools=index % 2 == 1) for index in range(BLOCKS)))
        self.head = nn.Linear(CHANNELS, 8)

    def forward(self, points: Tensor, globals: Tensor) -> Outputs:
        """`points` has a square of whole numbers for each position, with a bit for each plane."""
        number_type = self.head.weight.dtype
        bits = torch.arange(PLANES, dtype=torch.int32, device=points.device)
        planes = (points[..., None] >> bits & 1).to(number_type).permute(0, 3, 1, 2)
        trunk = self.stem(planes) + self.globals(globals.to(number_type))[:, :, None, None]
        trunk = self.blocks(trunk).relu().permute(0, 2, 3, 1).flatten(1, 2)
        drop, passing, correction, contents = self.head(trunk).float().split([1, 1, 1, 5], dim=2)

        marks = contents.softmax(dim=2).sum(dim=1)[:, 1:]
        stones_ahead = marks[:, :2].sum(dim=1) - marks[:, 2:].sum(dim=1)
        return Outputs(
            policy=torch.cat([drop[..., 0], PASS_FACTOR * passing.mean(dim=1)], dim=1),
            contents=contents,
            marks=marks,
            lead=stones_ahead + correction.sum(dim=(1, 2)) / CORRECTION_DIVISOR,
        )

    def read(self, path: Path) -> None:
        """Takes over the weights that `export` wrote, as they were rounded."""
        file = io.BytesIO(path.read_bytes())

        def take(count: int, number_type: torch.dtype) -> Tensor:
            data = bytearray(file.read(count * number_type.itemsize))
            return torch.frombuffer(data, dtype=number_type)

        for layer in self.modules():
            if isinstance(layer, nn.Linear):
                rounded = take(CHANNELS * layer.in_features, torch.int8).view(CHANNELS, -1)
                scales = take(CHANNELS, torch.float32)
                biases = take(CHANNELS, torch.float32)
                layer.weight.data.copy_((rounded * scales[:, None])[: layer.out_features])
                layer.bias.data.copy_(biases[: layer.out_features])

    def export(self, path: Path) -> None:
        """Writes the layers as src/ai/drops/layer.rs reads them. Each gets CHANNELS outputs."""
        parts = []
        for layer in self.modules():
            if isinstance(layer, nn.Linear):
                missing = CHANNELS - layer.out_features
                weights = functional.pad(layer.weight.detach().cpu(), (0, 0, 0, missing))
                biases = functional.pad(layer.bias.detach().cpu(), (0, missing))
                scales = weights.abs().amax(dim=1).clamp(min=1e-9) / WEIGHT_LEVELS
                rounded = (weights / scales[:, None]).round().to(torch.int8)
                parts += [part.numpy().tobytes() for part in (rounded, scales, biases)]
        path.write_bytes(b"".join(parts))
