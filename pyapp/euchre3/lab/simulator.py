"""Compiles the simulator in simulator_c/ and calls it."""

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

from euchre3.ai.kernel.card_sets import CARDS, SUIT_STARTS
from euchre3.ai.neural import layout
from euchre3.ai.neural.layout import BIDDING, NETWORKS, PLAYING, size, starts
from euchre3.ai.score.endings import REDEALT, RESULTS, THROWN_IN
from euchre3.ai.score.stakes import ONE

Array: TypeAlias = NDArray[Any]
Layers: TypeAlias = Sequence[Array]
"""Each layer of a network has a row of weights for each input, and then a row of biases."""

WIDTHS = ((384, 128, 64), (224, 96, 64))
"""These are the hidden layers for bidding, where most points are won, and for playing."""
INPUTS = tuple(network.bits + network.stakes for network in NETWORKS)
OUTPUTS = tuple(size(network.outputs) for network in NETWORKS)
PADDED_OUTPUTS = 48
"""This is a whole number of the widest vectors, with at least one output that is always zero."""
DEALER = 0
MOST_SEATS = len(layout.POSITIONS)
MOST_ENDINGS = MOST_SEATS * len(RESULTS) + len((THROWN_IN, REDEALT))

# These records are the structs of the same names in C, which checks their sizes. They have room for
# the largest game, and a smaller one fills the start of each table.
SWITCHES = (
    "stick_the_dealer",
    "dummy",
    "defend_alone",
    "need_trump",
    "farmers_hand",
    "canadian_loner",
    "lead_left_of_loner",
)
SITUATION = np.dtype(
    [
        *[(trait, "i4") for trait in ("seats", "teams", "has_extra_hand", "swaps")],
        *[(trait, "i4") for trait in ("alone_with_call", "lone_defense_needs_loner", "opener")],
        *[(switch, "i4") for switch in ("left_of_loner_leads", *SWITCHES, "ruthless")],
        ("position", "i4", (MOST_SEATS, MOST_SEATS)),
        ("offered_upcard", "i4", MOST_SEATS),
        ("leader", "i4", MOST_SEATS),
        ("result", "i4", (2, 2, 6)),
        ("for_points", "i4"),
        ("worth", "f4", (2, MOST_SEATS, MOST_ENDINGS)),
        ("bidding_stakes", "f4", (2, MOST_SEATS, BIDDING.stakes)),
        ("alone_pays", "i4", MOST_SEATS),
        ("may_defend_alone", "i4", (MOST_SEATS, MOST_SEATS)),
        ("bidding_unit", "f4", MOST_SEATS),
        ("playing_unit", "f4", (MOST_SEATS, MOST_SEATS, 2)),
        ("playing_stakes", "f4", (MOST_SEATS, MOST_SEATS, 2, PLAYING.stakes)),
    ]
)
_TRIAL = np.dtype(
    [("example", "i4"), ("plus", "i4"), ("minus", "i4"), ("value", "f4"), ("weight", "f4")]
)
_STEP = np.dtype(
    [
        *[(name, "i4") for name in ("seat", "options", "word", "suit", "alone", "cards")],
        ("value", "f4"),
        ("inputs", "i1", max(INPUTS)),
    ],
    align=True,
)

_FIXED_POINT = 1024
_MOST_EXAMPLES, _MOST_TRIALS, _MOST_STEPS = 20, 8, 40
_VECTOR_BYTES, _FLOAT_BYTES = 64, 4


class Examples(NamedTuple):
    """Holds decisions for one network: a row of `inputs` each, and the rest by move tried."""

    inputs: Array
    example: Array
    plus: Array
    minus: Array
    """The network's value for the move is output `plus` less output `minus`."""
    value: Array
    weight: Array


class Method(NamedTuple):
    """Says how examples are gathered. The first two are in the units of the moves' values."""

    noise: float
    """A move this much worse than the best is made e times less often."""
    focus: float
    """A move this much worse than the best is tried e times less often."""
    card_share: float
    """In this share of the hands, card play is studied as well."""


class _ExampleBuffer(ctypes.Structure):
    _fields_ = (
        ("inputs", ctypes.c_void_p),
        ("trials", ctypes.c_void_p),
        ("examples", ctypes.c_int32),
        ("tried", ctypes.c_int32),
    )


