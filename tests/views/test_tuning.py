from itertools import product
from random import Random

import numpy as np
import pytest

from hunchwork import learning_curve
from hunchwork.document.canvas import Place
from hunchwork.document.mind.compiling import compile_tree
from hunchwork.document.mind.deciding import decide
from hunchwork.document.mind.steps import RangeTest, Step
from hunchwork.document.records import DocumentError
from hunchwork.document.sheets.building import add_raw_table, raw_table
from hunchwork.examples import example
from hunchwork.formats.hunch import write_hunch
from hunchwork.tables.raw import RawTable
from hunchwork.trees.drawn.cells import Cells
from hunchwork.views.base import Workspace
from hunchwork.views.mind.relearning import TruthsView, TruthView
from hunchwork.views.mind.tuning import OptimisedTreeView, TuningView
from hunchwork.views.sheets.learning import learned
from hunchwork.views.sheets.typed import typed
from tests.support.documents import Desk
from tests.trees.drawn.random_trees import walks
from tools.relearn import relearn, sentry


def tuning(document, tree, **basis):
    return TuningView(kind="tuning", tree=tree, **basis).compute(document, Workspace())


def offer(document, tree):
    return OptimisedTreeView(kind="optimised_tree", tree=tree).compute(document, Workspace()).offer


def truth(document, tree):
    return TruthView(kind="truth", sheet="t", tree=tree).compute(document, Workspace())


def generated(document, tree, **recipe):
    return Desk(document).do("generate_table", tree=tree, sheet="t", recipe=recipe)


def with_table(document, header, *rows):
    columns = list(zip(*(row.split(",") for row in rows), strict=True))
    return add_raw_table(document, "t", "Log", RawTable(header.split(","), columns))


def shares(found):
    return {each.action: each.share for each in found.actions if each.share}


def test_sampled_figures_come_close_to_the_exact_ones():
    found = tuning(sentry(), "sentry")
    assert found.figures.cost == pytest.approx(8 + 0.5 + 0.5 * 41 / 101, abs=0.03)
    assert (found.figures.depth, found.figures.balance) == (3, 1 / 3)
    assert shares(found)["flee"] == pytest.approx(0.5 * 41 / 101 * 26 / 101, abs=0.01)


def test_a_jumpy_guard_searches_more_than_a_lazy_one():
    jumpy, lazy = (tuning(example("guard"), "duty", personality=who) for who in ("jumpy", "lazy"))
    assert shares(jumpy)["search"] > shares(lazy)["search"] + 0.01
    assert shares(lazy)["patrol"] == pytest.approx(3 * shares(lazy)["stand still"])


def test_a_tables_rows_are_matched_by_name_and_what_does_not_fit_is_named():
    rows = ["TRUE,10,a,x", "true,90,b,y", "false,10,a,x", "false,10,b,y", "maybe,10,a,x"]
    document = with_table(sentry(), "enemy VISIBLE,Distance,Mood,Did", *rows)
    found = tuning(document, "sentry", sheet="t")
    assert (found.situations, found.figures.cost, shares(found)["patrol"]) == (4, 8.75, 0.75)
    assert found.remarks == [
        "Left out 1 row where enemy VISIBLE is blank or has a value that does not fit.",
        "Sampled, for want of a column: Health.",
        "Columns not used: Mood.",
    ]
    with pytest.raises(DocumentError, match="No column of Log is named after"):
        tuning(with_table(sentry(), "A,B", "1,2"), "sentry", sheet="t")


def test_columns_named_after_nodes_are_observations():
    rows = ["no,quiet,yes,yes", "no,quiet,yes,no", "no,quiet,,yes"]
    document = with_table(example("guard"), "Enemy visible,Alarm,Noise,Door open", *rows)
    found = tuning(document, "duty", sheet="t", personality="lazy")
    assert shares(found)["search"] == pytest.approx(1 / 3)


