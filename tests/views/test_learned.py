"""The views of a learned tree, asked directly."""

import math
import random
import re

import pytest

from hunchwork.document.model import Document
from hunchwork.document.records import DocumentError
from hunchwork.document.sheets.building import add_raw_table
from hunchwork.examples import example
from hunchwork.formats.delimited import read_delimited
from hunchwork.views.base import Workspace
from hunchwork.views.learned.cases import TraceView
from hunchwork.views.learned.picture import LearnedTreeView
from hunchwork.views.learned.rules import RulesView
from hunchwork.views.learned.why import TreeWhyView
from tests.support.documents import Desk

KINDS = {
    LearnedTreeView: "learned_tree",
    TreeWhyView: "tree_why",
    TraceView: "tree_trace",
    RulesView: "tree_rules",
}


class Asker(Desk):
    def __init__(self, document):
        super().__init__(document)
        (self.sheet,) = document.sheets
        self.ids = {column.name: column.id for column in document.sheets[self.sheet].columns}
        self.workspace = Workspace()

    @classmethod
    def of(cls, *lines):
        return cls(add_raw_table(Document(), "t", "T", read_delimited("\n".join(lines))))

    def ask(self, view, **fields):
        asked = view(kind=KINDS[view], sheet=self.sheet, **fields)
        return asked.compute(self.document, self.workspace)

    def path(self, *steps):
        return tuple((self.ids[name], key) for name, key in (step.split("=") for step in steps))

    def learn(self, **settings):
        self.do("set_learner", sheet=self.sheet, **settings)
        return self


def noisy(rows, seed=0, blanks=0.0, target="YNM"):
    draw = random.Random(seed)

    def row():
        cells = [*(draw.choice("abcd") for _ in range(6)), f"{draw.random():.2f}"]
        return ",".join(
            [*("" if draw.random() < blanks else c for c in cells), draw.choice(target)]
        )

    return Asker.of("A,B,C,D,E,F,Size,Act", *(row() for _ in range(rows)))


def paths_of(picture):
    paths = []
    for node in picture.nodes:
        above = node.parent is not None and picture.nodes[node.parent]
        paths.append((*paths[node.parent], (above.split.column, node.key)) if above else ())
    return paths


def written(sum):
    return f"{' '.join(sum.terms)} = {sum.value}".replace("\N{MINUS SIGN}", "-").replace(
        "\xd7", "*"
    )


def test_the_attack_root_is_worked_out_as_in_the_textbook():
    why = Asker(example("attack")).ask(TreeWhyView)
    assert [(c.name, c.gain) for c in why.candidates[:2]] == [
        ("Team size", "0.541"),
        ("Time", "0.208"),
    ]
    assert list(map(written, why.working.sums)) == [
        "- 6/12 log₂ 6/12 - 6/12 log₂ 6/12 = 1.000",
        "4/12 * 0.000 + 6/12 * 0.918 + 2/12 * 0.000 = 0.459",
        "1.000 - 0.459 = 0.541",
    ]
    assert why.tie is None


def test_the_five_way_tie_is_named_with_the_rule_that_broke_it():
    attack = Asker(example("attack"))
    assert attack.ask(TreeWhyView, path=attack.path("Team size=many")).tie == (
        "A 5-way tie: On quest, Experience, Mini-boss, Element and Time are equally good. "
        "On quest wins as the leftmost column."
    )


def test_a_numeric_target_is_explained_by_variance():
    why = Asker(example("creature")).ask(TreeWhyView)
    assert [c.gain for c in why.candidates] == ["0.247", "0.087", "0.011"]
    assert why.working.sums[0].name == "Variance"


@pytest.mark.parametrize("method", ["id3", "c45"])
@pytest.mark.parametrize("blanks", [0, 0.2])
def test_every_written_sum_comes_to_its_stated_value(method, blanks):
    table, checked = noisy(60, blanks=blanks).learn(method=method), 0
    for path in paths_of(table.ask(LearnedTreeView))[:4]:
        for candidate in table.ask(TreeWhyView, path=path).candidates:
            for sum in table.ask(TreeWhyView, path=path, column=candidate.column).working.sums:
                sums, value = written(sum).split(" = ")
                worked = eval(re.sub(r"log₂ (\S+)", r"* log2(\1)", sums), {"log2": math.log2})
                assert worked == pytest.approx(float(value), abs=0.012), written(sum)
                checked += 1
    assert checked > 20


