"""A tiny training run, and the shipped inference against PyTorch's."""

import re
from itertools import islice
from random import Random

import numpy as np
import pytest

from euchre3.ai.neural.layout import NETWORKS
from euchre3.ai.neural.network import Network
from euchre3.ai.score.endings import DATA
from euchre3.lab import challenge, imitation, simulator, train
from euchre3.lab.situations import Situations, training_settings
from euchre3.lab.training import TrainingRun, new_learners, packed


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    run = TrainingRun("cutthroat", 3, tmp_path_factory.mktemp("run") / "cutthroat.pt", None)
    assert len(list(run.train(40))) == 40
    return run


@pytest.fixture(scope="module")
def situations(run):
    return Situations(training_settings(run.variant, Random(0), 4), run.counts, Random(0))


def test_forty_steps_beat_five(run, situations, tmp_path):
    novice = TrainingRun("cutthroat", 3, tmp_path / "novice.pt", None)
    list(novice.train(5))
    before, after = packed(novice.learners), packed(run.learners)
    drawn = situations.draw(9000, np.random.default_rng(0))
    worth = situations.rows["worth"][drawn, 0]
    hands = np.arange(len(drawn))
    old, new = (
        worth[
            hands,
            hands % 3,
            simulator.play_hands(before, player, situations.rows, drawn, hands % 3, 1),
        ]
        for player in (before, after)
    )
    assert (new - old).mean() > 3 * (new - old).std() / len(drawn) ** 0.5


def test_the_shipped_inference_agrees_with_pytorch(run, situations, tmp_path):
    run.export(tmp_path)
    drawn = situations.draw(100, np.random.default_rng(0))
    books = simulator.self_play(
        packed(run.learners), situations.rows, drawn, 1, simulator.Method(0.3, 1, 1)
    )
    for layout, learner, examples in zip(NETWORKS, run.learners, books, strict=True):
        network = Network(layout, (tmp_path / f"cutthroat-{layout.name}.weights").read_bytes())
        bits = layout.bits
        expected = learner.outputs(examples.inputs).detach().numpy()
        found = network.unit * np.array(
            [
                network.outputs(
                    network.prime(row[bits:]), sum(1 << at for at in range(bits) if row[at])
                )
                for row in examples.inputs.tolist()
            ]
        )
        assert len(found) > 200
        assert (found - expected).std() < 0.02 * expected.std()
        assert np.abs(found - expected).max() < 0.05 * np.abs(expected).max()


def test_a_run_that_is_stopped_and_resumed_ends_the_same(tmp_path, monkeypatch):
    monkeypatch.setattr("euchre3.lab.training.ROUND", 2)
    whole = TrainingRun("exchange", 1, tmp_path / "whole.pt", None)
    list(whole.train(4))
    list(islice(TrainingRun("exchange", 1, tmp_path / "parts.pt", None).train(4), 3))
    resumed = TrainingRun("exchange", 1, tmp_path / "parts.pt", None)
    assert resumed.step == 2
    list(resumed.train(4))
    assert packed(resumed.learners).tobytes() == packed(whole.learners).tobytes()
    assert resumed.counts == whole.counts


def test_a_save_that_was_trained_on_other_inputs_is_refused(run, monkeypatch):
    monkeypatch.setitem(NETWORKS[0].flags, "phase_new", 0)
    with pytest.raises(ValueError, match="trained on other inputs"):
        TrainingRun(run.variant, run.seed, run.checkpoint, None)


def test_the_command_writes_every_shipped_file_and_refuses_another_runs_save(tmp_path, capsys):
    flags = ["--steps", "2", "--checkpoints", str(tmp_path), "--out", str(tmp_path / "out")]
    assert train.main(flags) == 0
    assert {file.name for file in (tmp_path / "out").iterdir()} == {f.name for f in DATA.iterdir()}
    assert train.main([*flags, "--game", "exchange", "--seed", "2"]) == 1
    assert "seed 1, not 2" in capsys.readouterr().err


def test_a_challenger_beats_a_network_that_has_hardly_been_trained(run, tmp_path, capsys):
    run.export(tmp_path)
    flags = ["--game", "classic", "--steps", "60", "--games", "9000", "--against", str(tmp_path)]
    assert challenge.main(flags) == 0
    [low] = re.findall(r"\((.*)% to .*\) of 9,000 games", capsys.readouterr().out)
    assert float(low) > 100 / 3


def test_the_imitation_learns_the_casual_bots_moves():
    learners = new_learners(0, "partners", None)
    decisions = list(imitation.casual_decisions("partners", Random(1), hands=100))

    def agreement():
        agreed = 0
        for view, move in decisions:
            inputs, trials = imitation.lesson_of(view, move)
            outputs = learners[view.board.phase == "play"].outputs(inputs[None])[0].tolist()
            outputs += [0] * simulator.PADDED_OUTPUTS
            agreed += max(trials, key=lambda trial: outputs[trial[0]] - outputs[trial[1]])[2] == 0
        return agreed / len(decisions)

    before = agreement()
    imitation.imitate_casual(learners, "partners", seed=0, hands=1000)
    assert agreement() > before + 0.1
