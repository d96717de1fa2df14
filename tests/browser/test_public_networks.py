"""Well-known networks open from BIF, are laid out legibly and answer clicks."""

import itertools

import pytest
from playwright.sync_api import expect

import hunchwork
from benchmarks.networks import path_of
from hunchwork.wording import percent
from tests.support.canvas import BOXES, Canvas, overlap


@pytest.mark.parametrize("name", ["alarm", "child", "hepar2", "andes", "pathfinder"])
def test_a_public_network_opens_laid_out_and_answers_a_click(open_document, name):
    network = hunchwork.load(path_of(name)).network
    canvas = Canvas(open_document(path_of(name)))
    expect(canvas.nodes).to_have_count(len(network))
    boxes = canvas.nodes.evaluate_all(BOXES)
    assert not any(overlap(a, b) for a, b in itertools.combinations(boxes, 2))

    child = next(variable for variable in reversed(network.variables) if variable.parents)
    parent = network[child.parents[0]]
    inference = hunchwork.Inference(network)
    inference.observe(child.name, child.states[-1])
    canvas.press("/")
    canvas.enter(child.name)
    canvas.state(child.name, child.states[-1]).click()
    canvas.press("/")
    canvas.enter(parent.name)
    canvas.expect_belief(
        parent.name, percent(inference.beliefs()[parent.name][0]), parent.states[0]
    )
