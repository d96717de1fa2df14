"""Numbers survive changes of structure."""

import itertools
from random import Random

import pytest

from hunchwork import HunchworkError, Inference
from hunchwork.document.records import DocumentError
from hunchwork.examples import example
from tests.support.documents import Desk, random_document

seeds = pytest.mark.parametrize("seed", range(25))


def cells(document, id):
    """A table by meaning, not position: {(parent states, own state): chance}."""
    node = document.nodes[id]
    axes = [[(parent, s) for s in document.nodes[parent].state_ids] for parent in node.parents]
    return {
        (frozenset(given), state): chance
        for given, row in zip(itertools.product(*axes), document.chances[id].values, strict=True)
        for state, chance in zip(node.state_ids, row, strict=True)
    }


def beliefs(document):
    answer = Inference(document.network).beliefs()
    return {
        (id, state): chance
        for id, node in document.nodes.items()
        for state, chance in zip(node.state_ids, answer[node.name], strict=True)
    }


@seeds
def test_a_new_parent_copies_the_rows_so_no_belief_changes(seed):
    random = Random(seed)
    before = random_document(random)
    free = [
        (parent, child)
        for parent, child in itertools.combinations(before.nodes, 2)
        if parent not in before.nodes[child].parents
    ]
    parent, child = random.choice(free)
    after = Desk(before).do("add_arc", parent=parent, child=child)
    old = cells(before, child)
    for (given, state), chance in cells(after, child).items():
        assert chance == old[frozenset(pair for pair in given if pair[0] != parent), state]
    assert beliefs(after) == pytest.approx(beliefs(before), abs=1e-12)


@seeds
def test_a_new_state_starts_at_zero_and_its_rows_in_children_are_unfilled(seed):
    before = random_document(Random(seed))
    after = Desk(before).do("add_state", node="n1", state="new")
    assert beliefs(after) == pytest.approx({**beliefs(before), ("n1", "new"): 0}, abs=1e-12)
    for id, node in after.nodes.items():
        assert cells(before, id).items() <= cells(after, id).items()
        rows = [given for given, state in cells(after, id) if state == node.state_ids[0]]
        assert after.chances[id].unfilled.tolist() == [("n1", "new") in given for given in rows]


@seeds
def test_removing_a_parent_averages_over_it(seed):
    before = random_document(Random(seed))
    after = Desk(before).do("delete", ids=["n0"])
    for id in after.nodes:
        old = cells(before, id)
        for (given, state), chance in cells(after, id).items():
            merged = [p for (other, own), p in old.items() if own == state and given <= other]
            assert chance == pytest.approx(sum(merged) / len(merged), abs=1e-14)


@seeds
def test_renaming_and_reordering_move_no_number(seed):
    random = Random(seed)
    before = random_document(random)
    desk = Desk(before)
    for id, node in before.nodes.items():
        state = random.choice(node.state_ids)
        desk.do("move_state", node=id, state=state, index=random.randrange(4))
        desk.do("rename_state", node=id, state=state, name="1")
        desk.do("rename_node", node=id, name=f"renamed {id}")
        desk.do("reorder_parents", node=id, parents=random.sample(node.parents, len(node.parents)))
    for id in before.nodes:
        assert cells(desk.document, id) == cells(before, id)
    assert beliefs(desk.document) == pytest.approx(beliefs(before), abs=1e-12)


@seeds
def test_removing_a_state_shares_its_chance_out_in_proportion(seed):
    before = random_document(Random(seed))
    after = Desk(before).do("remove_state", node="n2", state="yes")
    old = cells(before, "n2")
    for (given, state), chance in cells(after, "n2").items():
        assert chance == pytest.approx(old[given, state] / (1 - old[given, "yes"]))
    for id in after.nodes.keys() - {"n2"}:
        assert cells(after, id).items() <= cells(before, id).items()


def test_placeholder_rows_do_not_dilute_an_average():
    desk = Desk(example("causal-chain"))
    desk.do("add_state", node="food", state="maybe")
    desk.do("delete", ids=["food"])
    assert desk.rows("trap") == [[0.425, 0.575]]
    assert not desk.document.chances["trap"].unfilled.any()


def test_a_row_that_loses_its_only_possible_state_is_marked_unfilled():
    desk = Desk(example("locked-box"))
    desk.do("add_state", node="trap", state="maybe")
    desk.type("trap", 0, 2, "1")
    desk.do("remove_state", node="trap", state="maybe")
    assert desk.rows("trap") == [[0.5, 0.5]]
    assert desk.document.chances["trap"].unfilled.all()


def test_findings_follow_the_states():
    desk = Desk(example("explaining-away"))
    desk.do("observe", node="trap", state="yes")
    desk.do("rule_out", node="gold", state="yes")
    desk.do("add_state", node="trap", state="maybe")
    desk.do("add_state", node="gold", state="maybe")
    assert desk.document.evidence() == {"Trap": [1, 0, 0], "Gold": [0, 1, 1]}
    desk.do("remove_state", node="trap", state="yes")
    assert desk.document.evidence() == {"Gold": [0, 1, 1]}


def test_the_last_possible_state_cannot_be_ruled_out():
    desk = Desk(example("locked-box"))
    desk.do("rule_out", node="trap", state="yes")
    with pytest.raises(HunchworkError, match="At least one state of Trap"):
        desk.do("rule_out", node="trap", state="no")


def test_a_cycle_is_refused_and_listed_in_order():
    with pytest.raises(DocumentError, match="cannot form a loop") as refusal:
        Desk(example("causal-chain")).do("add_arc", parent="locked", child="food")
    arcs = set(itertools.pairwise(refusal.value.ids))
    assert arcs == {("food", "trap"), ("trap", "locked"), ("locked", "food")}


def test_a_table_past_the_limit_is_refused_before_it_is_made():
    desk = Desk()
    for number in range(40):
        desk.do("add_node", id=f"n{number}", x=0, y=0)
    with pytest.raises(HunchworkError, match=r"Big would have 2,199,023,255,552 cells"):
        desk.do("add_node", id="big", name="Big", x=0, y=0, parents=list(desk.document.nodes))


def test_moving_a_node_touches_nothing_that_inference_reads():
    before = example("explaining-away")
    after = Desk(before).do("move", places=[{"id": "trap", "x": 5, "y": 5}])
    assert after.nodes is before.nodes
    assert after.chances is before.chances
    assert after.places["gold"] is before.places["gold"]