@pytest.mark.parametrize(
    ("settings", "steps", "reason"),
    [
        ({}, ["Team size=few"], "All of its examples say Y"),
        ({}, ["Team size=many", "On quest=T", "Element=water"], "its parent's majority: N"),
        ({"max_depth": 1}, ["Team size=many"], "depth limit of 1 .* majority: N .66.7%"),
        ({"min_leaf": 7}, [], "two branches of 7 or more"),
        ({"method": "c45"}, ["Team size=many"], "pruned"),
    ],
)
def test_a_leaf_says_why_it_is_one(settings, steps, reason):
    attack = Asker(example("attack")).learn(**settings)
    assert re.search(reason, attack.ask(TreeWhyView, path=attack.path(*steps)).reason)


def test_a_tied_vote_names_the_rule_that_settled_it():
    table = Asker.of("A,Act", "a,Y", "a,N", "b,Y")
    why = table.ask(TreeWhyView, path=table.path("A=a"))
    assert "no column tells them apart" in why.reason
    assert "Y wins because it leads at the nearest node above" in why.tie
    assert "N wins because it sorts first" in Asker.of("A,Act", "a,Y", "a,N").ask(TreeWhyView).tie


def test_a_node_that_is_gone_is_explained_by_its_nearest_ancestor():
    attack = Asker(example("attack"))
    why = attack.ask(TreeWhyView, path=attack.path("Team size=many", "Time=long"))
    assert (why.is_gone, why.conditions) == (True, ["Team size = many"])


def test_however_much_is_opened_only_a_budget_of_a_huge_tree_is_sent():
    table, fans = noisy(10_000), []
    first = table.ask(LearnedTreeView)
    assert first.splits + first.leaves > 10_000
    assert len(first.nodes) < 20
    for _ in range(6):
        picture = table.ask(LearnedTreeView, fans=fans, is_all_open=True)
        nodes = dict(zip(paths_of(picture), picture.nodes, strict=True))
        assert len(nodes) < 850
        assert all(nodes[path].state == "open" for path, _ in fans[:20])
        fans = [(path, 8) for path, node in nodes.items() if node.state == "folded"] + fans


def test_a_rows_path_is_revealed_and_ends_at_the_leaf_of_its_rule():
    table = noisy(300)
    rules = {rule.path: rule for rule in table.ask(RulesView, start=0, count=1000).rules}
    for row in range(0, 300, 30):
        trace = table.ask(TraceView, row=row)
        (path,) = trace.paths
        assert rules[path].prediction == trace.prediction
        assert trace.actual == trace.prediction.text
        assert path in paths_of(table.ask(LearnedTreeView, reveal=[path], fans=[((), 0)]))


def test_unseen_and_missing_values_are_marked():
    attack = Asker(example("attack"))

    def notes(element):
        case = dict(attack.path("Team size=MANY ", "On quest=T", f"Element={element}"))
        return [turn.note for turn in attack.ask(TraceView, case=case).turns]

    assert notes("fire") == [None, None, None]
    assert notes("lava") == notes("water") == [None, None, "unseen"]
    assert notes("?") == [None, None, "missing", "missing"]


def test_steps_make_the_splits_depth_first_and_stop_at_the_last():
    attack = Asker(example("attack"))
    pictures = [attack.ask(LearnedTreeView, step=step) for step in range(6)]
    assert [len(picture.nodes) for picture in pictures] == [1, 4, 6, 10, 12, 12]
    assert [len(picture.current) for picture in pictures] == [0, 0, 1, 2, 3, 3]


def test_a_page_of_rules_past_the_end_is_the_last_page():
    page = Asker(example("attack")).ask(RulesView, start=50, count=5)
    assert (page.start, len(page.rules), page.total) == (5, 3, 8)


def test_a_table_with_nothing_to_learn_from_says_what_to_do():
    table = Asker(Desk().do("add_sheet", sheet="t"))
    with pytest.raises(DocumentError, match="Type or paste"):
        table.ask(LearnedTreeView)
    table.do("enter_cells", sheet="t", rows=[0], columns=["first"], texts=[["a"]])
    with pytest.raises(DocumentError, match="Fill in Action"):
        table.ask(LearnedTreeView)
