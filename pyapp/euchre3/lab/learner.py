"""Holds the networks in PyTorch, and takes one step of learning."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np
import torch

from euchre3.ai.score.stakes import ONE
from euchre3.lab.muon import Muon
from euchre3.lab.simulator import PADDED_OUTPUTS, Array, Examples, Layers

MUON_RATE, ADAM_RATE = 0.012, 0.002


class Learner:
    """Trains one network, with Muon for the hidden layers' weights and Adam for the rest."""

    def __init__(self, inputs: int, widths: Sequence[int], outputs: int) -> None:
        sizes = pairwise((inputs, *widths, outputs))
        self.linears = [torch.nn.Linear(*size) for size in sizes]
        self.module = torch.nn.ModuleList(self.linears)
        *hidden, last = self.linears
        torch.nn.init.zeros_(last.weight)
        torch.nn.init.zeros_(last.bias)
        matrices = [linear.weight for linear in hidden]
        others = [last.weight, *(linear.bias for linear in self.linears)]
        self.optimizers: list[Any] = [
            Muon(matrices),
            torch.optim.Adam(others, betas=(0.9, 0.99)),
        ]
        self.fast = bool(torch.cpu.get_capabilities().get("avx512_bf16"))

    def outputs(self, inputs: Array, fast: bool = False) -> torch.Tensor:
        *hidden, last = self.linears
        with torch.autocast("cpu", torch.bfloat16, enabled=fast):
            x = torch.from_numpy(inputs).to(torch.bfloat16 if fast else torch.float32).div_(ONE)
            for linear in hidden:
                x = linear(x).relu_()
        outputs: torch.Tensor = last(x.float())
        return outputs

    def learn(self, examples: Examples, pace: float) -> float:
        """Fit the differences between each example's moves. Returns the mean squared error."""
        example, plus, minus, value, weight = map(torch.from_numpy, examples[1:])
        # PyTorch compiles a kernel for each size of batch, so keep the sizes few.
        inputs = np.pad(examples.inputs, ((0, -len(examples.inputs) % 256), (0, 0)))
        outputs = self.outputs(inputs, self.fast)
        padded = torch.nn.functional.pad(outputs, (0, PADDED_OUTPUTS - outputs.shape[1])).flatten()
        row = example.long() * PADDED_OUTPUTS
        error = padded.gather(0, row + plus) - padded.gather(0, row + minus) - value
        zeros = torch.zeros(len(outputs))
        total = zeros.index_add(0, example, weight)
        mean = zeros.index_add(0, example, weight * error.detach()) / total
        loss = (weight * (error - mean[example]) ** 2).sum() / weight.sum()
        self.module.zero_grad()
        torch.autograd.backward(loss)
        for optimizer, rate in zip(self.optimizers, (MUON_RATE, ADAM_RATE), strict=True):
            optimizer.param_groups[0]["lr"] = rate * pace
            optimizer.step()
        return float(loss.detach())

    def layers(self) -> list[Array]:
        with torch.no_grad():
            return [torch.vstack((one.weight.T, one.bias)).numpy() for one in self.linears]

    def start_from(self, layers: Layers) -> None:
        """Take over a trained network. Units that it lacks are random, and as yet unheeded."""
        for linear, layer in zip(self.linears, layers, strict=True):
            inputs, units = len(layer) - 1, layer.shape[1]
            linear.weight.data[:units] = 0
            linear.weight.data[:units, :inputs] = torch.from_numpy(layer[:-1].T)
            linear.bias.data[:units] = torch.from_numpy(layer[-1])

    def state(self) -> list[Any]:
        return [part.state_dict() for part in (self.module, *self.optimizers)]

    def restore(self, state: list[Any]) -> None:
        for part, saved in zip((self.module, *self.optimizers), state, strict=True):
            part.load_state_dict(saved)
