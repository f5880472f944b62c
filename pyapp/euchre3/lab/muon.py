"""Implements the Muon optimizer in float32.

PyTorch's own always works in bfloat16, which is many times slower on a CPU that lacks it.
"""

from collections.abc import Sequence
from typing import Any

import torch

MOMENTUM, DECAY = 0.9, 0.02
_A, _B, _C, _ROUNDS = 3.4445, -4.775, 2.0315, 5


class Muon(torch.optim.Optimizer):
    def __init__(self, matrices: Sequence[torch.Tensor]) -> None:
        super().__init__(matrices, {"lr": 0.0})

    def step(self, closure: Any = None) -> Any:
        (group,) = self.param_groups
        for matrix in group["params"]:
            average = self.state[matrix].setdefault("average", torch.zeros_like(matrix.grad))
            average.lerp_(matrix.grad, 1 - MOMENTUM)
            direction = _orthogonalized(matrix.grad.lerp(average, MOMENTUM))
            matrix.data.mul_(1 - group["lr"] * DECAY).sub_(direction, alpha=group["lr"])


def _orthogonalized(matrix: torch.Tensor) -> torch.Tensor:
    """Orthogonalize a matrix by Newton-Schulz iteration. It must have no more rows than columns."""
    if len(matrix) > matrix.shape[1]:
        return _orthogonalized(matrix.T).T
    x: torch.Tensor = matrix / torch.linalg.matrix_norm(matrix).clamp(min=1e-7)
    for _ in range(_ROUNDS):
        gram = x @ x.T
        x = torch.addmm(x, torch.addmm(gram, gram, gram, beta=_B, alpha=_C), x, beta=_A)
    return x
