import pytest

from hunchwork.document.sheets.building import raw_table
from hunchwork.errors import HunchworkError
from hunchwork.examples import example
from hunchwork.views.sheets import learning
from hunchwork.views.situations import SituationsView
from hunchwork.views.training import TrainingHistoryView
from tests.views.test_learned import Asker


class Trainer(Asker):
    def teach(self, answer, is_number=True, **values):
        situation = {self.ids[name]: text for name, text in values.items()}
        self.do("teach", sheet=self.sheet, situation=situation, answer=answer, is_number=is_number)

    def offer(self):
        view = SituationsView(kind="training_situations", sheet=self.sheet)
        return view.compute(self.document, self.workspace)

    def lessons(self):
        view = TrainingHistoryView(kind="training_history", sheet=self.sheet)
        return view.compute(self.document, self.workspace).lessons

    def cells(self):
        return list(zip(*raw_table(self.document, self.sheet).columns, strict=True))


def test_teaching_adds_a_named_row_in_one_undo_step():
    trainer = Trainer(example("creature"))
    trainer.teach("1", Allegiance="Enemy", Tribe="Maya")
    assert trainer.cells()[-1] == ("D10", "Enemy", "", "Maya", "1")
    trainer.do("undo")
    assert trainer.cells() == Trainer(example("creature")).cells()


def test_every_unseen_situation_is_offered_before_any_that_was_seen():
    trainer = Trainer(example("creature"))
    seen = {row[1:4] for row in trainer.cells()}
    offered = [tuple(situation.values()) in seen for situation in trainer.offer().situations]
    assert offered == [False] * 15 + [True] * 9


def test_starting_from_nothing_keeps_the_values_to_offer_and_can_be_undone():
    trainer = Trainer.of("Id,Foe,Gold,Do", "A1,orc,2.5,flee", "A2,rat,7,fight", "A3,rat,7,fight")
    rows = trainer.cells()
    trainer.do("start_from_nothing", sheet=trainer.sheet)
    offer = trainer.offer()
    assert (offer.rows, offer.takes, offer.actions) == (0, "action", ["fight", "flee"])
    assert sorted(tuple(situation.values()) for situation in offer.situations) == [
        (foe, gold) for foe in ("orc", "rat") for gold in ("2.5", "7")
    ]
    trainer.teach("hide", is_number=False, Foe="orc", Gold="3")
    assert trainer.cells() == [("A1", "orc", "3", "hide")]
    trainer.do("undo")
    trainer.do("undo")
    assert trainer.cells() == rows


def test_whole_rewards_stay_numbers_and_words_are_refused_for_them():
    trainer = Trainer(example("creature"))
    trainer.do("start_from_nothing", sheet=trainer.sheet)
    trainer.teach("-1", Tribe="Norse")
    assert trainer.offer().takes == "reward"
    with pytest.raises(HunchworkError, match='"Feedback" takes a number'):
        trainer.teach("good", Tribe="Norse")


def test_the_history_is_the_same_whether_it_was_followed_or_replayed():
    trainer = Trainer(example("creature"))
    trainer.lessons()
    trainer.teach("-1", Allegiance="Enemy", Defense="Weak", Tribe="Norse")
    assert trainer.lessons() == Trainer(trainer.document).lessons()
    assert [lesson.row for lesson in trainer.lessons()] == list(range(1, 11))
    assert trainer.lessons()[3].summary == "Enemy → Defense was regrown: 3 of 5 nodes."


def test_the_editor_updates_its_tree_when_a_row_is_added(monkeypatch):
    trainer = Trainer(example("creature"))
    learning.learned(trainer.document, trainer.sheet, trainer.workspace)
    monkeypatch.delattr(learning, "learn_tree")
    trainer.teach("1", Allegiance="Enemy")
    assert learning.learned(trainer.document, trainer.sheet, trainer.workspace).root.examples == 10
