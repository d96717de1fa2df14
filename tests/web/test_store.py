import sqlite3
from contextlib import closing, suppress
from random import Random

import pytest

from hunchwork import HunchworkError
from hunchwork.examples import example
from hunchwork.web.live import LiveDocument
from hunchwork.web.messages import ACTIONS
from hunchwork.web.store import Store
from tests.support.documents import random_document, random_edit


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path / "store.sqlite")) as opened:
        yield opened


def tamper(tmp_path, *statement):
    with closing(sqlite3.connect(tmp_path / "store.sqlite")) as db, db:
        db.execute(*statement)


def test_the_stored_document_always_equals_the_live_one(store):
    random = Random(1)
    live = LiveDocument(store.add(random_document(random)), store, lambda *_: None)
    for number in range(150):
        kind, fields = (
            ("undo", {}) if number % 4 == 3 else random_edit(random, live.newest.document)
        )
        with suppress(HunchworkError):
            live.act("tab", f"e{number}", ACTIONS.validate_python({"kind": kind, **fields}))
        assert store.read(live.id) == live.newest
    assert live.newest.number > 80


def test_an_edit_that_cannot_be_written_is_refused_and_leaves_no_trace(store, tmp_path):
    pushed = []
    live = LiveDocument(store.add(example("locked-box")), store, lambda *push: pushed.append(push))
    tamper(
        tmp_path,
        "CREATE TRIGGER fail BEFORE INSERT ON records BEGIN SELECT RAISE(FAIL, 'disk full'); END",
    )
    with pytest.raises(HunchworkError, match="nothing was saved: disk full"):
        live.act("tab", "e", ACTIONS.validate_python({"kind": "delete", "ids": ["trap"]}))
    assert live.newest == store.read(live.id) == (0, example("locked-box"))
    assert live.undoable("tab").undo is None
    assert not pushed


def test_one_damaged_document_leaves_the_others_listed(store, tmp_path):
    damaged, _ = store.add(example("locked-box")), store.add(example("causal-chain"))
    tamper(tmp_path, "UPDATE records SET data = x'c1' WHERE document = ?", [damaged])
    tamper(tmp_path, "UPDATE documents SET cover = NULL")
    assert {card.cover.name for card in store.cards()} == {"Damaged document", "Causal chain"}


def test_a_newer_store_is_refused_untouched(tmp_path):
    tamper(tmp_path, "PRAGMA user_version = 2")
    before = (tmp_path / "store.sqlite").read_bytes()
    with pytest.raises(HunchworkError, match="newer Hunchwork"):
        Store(tmp_path / "store.sqlite")
    assert (tmp_path / "store.sqlite").read_bytes() == before
