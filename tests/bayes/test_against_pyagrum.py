"""Public networks, on whichever path the engine chooses, against an independent engine."""

import warnings

import numpy as np
import pytest

from benchmarks import networks, walks
from hunchwork.bayes.inference import Inference

with warnings.catch_warnings():
    warnings.simplefilter("ignore", DeprecationWarning)  # Raised, it would crash SWIG's import.
    from benchmarks.agrum import Agrum, Model, Setup


@pytest.mark.parametrize("name", ["child", "alarm", "insurance", "hepar2", "pathfinder", "water"])
def test_clicks_and_row_edits_give_the_same_beliefs_as_pyagrum(name):
    network, rng = networks.load(name), np.random.default_rng(0)
    ours, theirs = Inference(network), Agrum(Model(network), Setup())
    clicks = walks.clicks(network, rng, 24)
    steps = [("observe", click) if click[1] else ("retract", click[:1]) for click in clicks]
    steps += [("set_row", edit) for edit in walks.row_edits(network, rng, 6)]
    for step, (method, arguments) in enumerate(steps, start=1):
        getattr(ours, method)(*arguments)
        getattr(theirs, method)(*arguments)
        beliefs = ours.beliefs()
        if step % 3 == 0:
            assert np.abs(beliefs.flat - np.concatenate(theirs.read_all())).max() < 1e-9
