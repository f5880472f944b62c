"""A small neural network in plain Python.

A row of weights is packed into the lanes of one big integer, so that adding or multiplying that
integer works on the whole row. The arithmetic is exact: every platform gives the same answer.
"""

import zlib
from collections.abc import Sequence
from functools import cache
from itertools import compress
from operator import getitem, mul
from struct import Struct

from euchre3.ai.score.endings import DATA
from euchre3.ai.score.stakes import ONE

# A file is compressed. It holds HEADER, and for each layer SHAPE, 32-bit biases, and a row of
# bytes for each input: its weights plus 128.
HEADER = Struct("<dH")
"""What an output of 1 is worth, and how many of the inputs are bits rather than stakes."""
SHAPE = Struct("<HH")
SHIFT = 7
"""The bits dropped from each sum after the first layer's, so that the next fits its lanes."""

NETWORKS = ("bidding", "playing")


@cache
def shipped(variant: str, name: str) -> "Network":
    return Network((DATA / f"{variant}-{name}.weights").read_bytes())


class Network:
    def __init__(self, file: bytes) -> None:
        data = zlib.decompress(file)
        self.unit: float
        self.unit, bits = HEADER.unpack_from(data)
        layers, at = list[_Layer](), HEADER.size
        while at < len(data):
            layers.append(_Layer(data, at, first=not layers))
            at = layers[-1].end
        self._first, *self._hidden, self._last = layers
        rows = self._first.rows
        self._by_byte = [_RowSums(rows[bit : bit + 8]) for bit in range(0, bits, 8)]
        self._stake_rows = rows[bits:]

    def prime(self, stakes: Sequence[int]) -> int:
        """The first layer's sum for these stakes, which hold for a whole hand."""
        first = self._first
        # ONE times the sum might overflow a lane, so take the stakes' two digits in base ONE apart.
        whole: int = sum(map(mul, self._stake_rows, [stake // ONE for stake in stakes]))
        parts = [0] * first.width
        for start in range(0, len(stakes), 8):
            eight = [stake % ONE for stake in stakes[start : start + 8]]
            lanes = first.signed(sum(map(mul, self._stake_rows[start:], eight), first.signs))
            parts = [part + lane for part, lane in zip(parts, lanes, strict=True)]
        return first.biases + whole + first.pack([(part + ONE // 2) // ONE for part in parts])

    def outputs(self, primed: int, bits: int) -> tuple[int, ...]:
        chunks = bits.to_bytes(len(self._by_byte), "little")
        rows = map(getitem, compress(self._by_byte, chunks), filter(None, chunks))
        active = self._first.positive(sum(rows, primed))
        for layer in self._hidden:
            active = layer.positive(layer.weigh(active))
        return self._last.signed(self._last.weigh(active))


class _Layer:
    """A sum starts from `biases`, which also lifts each lane by half its range: none borrows."""

    def __init__(self, data: bytes, at: int, first: bool) -> None:
        height, width = SHAPE.unpack_from(data, at)
        size, code, self._shift = (2, "h", 0) if first else (4, "i", SHIFT)
        self.width: int = width
        self._lanes, self._sign_bit = Struct(f"<{width}{code}"), 8 * size - 1
        ones = int.from_bytes((1).to_bytes(size, "little") * width, "little")
        self.signs = ones << self._sign_bit
        biases = Struct(f"<{width}i")
        self.biases = self.signs + self.pack(biases.unpack_from(data, at + SHAPE.size))

        start = at + SHAPE.size + biases.size
        self.end: int = start + height * width
        wide, step, offset = bytearray(height * width * size), width * size, 128 * ones
        wide[::size] = data[start : self.end]
        self.rows = [
            int.from_bytes(wide[row : row + step], "little") - offset
            for row in range(0, len(wide), step)
        ]

    def pack(self, values: Sequence[int]) -> int:
        return (int.from_bytes(self._lanes.pack(*values), "little") ^ self.signs) - self.signs

    def weigh(self, inputs: Sequence[int]) -> int:
        total: int = sum(map(mul, compress(self.rows, inputs), filter(None, inputs)), self.biases)
        return total

    def signed(self, total: int) -> tuple[int, ...]:
        return self._lanes.unpack((total ^ self.signs).to_bytes(self._lanes.size, "little"))

    def positive(self, total: int) -> tuple[int, ...]:
        """The lanes, with the negative ones as zero."""
        signs = total & self.signs
        kept = total & (signs - (signs >> self._sign_bit - self._shift))
        return self._lanes.unpack((kept >> self._shift).to_bytes(self._lanes.size, "little"))


class _RowSums(dict[int, int]):
    """For a byte of inputs, the sum of the rows of those that are on."""

    def __init__(self, rows: list[int]) -> None:
        self.rows = rows

    def __missing__(self, byte: int) -> int:
        self[byte] = sum(row for bit, row in enumerate(self.rows) if byte >> bit & 1)
        return self[byte]
