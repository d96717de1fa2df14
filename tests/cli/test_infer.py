import math

import pytest

import hunchwork
from tests.support.command import given, refusal, run, run_json

BIF = """
variable Die {{ type discrete [ 3 ] {{ 2, 1, a=b }}; }}
variable Win {{ type discrete [ 2 ] {{ yes, no }}; }}
probability ( Die ) {{ table 0.333, 0.333, 0.333; }}
probability ( Win | Die ) {{ (2) 0, 1; (1) {row}; (a=b) 1, 0; }}
"""


@pytest.fixture
def die(tmp_path):
    def write(row="0.5, 0.5"):
        (tmp_path / "die.bif").write_text(BIF.format(row=row))
        return tmp_path / "die.bif"

    return write


@pytest.mark.parametrize(
    ("name", "observed", "node", "chance"),
    [
        ("locked-box", [], "Locked", 0.47),
        ("locked-box", ["Locked=yes"], "Trap", 29 / 47),
        ("locked-box", ["Locked=no"], "Trap", 8 / 53),
        ("explaining-away", ["Gold=yes"], "Trap", 0.37),
        ("explaining-away", ["Locked=yes"], "Trap", 0.623370),
        ("explaining-away", ["Locked=yes"], "Gold", 0.557935),
        ("explaining-away", ["Locked=yes", "Gold=yes"], "Trap", 0.410871),
        ("explaining-away", ["Locked=yes", "Gold=no"], "Trap", 0.891566),
        ("explaining-away", ["Locked=no"], "Gold", 0.080278),
        ("common-cause", [], "Hidden", 0.25),
        ("common-cause", ["Locked=yes"], "Hidden", 0.366667),
        ("common-cause", ["Locked=yes", "Gold=yes"], "Hidden", 0.6),
        ("causal-chain", ["Food=yes"], "Locked", 0.634363),
        ("causal-chain", ["Locked=yes"], "Food", 0.539883),
        ("causal-chain", ["Trap=yes", "Locked=no"], "Food", 0.756757),
    ],
)
def test_the_gallery_gives_the_textbook_values(name, observed, node, chance):
    beliefs = run_json("infer", f"example:{name}", *given(*observed))["beliefs"]
    assert beliefs[node]["yes"] == pytest.approx(chance, abs=1e-6)


def test_states_are_names_in_file_order_and_rounded_rows_are_normalised(die):
    answer = run_json("infer", die(), *given("Die=1"))
    assert list(answer["beliefs"]["Die"].items()) == [("2", 0), ("1", 1), ("a=b", 0)]
    assert answer["log_evidence"] == pytest.approx(math.log(1 / 3))
    assert run_json("infer", die(), *given("Die=a=b"))["beliefs"]["Win"]["yes"] == 1


def test_a_person_sees_bars_and_percentages():
    printed = run("infer", "example:locked-box", *given("Locked=yes")).stdout
    assert "yes  ███████████████·········  61.7%" in printed
    assert "Chance of the observations: 0.47" in printed


@pytest.mark.parametrize(
    ("pairs", "message"),
    [
        (["win=yes"], 'no node named "win". Did you mean "Win"?'),
        (["Win=maybe"], 'Win has no state "maybe"'),
        (["Win"], "--given takes NODE=STATE"),
        (["Win=yes", "Win=no"], "Win is given twice"),
        (["Die=2", "Win=yes"], "Die = 2 and Win = yes cannot both be true"),
    ],
)
def test_bad_observations_are_named(die, pairs, message):
    assert message in refusal("infer", die(), *given(*pairs))


def test_bad_files_are_named(die, tmp_path):
    assert "Row 2 of Win (Die = 1) sums to 0.9, not 1" in refusal("infer", die("0.5, 0.4"))
    assert "No such file" in refusal("infer", tmp_path / "nowhere.bif")
    assert 'Did you mean "locked-box"?' in refusal("infer", "example:lockedbox")


def test_the_python_door_observes_and_retracts(die):
    inference = hunchwork.Inference(hunchwork.load(die()).network)
    inference.observe("Win", "yes")
    assert inference.beliefs()["Die"] == pytest.approx([0, 1 / 3, 2 / 3])
    inference.retract("Win")
    assert inference.beliefs()["Win"] == pytest.approx([0.5, 0.5])
