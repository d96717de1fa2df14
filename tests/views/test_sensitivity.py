"""Suggestions are applied through the real edit, and judged by writing out the joint."""

import numpy as np
import pytest

import hunchwork
from hunchwork.bayes.network import Network
from hunchwork.document.fitting.linked import fitted
from hunchwork.document.nodes import Finding
from hunchwork.document.records import DocumentError
from hunchwork.document.sheets.building import add_raw_table
from hunchwork.examples import example
from hunchwork.formats.adopt import adopt
from hunchwork.formats.imported import ImportedNetwork
from hunchwork.tables.raw import RawTable
from hunchwork.views.base import Workspace
from hunchwork.views.sensitivity import BeliefAdviceView, SideEffectsView
from tests.bayes import oracle
from tests.bayes.random_networks import binary, random_evidence, random_network
from tests.support.documents import Desk, observing


def advise(document, name, wanted=None, workspace=None):
    node = document.nodes[document.node_ids[name]]
    view = BeliefAdviceView(
        kind="belief_advice", target=node.id, state=node.states[0].id, wanted=wanted
    )
    return view.compute(document, workspace or Workspace())


def belief(document, name):
    """In the node's first state, or None if the evidence is impossible."""
    network = fitted(document).network
    joint = oracle.joint(network, document.evidence())
    return joint.take(0, network.index(name)).sum() / joint.sum() if joint.any() else None


def tries(document):
    """Every entry at 0 and at 1, and halfway in case that makes the evidence impossible."""
    for id, chances in document.chances.items():
        for row, column in np.ndindex(chances.values.shape):
            for text in ["0", "0.5", "1"][2 * (chances.values.shape[1] == 1) :]:
                yield Desk(document).type(id, row, column, text)


def random_case(rng, is_linked):
    network = random_network(rng, most_nodes=4, most_states=3, most_parents=2)
    document = adopt(ImportedNetwork(network))
    if is_linked:
        desk = Desk(document)
        desk.do("sample_sheet", sheet="cases", rows=int(rng.integers(1, 12)))
        desk.do("link_sheet", sheet="cases")
        document = desk.do("set_link", imagined=float(rng.choice([0, 3, 30])))
    for name, weights in random_evidence(rng, network, 0.4).items():
        node = document.nodes[document.node_ids[name]]
        by_id = dict(zip(node.state_ids, weights, strict=True))
        document = document.put(Finding(id=node.id, kind="likelihood", weights=by_id))
    return document, network.variables[0].name


@pytest.mark.parametrize(("is_linked", "cases"), [(False, 60), (True, 20)])
def test_suggestions_give_the_wanted_belief_and_none_is_missed(is_linked, cases):
    rng, outcomes = np.random.default_rng(6), set()
    for _ in range(cases):
        document, name = random_case(rng, is_linked)
        if (now := belief(document, name)) is None:
            with pytest.raises(DocumentError):
                advise(document, name)
            continue
        reached = [b for tried in tries(document) if (b := belief(tried, name)) is not None]
        workspace = Workspace()
        for wanted in [0, 1, *rng.random(3)]:
            advice = advise(document, name, wanted, workspace)
            assert advice.belief == pytest.approx(now, abs=1e-9)
            sizes = [round(abs(change.after - change.before), 9) for change in advice.suggestions]
            assert sizes == sorted(sizes)
            for change in advice.suggestions:
                assert belief(change.edit.apply(document), name) == pytest.approx(wanted, abs=1e-6)
            if not advice.suggestions:
                best = np.clip(wanted, min(now, *reached), max(now, *reached))
                nearest = advice.nearest.edit.apply(document) if advice.nearest else document
                assert belief(nearest, name) == pytest.approx(best, abs=1e-6)
                assert advice.is_met == (abs(best - wanted) < 1e-9)
            outcomes.add((bool(advice.suggestions), bool(advice.nearest)))
        for change in [] if is_linked else sum(advice.swings, ()):
            assert belief(change.edit.apply(document), name) == pytest.approx(change.belief)
    assert len(outcomes) == 3


def test_each_two_state_row_is_suggested_once_in_words():
    advice = advise(observing(example("locked-box"), Locked="yes"), "Trap", 0.8)
    assert advice.subject == "P(Trap | Locked)"
    assert [change.label for change in advice.suggestions] == ["P(Locked | no Trap)", "P(Trap)"]
    assert advice.suggestions[0].after == pytest.approx(0.29 / 4 / 0.63)


def linked(traps, locks):
    raw = RawTable(["Trap", "Locked"], [traps, locks])
    document = add_raw_table(example("locked-box"), "boxes", "Boxes", raw)
    return observing(Desk(document).do("link_sheet", sheet="boxes"), Locked="yes")


def test_examples_that_stand_in_the_way_are_named():
    many = linked(["yes", "no"] * 200, ["yes"] * 400)
    assert advise(many, "Trap", 0.8).obstacle == "outweighed"
    gaps = advise(linked(["yes", "no", ""], ["yes", "no", "yes"]), "Trap", 0.8)
    assert (gaps.obstacle, gaps.suggestions, gaps.nearest) == ("em", [], None)
    assert gaps.swings


def test_side_effects_are_those_of_the_edit():
    document = observing(example("explaining-away"), Locked="yes")
    edit = advise(document, "Trap", 0.8).suggestions[0].edit
    trap = document.nodes[document.node_ids["Trap"]]
    view = SideEffectsView(kind="side_effects", target=trap.id, state=trap.states[0].id, edit=edit)
    aim, gold = view.compute(document, Workspace()).moved
    assert (aim.label, aim.after) == ("Trap", pytest.approx(0.8))
    assert gold.before == pytest.approx(belief(document, "Gold"))
    assert gold.after == pytest.approx(belief(edit.apply(document), "Gold"))


def test_very_unlikely_evidence_and_a_zero_do_not_spoil_it():
    clues = [binary(f"C{i}", ["A"], 1e-3, 1e-3) for i in range(120)]
    network = Network([binary("A", [], 0), *clues])
    tuned = hunchwork.tune(network, "A", "yes", 0.8, given={c.name: "yes" for c in clues})
    assert [(c.node, c.after) for c in tuned.changes] == [("A", pytest.approx(0.8))]


def test_a_wanted_belief_has_to_be_a_chance():
    with pytest.raises(hunchwork.HunchworkError, match="between 0 and 1, and 80"):
        hunchwork.tune(example("locked-box").network, "Trap", "yes", 80)
