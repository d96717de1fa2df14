from itertools import product
from random import Random

import pytest

from hunchwork.document.mind.compiling import read_step, steps_of
from hunchwork.document.mind.deciding import decide
from hunchwork.document.mind.phrases import read_phrase, write_phrase
from hunchwork.document.model import Document
from hunchwork.errors import HunchworkError
from hunchwork.examples import example
from hunchwork.views.clipboard import FragmentView
from tests.support.documents import Desk


def with_tree(document=None):
    desk = Desk(document)
    desk.do("add_tree", tree="t")
    return desk


def draw(desk, id, text, step=None, key=None):
    branch = step and {"step": step, "key": key}
    desk.do("add_step", id=id, tree="t", x=0, y=0, branch=branch, gesture=id)
    desk.do("write_step", step=id, text=text, gesture=id)
    return read_step(desk.document, desk.document.steps[id])


def paste(desk, source, ids, tree="t"):
    fragment = FragmentView(kind="fragment", ids=list(ids)).compute(source, None)
    return desk.do("paste", fragment=fragment.model_dump(), x=0, y=0, tree=tree)


@pytest.mark.parametrize(
    ("text", "label", "branches"),
    [
        ("all is  well", "all is well", ""),
        ("alarm", "alarm", ""),
        ("random walk", "random walk", ""),
        ('"Alarm"', "Alarm", ""),
        ('"x < y?"', "x < y?", ""),
        ("enemy VISIBLE ?", "Enemy visible?", "yes no"),
        ("Door is shut?", "Door is shut?", "yes no"),
        ("Health<=25", "Health ≤ 25", "yes no"),
        ("3 ≤ health?", "Health ≥ 3", "yes no"),
        ("Gap >= -0.5", "Gap ≥ -0.5", "yes no"),
        ("Ammo == 0", "Ammo = 0", "yes no"),
        ("20 >= Distance >= 10", "10 ≤ Distance ≤ 20", "yes no"),
        ("Alarm", "Alarm", "quiet drill alert lockdown otherwise"),
        ("Sky: sun, rain?", "Sky", "sun rain otherwise"),
        ("suspicion is ALARMED", "Suspicion is alarmed", "yes no"),
        ("p(cat=no) <= 0.07", "P(Cat = no) ≤ 7%", "yes no"),
        ("P(Cat) > 50 %", "P(Cat = yes) > 50%", "yes no"),
        ("Random", "At random", "50% 50%"),
        ("random 3 : 1 : 0", "At random", "75% 25% 0%"),
    ],
)
def test_what_is_typed_decides_the_step_and_reads_back_as_the_same(text, label, branches):
    desk = with_tree(example("guard"))
    reading = draw(desk, "a", text)
    assert (reading.label, [branch.name for branch in reading.branches]) == (
        label,
        branches.split(),
    )
    variables = desk.document.variables
    again = draw(desk, "b", write_phrase(desk.document, desk.document.steps["a"]))
    assert (again.label, again.test) == (reading.label, reading.test)
    assert desk.document.variables == variables


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Health < 25", 'write "Health <= 25". To leave 25 out, ask "Health >= 25"'),
        ("1 < Health <= 5", 'write "Health >= 1"'),
        ("Health <= lots", '"lots" is not a number'),
        ("Health <= 1e999", "is not a number"),
        ("5 <= Health <= 1", "No number is both"),
        ("5 <= Health >= 1", "Write a range like"),
        ("Health?", "Health is a number"),
        ("Alarm <= 3", "not a number"),
        ("Alarm is drill", 'Ask "Alarm\\?"'),
        ("Suspicion is purple", "no band of Suspicion"),
        ("P(Dog = yes) > 50%", "no node named"),
        ("P(Cat = yes) > 50", "from 0% to 100%"),
        ("P(Cat = yes)", "Write a belief like"),
        ("random 0:0", "not all 0"),
        ("?", "A name needs"),
    ],
)
def test_text_that_cannot_be_meant_is_refused_with_its_cause(text, message):
    with pytest.raises(HunchworkError, match=message):
        read_phrase(example("guard"), text)


def test_a_new_name_is_declared_in_the_same_undo_step():
    desk = with_tree()
    before = desk.document
    draw(desk, "a", "Gold >= 500")
    [gold] = desk.document.variables.values()
    assert gold.least < 500 < gold.most
    assert desk.document.trees["t"].root == "a"
    assert desk.do("undo") == before


