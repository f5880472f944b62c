"""Runs a small neural network in plain Python.

A row of weights is packed into the lanes of one big integer, so that adding or multiplying that
integer works on the whole row. The arithmetic is exact: every platform gives the same answer.

A packed row is the sum of each value times its lane's place, so a negative value borrows from the
lane above. Adding half a lane's range to every lane repays those loans, as long as each sum fits
its lane. In such a lifted total a lane's top bit is on just when its value isn't negative.
"""

from collections.abc import Sequence
from functools import cache
from itertools import compress
from operator import getitem, mul
from struct import Struct

from euchre3.ai.neural.layout import NETWORKS, NetworkLayout
from euchre3.ai.neural.weights_file import ZERO_WEIGHT, StoredLayer, read_weights
from euchre3.ai.score.endings import DATA
from euchre3.ai.score.stakes import ONE

SHIFT = 7
"""This many bits are dropped from each sum after the first layer's, so the next fits its lanes."""

_BYTE = 8
# So many rows, each times a number below ONE, always fit the first layer's 16-bit lanes.
_SAFE_ROWS = 8


@cache
def shipped(variant: str, name: str) -> "Network":
    """Load the bidding or playing network that ships for a game."""
    layout = next(layout for layout in NETWORKS if layout.name == name)
    return Network(layout, (DATA / f"{variant}-{name}.weights").read_bytes())


class Network:
    """Runs the network of one weights file."""

    def __init__(self, layout: NetworkLayout, file: bytes) -> None:
        self.unit, (first, *later), _ = read_weights(layout, file)
        # The first layer mostly adds rows up, so narrow lanes hold its sums. The rest multiply.
        self._first = _PackedLayer(first, lane="h", shift=0)
        *self._hidden, self._last = (_PackedLayer(one, lane="i", shift=SHIFT) for one in later)
        rows = self._first.rows
        self._by_byte = [_RowSums(rows[at : at + _BYTE]) for at in range(0, layout.bits, _BYTE)]
        self._stake_rows = rows[layout.bits :]

    def prime(self, stakes: Sequence[int]) -> int:
        """Return the first layer's sum for these stakes, which hold for a whole hand."""
        first = self._first
        # ONE times the sum might overflow a lane, so take the stakes' two digits in base ONE apart.
        whole: int = sum(map(mul, self._stake_rows, [stake // ONE for stake in stakes]))
        parts = [0] * first.width
        for start in range(0, len(stakes), _SAFE_ROWS):
            digits = [stake % ONE for stake in stakes[start : start + _SAFE_ROWS]]
            lanes = first.signed(sum(map(mul, self._stake_rows[start:], digits), first.signs))
            parts = [part + lane for part, lane in zip(parts, lanes, strict=True)]
        return first.biases + whole + first.pack([(part + ONE // 2) // ONE for part in parts])

    def outputs(self, primed: int, bits: int) -> tuple[int, ...]:
        """Return the outputs for these inputs. Bytes of them that are all off are skipped."""
        chunks = bits.to_bytes(len(self._by_byte), "little")
        rows = map(getitem, compress(self._by_byte, chunks), filter(None, chunks))
        active = self._first.positive(sum(rows, primed))
        for layer in self._hidden:
            active = layer.positive(layer.weigh(active))
        return self._last.signed(self._last.weigh(active))


class _PackedLayer:
    """Holds a layer's rows. `signs`, the top bit of every lane, is the lift; `biases` is lifted."""

    def __init__(self, stored: StoredLayer, lane: str, shift: int) -> None:
        """`lane` is the struct code of a lane's signed integer."""
        self.width, self._shift = len(stored.biases), shift
        self._lanes = Struct(f"<{self.width}{lane}")
        lane_bytes, row_bytes = self._lanes.size // self.width, self._lanes.size
        self._sign_bit = _BYTE * lane_bytes - 1
        ones = int.from_bytes(self._lanes.pack(*[1] * self.width), "little")
        self.signs = ones << self._sign_bit
        self.biases = self.signs + self.pack(stored.biases)

        wide, zeros = bytearray(len(stored.weights) * lane_bytes), ZERO_WEIGHT * ones
        wide[::lane_bytes] = stored.weights  # Each is the lowest byte of its lane.
        self.rows = [
            int.from_bytes(wide[at : at + row_bytes], "little") - zeros
            for at in range(0, len(wide), row_bytes)
        ]

    def pack(self, values: Sequence[int]) -> int:
        """Pack a row. Flipping a lane's top bit turns two's complement into lifted, and back."""
        return (int.from_bytes(self._lanes.pack(*values), "little") ^ self.signs) - self.signs

    def weigh(self, inputs: Sequence[int]) -> int:
        """Return the lifted total for these inputs, most of which are zero."""
        total: int = sum(map(mul, compress(self.rows, inputs), filter(None, inputs)), self.biases)
        return total

    def signed(self, total: int) -> tuple[int, ...]:
        """Return the lanes of a lifted total."""
        return self._lanes.unpack((total ^ self.signs).to_bytes(self._lanes.size, "little"))

    def positive(self, total: int) -> tuple[int, ...]:
        """Return the lanes of a lifted total, with negative ones as zero and the rest shifted."""
        signs = total & self.signs
        # A top bit less a lower bit is all the bits between. Those to be shifted out are left off,
        # or they would land in the lane below.
        kept = total & (signs - (signs >> self._sign_bit - self._shift))
        return self._lanes.unpack((kept >> self._shift).to_bytes(self._lanes.size, "little"))


class _RowSums(dict[int, int]):
    """Remembers, for each value of a byte of inputs, the sum of the rows of those that are on."""

    def __init__(self, rows: list[int]) -> None:
        self.rows = rows

    def __missing__(self, byte: int) -> int:
        self[byte] = sum(row for bit, row in enumerate(self.rows) if byte >> bit & 1)
        return self[byte]
