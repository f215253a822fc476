"""Learning from the samples that self-play gives."""

import random
from pathlib import Path

import torch
from model import Convolution, Network
from players import position_words, sample_words, split_position
from torch import Tensor
from torch.nn import functional

LEARNING_RATE = 3e-3
WEIGHT_DECAY = 0.03
# What the errors in the points' owners and in the lead count, beside that in the policy.
OWNER_WEIGHT = 3.0
LEAD_WEIGHT = 1.0
# The samples of one size take 400 MB at most. Of those, the latest share is learned from.
BUFFER_WORDS = 100_000_000
RECENT_SHARE = 0.35


class Buffer:
    """The latest samples of one size of board."""

    def __init__(self, size: int, device: torch.device) -> None:
        words = sample_words(size)
        self.rows = torch.empty(BUFFER_WORDS // words, words, dtype=torch.int32, device=device)
        self.added = 0
        self.drawn = 0

    def add(self, samples: Tensor) -> None:
        places = torch.arange(self.added, self.added + len(samples), device=self.rows.device)
        self.rows[places % len(self.rows)] = samples.to(self.rows.device)
        self.added += len(samples)

    def draw(self, count: int) -> Tensor:
        window = min(self.added, len(self.rows), max(16 * count, int(RECENT_SHARE * self.added)))
        ages = torch.randint(window, (count,), device=self.rows.device)
        self.drawn += count
        return self.rows[(self.added - 1 - ages) % len(self.rows)]


class Learner:
    def __init__(self, device: torch.device) -> None:
        self.network = Network().to(device)
        self.steps = 0
        # Running means of the errors in the policy, the owners and the lead, for each size.
        self.errors: dict[int, Tensor] = {}
        kernels = [one.weight for one in self.network.modules() if isinstance(one, Convolution)]
        others = [one for one in self.network.parameters() if all(one is not k for k in kernels)]
        self.optimisers: list[torch.optim.Optimizer] = [
            torch.optim.Muon(kernels, weight_decay=WEIGHT_DECAY, adjust_lr_fn="match_rms_adamw"),
            torch.optim.AdamW(others, weight_decay=WEIGHT_DECAY, fused=True),
        ]

    def step(self, samples: Tensor, size: int, pace: float) -> None:
        """`pace` is the share of the full learning rate."""
        errors = self._errors(samples, size)
        policy, owners, lead = errors
        self.network.zero_grad()
        torch.autograd.backward(policy + OWNER_WEIGHT * owners + LEAD_WEIGHT * lead)
        torch.nn.utils.clip_grad_norm_(self.network.parameters(), 4.0)
        for optimiser in self.optimisers:
            optimiser.param_groups[0]["lr"] = LEARNING_RATE * pace
            optimiser.step()
        self.steps += 1
        self.errors[size] = self.errors.get(size, errors).detach().lerp(errors.detach(), 0.05)

    def _errors(self, samples: Tensor, size: int) -> Tensor:
        points, globals = split_position(samples, size)
        targets = samples[:, position_words(size) :]
        drops, passing, contents, lead = targets.split([size * size, 1, size * size, 1], dim=1)

        # The homes are among the inputs, so a board may be turned and mirrored in any way.
        order = torch.arange(size * size, device=samples.device).view(size, size)
        order = order.rot90(random.randrange(4))
        order = (order.T if random.randrange(2) else order).flatten()
        outputs = self.network(points.flatten(1)[:, order].view_as(points), globals)
        policy = torch.cat([drops[:, order], passing], dim=1).view(torch.float32)

        # Illegal actions have a negative target. The search never reads their logits.
        logits = outputs.policy.masked_fill(policy < 0, -1e4)
        lead_error = (outputs.lead - lead[:, 0].view(torch.float32)) / (size / 3)
        return torch.stack(
            [
                functional.cross_entropy(logits, policy.clamp(min=0)),
                functional.cross_entropy(
                    outputs.contents.flatten(0, 1), contents[:, order].flatten().long()
                ),
                functional.smooth_l1_loss(lead_error, torch.zeros_like(lead_error)),
            ]
        )

    def save(self, path: Path) -> None:
        optimisers = [optimiser.state_dict() for optimiser in self.optimisers]
        state = {"network": self.network.state_dict(), "optimisers": optimisers}
        # A run that is stopped while it writes keeps the checkpoint before.
        partial = path.with_suffix(".partial")
        torch.save({**state, "steps": self.steps}, partial)
        partial.replace(path)

    def load(self, path: Path) -> None:
        state = torch.load(path, map_location=self.network.head.weight.device)
        self.network.load_state_dict(state["network"])
        for optimiser, saved in zip(self.optimisers, state["optimisers"], strict=True):
            optimiser.load_state_dict(saved)
        self.steps = state["steps"]