def test_retyping_a_random_decision_keeps_its_branches_and_time_out():
    desk = Desk(example("guard"))
    step = desk.do("write_step", step="idle", text="random 1:2:3").steps["idle"]
    assert (step.exits, step.test.timeout) == ({"walk": "patrol", "rest": "stand"}, 5)
    assert [option.weight for option in step.test.options] == [1, 2, 3]


@pytest.mark.parametrize("seed", range(15))
def test_and_and_or_give_the_truth_table_of_the_formula(seed):
    random, desk = Random(seed), with_tree()
    draw(desk, "v0", "v0?")
    draw(desk, "true", "true", "v0", "yes")
    draw(desk, "false", "false", "v0", "no")
    formula, names = "v0", ["v0"]
    for new in ("v1", "v2", "v3", "v4"):
        old, how = random.choice(names), random.choice(["and", "or"])
        desk.do("combine", step=old, how=how, id=new, spare="spare")
        desk.do("write_step", step=new, text=new, is_condition=True)
        formula = formula.replace(old, f"({old} {how} {new})")
        names.append(new)
    assert len(desk.document.steps) == 7
    for values in product([True, False], repeat=5):
        given = dict(zip(names, values, strict=True))
        expected = eval(formula, {}, given)
        assert decide(desk.document, given).action == str(expected).lower()


def test_and_gives_a_loose_branch_a_step_to_share_and_takes_only_two_way_questions():
    desk = with_tree()
    draw(desk, "a", "Armed?")
    steps = desk.do("combine", step="a", how="and", id="b", spare="c").steps
    assert (steps["a"].exits, steps["b"].exits) == ({"yes": "b", "no": "c"}, {"no": "c"})
    with pytest.raises(HunchworkError, match="yes or no"):
        desk.do("write_step", step="b", text="random", is_condition=True)


def test_deleting_steps_loosens_the_branches_to_them_and_can_be_undone():
    desk = Desk(guard := example("guard"))
    after = desk.do("delete", ids=["sees", "search"], branches=[{"step": "hurt", "key": "yes"}])
    assert after.trees["duty"].root is None
    assert after.steps["suspects"].exits == {"no": "only-the-cat"}
    assert after.steps["hurt"].exits == {"no": "near"}
    assert desk.do("start_at", step="hurt").trees["duty"].root == "hurt"
    desk.do("undo")
    assert desk.do("undo") == guard


def test_a_whole_tree_pasted_in_its_own_document_reads_the_same_things():
    desk = with_tree(guard := example("guard"))
    after = paste(desk, guard, guard.steps)
    assert (after.variables, after.scales) == (guard.variables, guard.scales)
    assert [s.test for s in steps_of(after, "t")] == [s.test for s in steps_of(after, "duty")]


def test_steps_pasted_into_another_document_match_values_by_name_and_bring_the_rest():
    guard, desk = example("guard"), with_tree()
    draw(desk, "a", "Alarm: lockdown, party?")
    desk.do("delete", ids=["a"])
    after = paste(desk, guard, ["sees", "which-alarm", "hold", "search"])
    assert sorted(v.name for v in after.variables.values()) == ["Alarm", "Enemy visible"]
    assert decide(after, {"Alarm": "lockdown"}).action == "hold the gate"
    assert decide(after, {"Alarm": "alert"}).action == "search"


def test_a_scale_comes_along_once_the_network_has_the_node_that_it_reads():
    guard, desk = example("guard"), with_tree()
    with pytest.raises(HunchworkError, match=r"P\(Intruder = yes\)"):
        paste(desk, guard, ["suspects"])
    paste(desk, guard, ["intruder"], tree=None)
    after = paste(desk, guard, ["suspects"])
    assert [read_step(after, s).label for s in after.steps.values()] == ["Suspicion is alarmed"]


def test_steps_and_nodes_are_not_pasted_onto_the_wrong_canvas():
    guard = example("guard")
    with pytest.raises(HunchworkError, match="holds steps"):
        paste(Desk(), guard, ["only-the-cat"], tree=None)
    with pytest.raises(HunchworkError, match="holds nodes"):
        paste(with_tree(), guard, ["cat"])


def test_a_tree_takes_its_steps_and_notes_with_it():
    desk = with_tree()
    draw(desk, "a", "wait")
    desk.do("add_note", id="n", x=0, y=0, tree="t")
    assert desk.do("delete_tree", tree="t") == Document()
