import pytest

import hunchwork
from hunchwork.examples import example
from tests.support.command import given, refusal, run, run_json
from tests.support.documents import Desk

BOXES = ["yes,yes"] * 29 + ["yes,no"] * 8 + ["no,yes"] * 18 + ["no,no"] * 45


@pytest.fixture
def fit(tmp_path):
    def arguments(lines, header="Trap,Locked", network="example:causal-chain"):
        (tmp_path / "boxes.csv").write_text("\n".join([header, *lines]))
        return "fit", network, tmp_path / "boxes.csv", tmp_path / "out.hunch.json"

    return arguments


def chances(arguments, *options):
    assert run(*arguments, *options).exit_code == 0
    return {v.name: v.table[:, 0].tolist() for v in hunchwork.load(arguments[-1]).network}


def test_counts_are_joined_by_imagined_cases(fit):
    arguments = fit(BOXES, network="example:locked-box")
    assert chances(arguments, "--prior", 0)["Locked"] == pytest.approx([29 / 37, 18 / 63])
    assert chances(arguments)["Locked"] == pytest.approx([30 / 39, 19 / 65])
    one = fit(["yes,no"], network="example:locked-box")
    assert chances(one, "--imagined", 10)["Trap"] == pytest.approx([4.7 / 11])


def test_names_and_values_match_however_they_are_spelled(fit):
    lines = [
        line.replace("yes,", "TRUE,")
        .replace("no,", "false,")
        .replace("yes", "1")
        .replace("no", "0")
        for line in BOXES
    ]
    arguments = fit(lines, " trap ,LOCKED", "example:locked-box")
    assert chances(arguments, "--prior", 0)["Locked"] == pytest.approx([29 / 37, 18 / 63])


def test_a_node_with_no_column_is_named_and_fitted_by_em(fit):
    result = run(*fit(BOXES))
    assert "There is no column for Food." in result.stderr
    assert "of EM" in result.stdout
    beliefs = run_json("infer", fit(BOXES)[-1], *given("Locked=yes"))["beliefs"]
    assert beliefs["Trap"]["yes"] == pytest.approx(29 / 47, abs=0.02)


def test_bad_input_is_named_and_nothing_is_written(fit, tmp_path):
    stray = refusal(*fit([*BOXES, "yes,jammed"]))
    assert '"jammed" in column "Locked" is no state of Locked (row 101; 1 row in all)' in stray
    assert "No column is named Food, Trap or Locked" in refusal(*fit(BOXES, "A,B"))
    assert "0 or more" in refusal(*fit(BOXES), "--prior", -1)
    assert not (tmp_path / "out.hunch.json").exists()


def test_a_linked_documents_beliefs_follow_its_rows_at_every_door(tmp_path):
    desk = Desk(example("locked-box"))
    desk.do("sample_sheet", sheet="s", rows=1)
    desk.do("enter_cells", sheet="s", rows=[0], columns=["c0", "c1"], texts=[["yes", "yes"]])
    hunchwork.save(desk.do("link_sheet", sheet="s"), file := tmp_path / "linked.hunch.json")
    assert run_json("infer", file)["beliefs"]["Trap"]["yes"] == pytest.approx(4.7 / 11)
    assert hunchwork.load(file).network["Trap"].table[0, 0] == pytest.approx(4.7 / 11)
    assert desk.rows("trap") == [[0.37, 0.63]]
