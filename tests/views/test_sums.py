"""The sums and the counts, asked directly."""

import itertools
import math
import random

import pytest

import hunchwork
from benchmarks.networks import path_of
from hunchwork.document.records import DocumentError
from hunchwork.examples import example
from hunchwork.views.base import Workspace
from hunchwork.views.frequencies import FrequenciesView
from hunchwork.views.sums import SumsView
from tests.bayes import oracle
from tests.support.documents import Desk, observing, random_document


def ask(document, target, workspace=None, kind="sums", **fields):
    node = document.nodes[document.node_ids[target]]
    view = {"sums": SumsView, "frequencies": FrequenciesView}[kind]
    question = view(kind=kind, target=node.id, state=node.states[0].id, **fields)
    return question.compute(document, workspace or Workspace())


def value(chance):
    return float(f"{chance.figure.digits}e{chance.figure.power}")


def terms(equation):
    return [*itertools.chain(*equation.products), *filter(None, [equation.divisor])]


def check(document, equation):
    total = sum(math.prod(map(value, product)) for product in equation.products)
    total /= value(equation.divisor) if equation.divisor else 1
    slack = 5.01e-4 * (len(equation.products[0]) + 2)
    assert total == pytest.approx(value(equation.left), rel=slack, abs=0)
    for term in terms(equation):
        if cell := term.entry:
            written = document.chances[cell.node].values[cell.row, cell.column]
            assert value(term) == pytest.approx(written, rel=5.01e-4, abs=0)


def test_the_locked_box_reads_as_in_a_textbook():
    bayes, total = ask(observing(example("locked-box"), Locked="yes"), "Trap").equations
    assert [term.figure.digits for term in terms(bayes)] == ["0.7838", "0.37", "0.47"]
    assert bayes.title.startswith("Bayes")
    assert total.title == "Total probability, over Trap"
    assert total.left == bayes.divisor


@pytest.mark.parametrize("seed", range(20))
def test_the_numbers_as_shown_give_the_belief_and_match_their_cells(seed):
    rng = random.Random(seed)
    document = random_document(rng, nodes=6)
    target, *seen = rng.sample(document.network.variables, 3)
    document = observing(document, **{v.name: rng.choice(v.states) for v in seen})
    workspace, opened = Workspace(), None
    keys = set()
    while opened != keys:
        opened = keys
        equations = ask(document, target.name, workspace, opened=tuple(opened)).equations
        keys = {term.key for equation in equations for term in terms(equation) if term.key}
    assert keys <= {equation.left.key for equation in equations}
    for equation in equations:
        check(document, equation)
    belief = oracle.beliefs(document.network, document.evidence())[target.name][0]
    assert value(equations[0].left) == pytest.approx(belief, rel=5.01e-4)


@pytest.mark.parametrize("name", ["alarm", "munin"])
def test_a_large_network_shows_one_step_and_opens_down_to_a_table(name):
    document = hunchwork.load(path_of(name))
    network, inference = document.network, hunchwork.Inference(document.network)
    leaf = next(variable for variable in reversed(network.variables) if variable.parents)
    likeliest = max(zip(inference.beliefs()[leaf.name], leaf.states, strict=True))[1]
    document, workspace = observing(document, **{leaf.name: likeliest}), Workspace()
    (equation,) = ask(document, leaf.parents[0], workspace).equations
    opened = ()
    while not any(term.entry for term in terms(equation)) or not opened:
        opened += (next(term.key for term in terms(equation) if term.key),)
        equation = ask(document, leaf.parents[0], workspace, opened=opened).equations[-1]
        check(document, equation)


def test_what_takes_no_part_is_named():
    derived = ask(observing(example("explaining-away"), Gold="yes"), "Trap")
    assert derived.notes == [
        "Left out: Gold, since it says nothing about Trap.",
        "Left out: Locked, where nothing is observed, so it sums to 1.",
    ]


def test_impossible_evidence_is_refused_though_it_does_not_bear_on_the_node():
    desk = Desk(example("explaining-away"))
    desk.paste(desk.document.node_ids["Gold"], 0, 0, [["0", "1"]])
    with pytest.raises(DocumentError, match="Gold"):
        ask(observing(desk.document, Gold="yes"), "Trap")


def test_counts_take_evidence_on_other_nodes_as_given_and_say_so():
    document = observing(example("explaining-away"), Locked="yes", Gold="yes")
    nodes = [document.node_ids[name] for name in ("Locked", "Trap")]
    counted = ask(document, "Trap", kind="frequencies", nodes=nodes, noun="boxes")
    assert counted.sentence == (
        "Of 100 boxes with Gold, 86 are “Locked”, and 35 of those have “Trap”."
    )
    assert counted.exact == "41.1%"


def test_a_burglary_takes_ten_thousand_cases_to_show():
    document = example("burglar-alarm")
    calls = {name: "yes" for name in document.node_ids if "calls" in name.lower()}
    counted = ask(observing(document, **calls), "Burglary", kind="frequencies")
    assert (counted.total, counted.exact) == (10_000, "28.4%")
    assert [fork.count for fork in counted.branches[0].branches[0].branches] == [6, 15]


def test_a_ruled_out_state_and_a_clue_are_terms_like_any_other():
    desk = Desk(example("locked-box"))
    locked = desk.document.node_ids["Locked"]
    yes, no = desk.document.nodes[locked].state_ids
    desk.do("weigh", node=locked, weights={yes: 4, no: 1})
    derived = ask(desk.document, "Trap")
    assert derived.equations[0].left.given[0].text == "the clue about Locked"
    assert "divided by 4" in derived.notes[0]
    assert value(derived.equations[0].left) == pytest.approx((0.29 * 4 + 0.08) / 2.41, abs=1e-4)

    child = Desk(hunchwork.load(path_of("child")))
    age = child.document.nodes[child.document.node_ids["Age"]]
    child.do("rule_out", node=age.id, state=age.states[0].id)
    equation = ask(child.document, "Disease").equations[0]
    assert equation.left.given[0].text == "Age ≠ 0-3_days"
    check(child.document, equation)


def test_the_sentence_stops_where_the_cases_run_out():
    desk = Desk(example("locked-box"))
    trap, locked = (desk.document.node_ids[name] for name in ("Trap", "Locked"))
    desk.paste(trap, 0, 0, [["0.00001", "0.99999"]])
    counted = ask(desk.document, "Locked", kind="frequencies", nodes=[trap, locked])
    assert counted.sentence == "Of 10,000 cases, fewer than one has “Trap”."
    assert counted.exact == "<0.1%"
