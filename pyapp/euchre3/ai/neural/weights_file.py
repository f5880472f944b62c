"""Reads and writes a trained network's file, which names the inputs and outputs it was trained on.

It is compressed with zlib. Inside is a line of JSON, with `NetworkLayout.names` and what an output
of 1 is worth, and then each layer: its SHAPE, its 32-bit biases, and a row of bytes for each input.
"""

import json
import zlib
from collections.abc import Iterable, Sequence
from itertools import zip_longest
from struct import Struct
from typing import NamedTuple

from euchre3.ai.neural.layout import NetworkLayout

SHAPE = Struct("<HH")
"""A layer's shape is how many inputs and outputs it has."""
ZERO_WEIGHT = 128
"""A weight's byte is the weight plus this."""


class StoredLayer(NamedTuple):
    """Holds one layer as the file has it."""

    biases: Sequence[int]
    weights: bytes
    """There is a row for each input, as wide as the biases."""


class StoredNetwork(NamedTuple):
    """Holds the contents of a weights file."""

    unit: float
    """An output of 1 is worth this much."""
    layers: list[StoredLayer]
    names: dict[str, list[str]]


def write_weights(layout: NetworkLayout, unit: float, layers: Iterable[StoredLayer]) -> bytes:
    data = json.dumps({"unit": unit, **layout.names()}).encode() + b"\n"
    for biases, weights in layers:
        width = len(biases)
        data += SHAPE.pack(len(weights) // width, width) + _biases(width).pack(*biases) + weights
    return zlib.compress(data, level=9)


def read_weights(layout: NetworkLayout, file: bytes) -> StoredNetwork:
    """Read a weights file, and refuse it if it was made for another layout."""
    network = read_any_weights(file)
    for side, names in layout.names().items():
        for trained, wanted in zip_longest(network.names[side], names, fillvalue="nothing"):
            if trained != wanted:
                raise ValueError(
                    f"The {layout.name} weights were trained on other {side}: they have {trained} "
                    f"where the network now has {wanted}. Run `make train`."
                )
    return network


def read_any_weights(file: bytes) -> StoredNetwork:
    """Read a weights file, whatever layout it was made for."""
    try:
        line, _, data = zlib.decompress(file).partition(b"\n")
        names = json.loads(line)
    except (zlib.error, ValueError):
        raise ValueError("The weights are damaged, or don't name their inputs.") from None
    layers, at = [], 0
    while at < len(data):
        height, width = SHAPE.unpack_from(data, at)
        biases = _biases(width)
        start = at + SHAPE.size + biases.size
        end = start + height * width
        layers.append(StoredLayer(biases.unpack_from(data, at + SHAPE.size), data[start:end]))
        at = end
    return StoredNetwork(names.pop("unit"), layers, names)


def _biases(width: int) -> Struct:
    return Struct(f"<{width}i")
