import numpy as np
import pytest

import hunchwork
from hunchwork.bayes.network import Network, Variable
from hunchwork.bayes.query.completion import complete
from hunchwork.bayes.query.formula import parse
from hunchwork.bayes.query.names import QueryError
from hunchwork.bayes.query.reading import write
from tests.bayes.random_networks import binary

NAMES = ["Trap", "Gold", "or", "not", "Not ready", "Salt", "Pepper", "Salt and Pepper", "ab", "AB"]
NETWORK = Network(
    [
        *(binary(name, (), 0.3) for name in [*NAMES, 'Say "hi"', "P", "Size (cm)"]),
        Variable("Age", ("1", "0", "<5", "1.5"), (), np.array([[0.1, 0.2, 0.3, 0.4]])),
    ]
)
TITLES = {"Gold": "Holds treasure", "Trap": ""}


@pytest.mark.parametrize(
    ("typed", "understood"),
    [
        ("trap,GOLD", "P(Trap, Gold)"),
        (" p ( Trap∧¬Gold∨P|Salt ) ", "P(Trap and not Gold or P | Salt)"),
        ("P(Trap && !(Gold || P", "P(Trap and not (Gold or P))"),
        ("Trap = YES given holds  treasure≠no", "P(Trap | Gold ≠ no)"),
        ("or or not 'not'", 'P("or" or not "not")'),
        ("not not ready", 'P(not "Not ready")'),
        ("Salt and Pepper", 'P("Salt and Pepper")'),
        ("Salt & Pepper", 'P("Salt" and "Pepper")'),
        ('Say "hi", “Trap”', 'P(Say "hi", Trap)'),
        ("P(Size (cm))", 'P("Size (cm)")'),
        ("Age=<5 or Age==1.5 or Age!=1", "P(Age = <5 or Age = 1.5 or Age ≠ 1)"),
        ("ab, AB", "P(ab, AB)"),
    ],
)
def test_a_question_is_understood_however_it_is_typed(typed, understood):
    tokens, question = parse(NETWORK, typed, TITLES)
    assert write(NETWORK, tokens, TITLES) == understood
    assert parse(NETWORK, understood, TITLES) == (tokens, question)


def test_operators_bind_as_documented_and_states_are_names():
    assert hunchwork.ask(NETWORK, "Trap or Gold and not P") == pytest.approx(0.3 + 0.7 * 0.21)
    assert hunchwork.ask(NETWORK, "Trap or Gold, P") == pytest.approx(0.51 * 0.3)
    assert hunchwork.ask(NETWORK, "Age = 1") == pytest.approx(0.1)
    table = {"1": 0, "0": 2 / 9, "<5": 3 / 9, "1.5": 4 / 9}
    assert hunchwork.ask(NETWORK, "Age | Age != 1") == pytest.approx(table)


@pytest.mark.parametrize(
    ("typed", "marked", "reason"),
    [
        ("P(Trap | Glod)", "Glod", 'Did you mean "Gold"'),
        ("Trap = maybe or Gold", "maybe", "Choose from yes or no"),
        ("<5", "<5", "Did you mean Age = <5"),
        ("Ab", "Ab", 'could mean "ab" or "AB"'),
        ("P(Trap Gold)", "Gold", 'Put "and"'),
        ("Trap | Age", "Age", "as in Age = 1"),
        ("Trap or Age", "Age", "Say which state"),
        ("Trap | Gold | P", "|", 'one "|"'),
        ("Trap)", ")", "has no"),
        ("P(Trap) + 1", " + 1", "Nothing can follow"),
        ('"Trap', '"Trap', "not closed"),
        ("Trap, | Gold", "|", "Name a node before"),
        ("Trap and", "", "Name a node"),
        ("(" * 41 + "Trap", "(", "40 deep"),
        pytest.param("Trap," * 2000 + "P", "P", "10,000 characters", id="long"),
    ],
)
def test_a_fault_is_marked_and_explained(typed, marked, reason):
    with pytest.raises(QueryError) as caught:
        parse(NETWORK, typed, TITLES)
    assert typed[caught.value.start : caught.value.end] == marked
    assert reason in caught.value.reason


def test_any_jumble_is_read_or_refused_and_what_is_read_can_be_written():
    rng, read = np.random.default_rng(0), 0
    pieces = [*NAMES, *"()|,=!\"' ", " ", " ", " and ", "P(", "Age", "1", "yes"]
    for _ in range(3000):
        typed = "".join(rng.choice(pieces, rng.integers(7)))
        complete(NETWORK, typed, TITLES)
        try:
            tokens, _ = parse(NETWORK, typed, TITLES)
        except QueryError:
            continue
        read += 1
        assert parse(NETWORK, write(NETWORK, tokens, TITLES), TITLES)[0] == tokens
    assert read > 100


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("P(tra", ["P(Trap"]),
        ("P(Trap", []),
        ("Trap | treas", ["Trap | Gold"]),
        ("Age = 1", ["Age = 1.5"]),
        ("Trap != ", ["Trap != yes", "Trap != no"]),
        ("Salt a", ['"Salt and Pepper"', "Salt and "]),
        ("P | Age = 0 ", ["P | Age = 0 and ", "P | Age = 0 or "]),
    ],
)
def test_nodes_states_and_operators_are_completed(typed, offered):
    assert [completion.text for completion in complete(NETWORK, typed, TITLES)] == offered
