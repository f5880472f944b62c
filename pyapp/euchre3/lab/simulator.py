"""Compiles simulator.c and calls it."""

import ctypes
import os
import shutil
import subprocess
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from euchre3.ai.neural.features import BIDDING_BITS, BIDDING_OUTPUTS, PLAYING_BITS, PLAYING_OUTPUTS
from euchre3.ai.score.stakes import BIDDING_STAKES, ONE, PLAYING_STAKES

Array: TypeAlias = NDArray[Any]
Layers: TypeAlias = Sequence[Array]
"""A network. Each layer has a row of weights for each input, and then a row of biases."""

WIDTHS = (224, 96, 64)
INPUTS = (BIDDING_BITS + BIDDING_STAKES, PLAYING_BITS + PLAYING_STAKES)
OUTPUTS = (BIDDING_OUTPUTS, PLAYING_OUTPUTS)
PADDED_OUTPUTS = 48

_FIXED_POINT = 1024
_MOST_EXAMPLES, _MOST_TRIALS, _MOST_STEPS = 16, 8, 32
_TRIAL = np.dtype("i4,i4,i4,f4,f4")
_STEP = np.dtype(
    [
        *[(name, "i4") for name in ("seat", "options", "word", "suit", "alone", "cards")],
        ("value", "f4"),
        ("inputs", "i1", max(INPUTS)),
    ],
    align=True,
)


class Examples(NamedTuple):
    """Decisions for one network: a row of `inputs` each, and the rest by move tried."""

    inputs: Array
    example: Array
    plus: Array
    minus: Array
    """The network's value for the move is output `plus` less output `minus`."""
    value: Array
    weight: Array


class _ExampleBuffer(ctypes.Structure):
    _fields_ = (
        ("inputs", ctypes.c_void_p),
        ("trials", ctypes.c_void_p),
        ("examples", ctypes.c_int32),
        ("tried", ctypes.c_int32),
    )


@cache
def _library() -> ctypes.CDLL:
    compiler = os.environ.get("CC", "gcc")
    if not shutil.which(compiler):
        raise RuntimeError(f"Training needs a C compiler: install {compiler}, or name one in CC.")
    sizes = {
        "BIDDING_BITS": BIDDING_BITS,
        "PLAYING_BITS": PLAYING_BITS,
        "BIDDING_STAKES": BIDDING_STAKES,
        "PLAYING_STAKES": PLAYING_STAKES,
        "ONE": ONE,
        "FIXED_POINT": _FIXED_POINT,
        **{f"WIDTH_{number}": width for number, width in enumerate(WIDTHS, 1)},
    }
    flags = ["-O3", "-march=native", "-shared", "-fPIC", *(f"-D{k}={v}" for k, v in sizes.items())]
    with TemporaryDirectory() as folder:
        source, library = Path(__file__).with_suffix(".c"), f"{folder}/simulator.so"
        subprocess.run([compiler, *flags, source, "-o", library, "-lm"], check=True)
        return ctypes.CDLL(library)


def pack(networks: Sequence[Layers]) -> Array:
    """The bidding and playing networks as the simulator holds them, aligned for its vectors."""
    heights = (max(INPUTS), *WIDTHS)
    shapes = [(h + 1, w) for h, w in zip(heights, (*WIDTHS, PADDED_OUTPUTS), strict=True)]
    parts = []
    for layers in networks:
        first, *later = (
            np.pad(layer, ((0, height - len(layer)), (0, width - layer.shape[1])))
            for layer, (height, width) in zip(layers, shapes, strict=True)
        )
        parts += [
            np.rint(first * _FIXED_POINT).astype(np.int16, order="C").view(np.float32),
            *later,
        ]
    size = sum(part.size for part in parts)
    memory = np.empty(size + 16, np.float32)
    start = -memory.ctypes.data % 64 // 4
    return np.concatenate([part.ravel() for part in parts], out=memory[start : start + size])


def self_play(
    networks: Array, situations: Array, drawn: Array, seed: int, noise: float, focus: float
) -> list[Examples]:
    """Play a hand in each situation drawn. Returns the examples for bidding and for playing."""
    room = _MOST_EXAMPLES * len(drawn)
    inputs = [np.empty((room, width), np.int8) for width in INPUTS]
    trials = [np.empty(room * _MOST_TRIALS, _TRIAL) for _ in INPUTS]
    books = (_ExampleBuffer * 2)(
        *[_ExampleBuffer(inputs[net].ctypes.data, trials[net].ctypes.data) for net in (0, 1)]
    )
    _library().self_play(
        networks.ctypes,
        situations.ctypes,
        drawn.astype(np.int32).ctypes,
        len(drawn),
        ctypes.c_uint64(seed),
        ctypes.c_float(noise),
        ctypes.c_float(focus),
        books,
    )
    return [
        Examples(seen[: book.examples], *(tried[: book.tried][f"f{i}"].copy() for i in range(5)))
        for seen, tried, book in zip(inputs, trials, books, strict=True)
    ]


def play_hands(
    networks: Array, challenger: Array, situations: Array, drawn: Array, seed: int
) -> Array:
    """The ending of a hand in each situation drawn. The challenger has seat i % 3 of hand i."""
    endings = np.empty(len(drawn), np.int32)
    _library().play_hands(
        networks.ctypes,
        challenger.ctypes,
        situations.ctypes,
        drawn.astype(np.int32).ctypes,
        len(drawn),
        ctypes.c_uint64(seed),
        endings.ctypes,
    )
    return endings


def trace(networks: Array, situation: Array, seed: int) -> tuple[Array, Array, int]:
    """One hand of random moves: its deck, its steps and its ending."""
    deck, steps = np.zeros(24, np.int8), np.zeros(_MOST_STEPS, _STEP)
    outcome = _library().trace(
        networks.ctypes, situation.ctypes, ctypes.c_uint64(seed), deck.ctypes, steps.ctypes
    )
    return deck, steps[: outcome // 16], outcome % 16
