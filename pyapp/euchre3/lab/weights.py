"""Turns a network in training into the file of ai/neural/weights_file.py, and back."""

from pathlib import Path

import numpy as np

from euchre3.ai.neural.layout import NETWORKS, NetworkLayout
from euchre3.ai.neural.network import SHIFT
from euchre3.ai.neural.weights_file import ZERO_WEIGHT, StoredLayer, read_any_weights, write_weights
from euchre3.lab.simulator import Array, Layers

# About the length of a hidden unit's weights in a long run. The learning rates suit it.
_USUAL_NORM = 2


def quantized(layout: NetworkLayout, layers: Layers) -> bytes:
    """Return the file for a network, with each weight in a byte."""
    stored = []
    # A hidden unit can take any scale if the next layer undoes it, so each gets the byte's range.
    scale = np.ones(len(layers[0]) - 1)
    for number, layer in enumerate(layers):
        weights, biases = layer[:-1] / scale[:, None], layer[-1]
        largest = np.abs(weights).max(axis=0)
        least = largest.max() / (1 if number == len(layers) - 1 else 4)
        scale = 127 / np.maximum(largest, least or 1)
        as_bytes = (np.rint(weights * scale) + ZERO_WEIGHT).astype(np.uint8).tobytes()
        stored.append(StoredLayer(np.rint(biases * scale).astype(int).tolist(), as_bytes))
        unit, scale = 1 / scale[0], scale / (1 << SHIFT if number else 1)
    return write_weights(layout, float(unit), stored)


def load(folder: Path, variant: str) -> list[Layers]:
    """Load the variant's networks, for bidding and for playing."""
    return [
        dequantized(layout, (folder / f"{variant}-{layout.name}.weights").read_bytes())
        for layout in NETWORKS
    ]


def dequantized(layout: NetworkLayout, file: bytes) -> Layers:
    """Return the network in a file. Inputs and outputs that are new get weights of zero."""
    unit, stored, names = read_any_weights(file)
    layers = []
    scale = np.ones(1)  # What each input of the layer has been multiplied by.
    for number, (biases, as_bytes) in enumerate(stored):
        weights = np.frombuffer(as_bytes, np.uint8).reshape(-1, len(biases)) - float(ZERO_WEIGHT)
        layer = np.vstack((weights / scale[:, None], biases))
        scale = _USUAL_NORM / np.linalg.norm(layer[:-1], axis=0).clip(min=1)
        if number == len(stored) - 1:
            scale = np.array([unit])
        layers.append(layer * scale)
        scale = scale * (1 << SHIFT if number else 1)
    wanted = layout.names()
    layers[0] = _rows_by_name(
        layers[0], [*names["inputs"], "bias[1]"], [*wanted["inputs"], "bias[1]"]
    )
    layers[-1] = _rows_by_name(layers[-1].T, names["outputs"], wanted["outputs"]).T
    return [np.ascontiguousarray(layer, np.float32) for layer in layers]


def _rows_by_name(rows: Array, names: list[str], wanted: list[str]) -> Array:
    """Put rows in the wanted order. A name, such as "own[24]", ends with how many rows it has."""

    def height(name: str) -> int:
        return int(name[name.index("[") + 1 : -1])

    fields = dict(zip(names, np.split(rows, np.cumsum(list(map(height, names)))), strict=False))
    return np.vstack([fields.get(name, np.zeros((height(name), rows.shape[1]))) for name in wanted])