def test_an_impossible_action_is_told_from_a_rare_one_and_loose_branches_are_counted():
    document = sentry()
    never = RangeTest(kind="range", variable="distance", least=60)
    rare = RangeTest(kind="range", variable="health", least=0.25, most=0.5)
    document = document.put(
        document.steps["hurt"].but(test=never, exits={"yes": "flee", "no": "rare"}),
        Step(id="rare", tree="sentry", test=rare, exits={"yes": "attack"}),
    )
    found = tuning(document, "sentry")
    unseen = {each.action: each.is_impossible for each in found.actions if not each.share}
    assert unseen == {"attack": False, "flee": True}
    assert found.undecided == pytest.approx(1 - shares(found)["patrol"])


def costly_guard():
    document = example("guard")
    hurt = document.steps["hurt"]
    return document.put(
        document.steps["sees"].but(exits={"yes": "hurt", "no": "also-hurt"}),
        hurt.but(id="also-hurt", exits={"yes": "flee", "no": "which-alarm"}),
    )


def test_an_offer_is_applied_as_one_undo_step_and_the_guard_decides_as_before():
    desk = Desk(before := costly_guard())
    found = offer(before, "duty")
    after = desk.do("rearrange_tree", tree="duty", arrangement=found.arrangement.model_dump())
    assert tuning(after, "duty").figures.cost == pytest.approx(found.after.cost, rel=0.03)
    assert found.after.cost < 0.9 * found.before.cost
    assert after.steps["idle"] == before.steps["idle"]
    random = Random(0)
    for seed in range(80):
        given = {
            "Enemy visible": random.random() < 0.3,
            "Health": random.choice([25, 26, 90]),
            "Distance": random.choice([3, 4]),
            "Alarm": random.choice(["quiet", "drill", "alert", "lockdown"]),
            "Noise": random.random() < 0.5,
        }
        assert decide(after, given, seed=seed).action == decide(before, given, seed=seed).action
    with pytest.raises(DocumentError, match="has changed since"):
        desk.do("rearrange_tree", tree="duty", arrangement=found.arrangement.model_dump())
    assert desk.do("undo").steps == before.steps


def test_the_figures_after_applying_are_those_that_were_offered():
    found = offer(sentry(), "sentry")
    arrangement = found.arrangement.model_dump()
    document = Desk(sentry()).do(
        "rearrange_tree", tree="sentry", arrangement=arrangement, copy_as="b"
    )
    assert tuning(document, "b").figures == found.after
    assert tuning(document, "sentry").figures == found.before
    assert offer(document, "b") is None


def test_noise_changes_that_share_of_the_labels_and_nothing_else():
    clean, noisy = (
        raw_table(generated(example("guard"), "duty", rows=2000, **more), "t")
        for more in ({}, {"noise": 0.2, "irrelevant": 5})
    )
    assert {"Suspicion", "P(Cat = yes)", "Coin 2"} < set(noisy.names)
    assert noisy.columns[:6] == clean.columns[:6]
    assert np.not_equal(clean.columns[-1], noisy.columns[-1]).mean() == pytest.approx(0.2, abs=0.03)


def test_a_half_drawn_tree_gives_no_table():
    document = sentry().put(sentry().steps["hurt"].but(exits={"no": "attack"}))
    with pytest.raises(DocumentError, match="Finish its loose branches"):
        generated(document, "sentry")


def test_a_disagreement_reads_as_a_rule_however_the_table_spells_its_values():
    rows = ["1,9,20,Flee", "1,9,24,Attack", "0,9,20,Patrol", "0,9,24,Patrol", "1,71,20,Patrol"]
    rows += ["1,71,24,Patrol"]
    found = truth(with_table(sentry(), "enemy visible,Distance,Health,Did", *rows), "sentry")
    [region] = found.disagreements
    assert set(region.conditions) == {"enemy visible is yes", "Distance 0 to 40", "Health 23 to 25"}
    assert (region.learned, region.true) == ("Attack", "flee")
    assert region.share == pytest.approx(1 - found.agreement)


