"""Writes a trained network in the form that ai/neural/weights_file.py reads."""

import numpy as np

from euchre3.ai.neural.layout import NetworkLayout
from euchre3.ai.neural.network import SHIFT
from euchre3.ai.neural.weights_file import ZERO_WEIGHT, StoredLayer, write_weights
from euchre3.lab.simulator import Layers


def quantised(layout: NetworkLayout, layers: Layers) -> bytes:
    """The file for a network with each weight in a byte."""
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