def _definitions() -> dict[str, int]:
    """Return the sizes and places that the C is compiled with, so that it repeats none of them."""
    places = {
        "PLANE": {name: start // CARDS for name, start in starts(PLAYING.planes).items()},
        "FLAG": starts(BIDDING.flags) | starts(PLAYING.flags),
        "FACT": starts(layout.SUIT_FACTS),
        "OUT": starts(BIDDING.outputs) | {"nothing": max(OUTPUTS)},
        "START": dict(zip(("trumps", "next", "cross", "other_cross"), SUIT_STARTS, strict=True)),
        "LONGEST": {"trumps": layout.LONGEST_TRUMPS, "plain": layout.LONGEST_PLAIN},
        "BYTES": {
            "situation": SITUATION.itemsize,
            "trial": _TRIAL.itemsize,
            "step": _STEP.itemsize,
        },
        **{
            one.name: {"planes": len(one.planes), "bits": one.bits, "stakes": one.stakes}
            | {f"width_{number}": width for number, width in enumerate(widths, 1)}
            for one, widths in zip(NETWORKS, WIDTHS, strict=True)
        },
    }
    return {
        **{f"{kind}_{name}".upper(): n for kind, one in places.items() for name, n in one.items()},
        "CARDS": CARDS,
        "DEALER": DEALER,
        "RESULTS": len(RESULTS),
        "SEATS": MOST_SEATS,
        "ENDINGS": MOST_ENDINGS,
        "THROWN_IN": THROWN_IN,
        "REDEALT": REDEALT,
        "WIDEST": max(map(max, WIDTHS)),
        "OUTPUTS": PADDED_OUTPUTS,
        "MOST_TRIED": _MOST_TRIALS,
        "ONE": ONE,
        "FIXED_POINT": _FIXED_POINT,
    }


@cache
def _library() -> ctypes.CDLL:
    compiler = os.environ.get("CC", "gcc")
    if not shutil.which(compiler):
        raise RuntimeError(f"Training needs a C compiler: install {compiler}, or name one in CC.")
    flags = ["-O3", "-march=native", "-shared", "-fPIC"]
    flags += [f"-D{name}={value}" for name, value in _definitions().items()]
    with TemporaryDirectory() as folder:
        source, library = Path(__file__).parent / "simulator_c/main.c", f"{folder}/simulator.so"
        subprocess.run([compiler, *flags, source, "-o", library, "-lm"], check=True)
        return ctypes.CDLL(library)


def pack(networks: Sequence[Layers]) -> Array:
    """Lay out the bidding and playing networks as the simulator holds them, aligned for vectors."""
    parts = []
    for first, *hidden, last in networks:
        fixed = np.rint(first * _FIXED_POINT).astype(np.int16, order="C").view(np.float32)
        parts += [fixed, *hidden, np.pad(last, ((0, 0), (0, PADDED_OUTPUTS - last.shape[1])))]
    floats = sum(part.size for part in parts)
    memory = np.empty(floats + _VECTOR_BYTES // _FLOAT_BYTES, np.float32)
    start = -memory.ctypes.data % _VECTOR_BYTES // _FLOAT_BYTES
    return np.concatenate([part.ravel() for part in parts], out=memory[start : start + floats])


def self_play(
    networks: Array,
    situations: Array,
    drawn: Array,
    seed: int,
    method: Method,
    against: Array | None = None,
    casual: Array | None = None,
) -> list[Examples]:
    """Play a hand in each situation drawn, and return the examples for bidding and for playing.

    With `against`, those networks play all the teams but one, and only that one gives examples.
    With `casual`, those play a seat now and then, which gives none.
    """
    room = _MOST_EXAMPLES * len(drawn)
    inputs = [np.empty((room, width), np.int8) for width in INPUTS]
    trials = [np.empty(room * _MOST_TRIALS, _TRIAL) for _ in INPUTS]
    books = (_ExampleBuffer * 2)(
        *[_ExampleBuffer(inputs[net].ctypes.data, trials[net].ctypes.data) for net in (0, 1)]
    )
    library = _library()
    play, others = (library.self_play, casual) if against is None else (library.challenge, against)
    play(
        None if others is None else others.ctypes,
        networks.ctypes,
        situations.ctypes,
        drawn.astype(np.int32).ctypes,
        len(drawn),
        ctypes.c_uint64(seed),
        np.array(method, np.float32).ctypes,
        books,
    )
    return [
        Examples(
            seen[: book.examples],
            *(tried[: book.tried][name].copy() for name in Examples._fields[1:]),
        )
        for seen, tried, book in zip(inputs, trials, books, strict=True)
    ]


def play_hands(
    networks: Array, challenger: Array, situations: Array, drawn: Array, teams: Array, seed: int
) -> Array:
    """Return how a hand ends in each situation drawn, with the challenger as each of `teams`."""
    endings = np.empty(len(drawn), np.int32)
    _library().play_hands(
        networks.ctypes,
        challenger.ctypes,
        situations.ctypes,
        drawn.astype(np.int32).ctypes,
        teams.astype(np.int32).ctypes,
        len(drawn),
        ctypes.c_uint64(seed),
        endings.ctypes,
    )
    return endings


def trace(networks: Array, situation: Array, seed: int) -> tuple[Array, Array, int]:
    """Play one hand of random moves, and return its deck, its steps and its ending."""
    deck, steps = np.zeros(CARDS, np.int8), np.zeros(_MOST_STEPS, _STEP)
    ending = ctypes.c_int32()
    count = _library().trace(
        networks.ctypes,
        situation.ctypes,
        ctypes.c_uint64(seed),
        deck.ctypes,
        steps.ctypes,
        ctypes.byref(ending),
    )
    return deck, steps[:count], ending.value