def test_agreement_is_the_learned_trees_score_on_clean_examples():
    document = generated(sentry(), "sentry", rows=200, noise=0.2, irrelevant=4)
    clean = generated(sentry(), "sentry", rows=20_000, irrelevant=4, seed=1)
    tree, table = learned(document, "t", Workspace()), typed(clean, "t", Workspace()).table
    found = truth(document, "sentry")
    score = np.mean(tree.predict_table(table) == table.target.codes)
    assert found.agreement == pytest.approx(score, abs=0.015)
    assert "Lucky number" in dict(found.irrelevant)
    listed = [region.share for region in found.disagreements]
    assert listed == sorted(listed, reverse=True)


def test_a_roll_is_not_held_against_the_learner():
    document = generated(example("guard"), "duty", rows=5000)
    document = document.put(document.learners["t"].but(method="c45"))
    assert truth(document, "duty").agreement > 0.99


def test_only_a_table_with_every_tested_column_has_a_truth():
    view = TruthsView(kind="truths", sheet="t")
    assert view.compute(generated(sentry(), "sentry"), Workspace()).trees == ["sentry"]
    assert view.compute(with_table(sentry(), "Health,Did", "1,flee"), Workspace()).trees == []


def test_the_gallerys_learning_curve_climbs_from_70_to_98_percent():
    assert write_hunch(relearn()) == write_hunch(example("relearn"))
    curve = learning_curve(typed(example("relearn"), "examples", Workspace()).table)
    scores = {point.size: point.test for point in curve.points}
    assert (scores[4] + scores[6]) / 2 == pytest.approx(0.7, abs=0.04)
    assert scores[100] == pytest.approx(0.98, abs=0.01)


def random_guard(random, decisions):
    """The guard's own tests, wired up at random. Some branches are loose or left to "otherwise"."""
    document = example("guard")
    tests = [step for step in document.steps.values() if step.test]
    made = ["flee", "attack", "chase"]
    document = document.drop(Place, document.steps).drop(Step, [step.id for step in tests])
    for number in range(decisions):
        step = random.choice(tests)
        keys = [key for key in step.exits if random.random() > 0.04]
        exits = {key: random.choice(made[-4:]) for key in keys}
        made.append(f"s{number}")
        document = document.put(step.but(id=made[-1], exits=exits))
    return document.put(document.trees["duty"].but(root=made[-1]))


def test_any_applied_offer_keeps_every_action_in_every_situation():
    applied = 0
    for seed in range(25):
        before = random_guard(Random(seed), 9)
        if not (found := offer(before, "duty")):
            continue
        applied += 1
        after = Desk(before).do(
            "rearrange_tree", tree="duty", arrangement=found.arrangement.model_dump()
        )
        old, new = (compile_tree(document, "duty").tree for document in (before, after))
        cells = Cells(old).samples
        for values in product(*cells.values()):
            situation = dict(zip(cells, values, strict=True))
            ends = [[(p, end) for p, _, end in walks(tree, situation)] for tree in (old, new)]
            assert ends[0] == ends[1]
    assert applied > 12


@pytest.mark.parametrize("copy_as", [None, "copy"])
def test_an_offer_can_be_undone_and_redone_after_a_page_has_laid_it_out(copy_as):
    desk = Desk(before := costly_guard())
    arrangement = offer(before, "duty").arrangement.model_dump()
    for number, step in enumerate(arrangement["steps"]):
        step["place"] = number, 0
    steps = desk.do("rearrange_tree", tree="duty", arrangement=arrangement, copy_as=copy_as).steps
    after = desk.do("settle", tab="other", places=[{"id": id, "x": 1, "y": 2} for id in steps])
    undone = desk.do("undo")
    assert undone.steps == before.steps
    assert undone.places["sees"] == before.places["sees"]
    assert desk.do("redo").places == after.places
