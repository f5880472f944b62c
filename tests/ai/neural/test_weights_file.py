import zlib

import pytest

from euchre3.ai.neural.features import PHASE_FLAGS
from euchre3.ai.neural.layout import BIDDING, NETWORKS, PLAYING
from euchre3.ai.neural.network import Network
from euchre3.ai.neural.weights_file import read_weights, write_weights
from euchre3.ai.score.endings import DATA
from euchre3.engine.board import Phase
from euchre3.engine.variants import VARIANTS

FILE = (DATA / "exchange-bidding.weights").read_bytes()


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("layout", NETWORKS, ids=lambda layout: layout.name)
def test_the_shipped_files_are_what_training_writes_for_this_layout(variant, layout):
    file = (DATA / f"{variant}-{layout.name}.weights").read_bytes()
    unit, layers, _ = read_weights(layout, file)
    assert zlib.decompress(write_weights(layout, unit, layers)) == zlib.decompress(file)
    assert len(layers[0].weights) == (layout.bits + layout.stakes) * len(layers[0].biases)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"flags": BIDDING.flags | {"phase_new": 1}}, r"inputs: .* stakes\[45\] .* phase_new\[1\]"),
        ({"flags": dict(reversed(BIDDING.flags.items()))}, r"inputs: .* dealer\[4\] .* rule_"),
        ({"flags": BIDDING.flags | {"maker": 5}}, r"inputs: .* maker\[4\] .* maker\[5\]"),
        ({"stakes": 48}, r"inputs: .* stakes\[45\] .* stakes\[48\]"),
        ({"outputs": BIDDING.outputs | {"claim": 1}}, r"outputs: .* nothing .* claim\[1\]"),
        (PLAYING._asdict(), "playing weights were trained on other inputs"),
    ],
)
def test_weights_trained_on_another_layout_are_refused_with_the_first_difference(change, message):
    with pytest.raises(ValueError, match=message):
        Network(BIDDING._replace(**change), FILE)


@pytest.mark.parametrize(
    "file",
    [b"", FILE[:-9], zlib.compress(zlib.decompress(FILE).partition(b"\n")[2])],
    ids=["empty", "cut short", "no names"],
)
def test_a_file_that_is_damaged_or_names_nothing_is_refused(file):
    with pytest.raises(ValueError, match="damaged, or don't name their inputs"):
        Network(BIDDING, file)


def test_every_phase_before_the_first_lead_has_an_input_of_its_own():
    assert set(PHASE_FLAGS) == set(Phase) - {Phase.PLAY, Phase.OVER}
    assert len(set(PHASE_FLAGS.values())) == len(PHASE_FLAGS)
