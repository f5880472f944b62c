"""Writes a trained network in the form that ai/network.py reads."""

import zlib

import numpy as np

from euchre3.ai.neural.network import HEADER, SHAPE, SHIFT
from euchre3.lab.simulator import Layers


def quantised(layers: Layers, bits: int) -> bytes:
    """The file for a network whose first `bits` inputs are 0 or 1, with each weight in a byte."""
    body = b""
    # A hidden unit can take any scale if the next layer undoes it, so each gets the byte's range.
    scale = np.ones(len(layers[0]) - 1)
    for number, layer in enumerate(layers):
        weights, biases = layer[:-1] / scale[:, None], layer[-1]
        largest = np.abs(weights).max(axis=0)
        least = largest.max() / (1 if number == len(layers) - 1 else 4)
        scale = 127 / np.maximum(largest, least or 1)
        body += SHAPE.pack(*weights.shape) + np.rint(biases * scale).astype("<i4").tobytes()
        body += (np.rint(weights * scale) + 128).astype(np.uint8).tobytes()
        unit, scale = 1 / scale[0], scale / (1 << SHIFT if number else 1)
    return zlib.compress(HEADER.pack(unit, bits) + body, level=9)
