import gzip
import json
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from hunchwork import HunchworkError
from hunchwork.examples import NAMES, example
from hunchwork.formats.hunch import read_hunch, write_hunch
from hunchwork.formats.registry import open_bytes
from tests.support.documents import Desk, random_document, random_edit

EXAMPLES = Path(__file__).parents[2] / "server" / "hunchwork" / "examples"


@pytest.mark.parametrize("seed", range(15))
def test_a_document_survives_its_file_to_the_last_digit(seed):
    random = Random(seed)
    desk = Desk(random_document(random))
    desk.do("add_note", id="note", x=1, y=2, text='"Ünïcode"\n</script>')
    for _ in range(15):
        kind, fields = random_edit(random, desk.document)
        with suppress(HunchworkError):
            desk.do(kind, **fields)
    text = write_hunch(desk.document)
    reopened = read_hunch(text)
    assert reopened.chances == desk.document.chances
    assert reopened.places == desk.document.places
    assert reopened.notes == desk.document.notes
    assert list(reopened.evidence().items()) == list(desk.document.evidence().items())
    assert write_hunch(reopened) == text


@pytest.mark.parametrize("name", NAMES)
def test_the_gallery_is_written_as_a_download_would_be(name):
    assert write_hunch(example(name)) == (EXAMPLES / f"{name}.hunch.json").read_text("utf-8")


def test_editing_a_cell_changes_one_line():
    before = example("explaining-away")
    after = Desk(before).type("locked", 2, 0, "0.7")
    pairs = zip(write_hunch(before).splitlines(), write_hunch(after).splitlines(), strict=True)
    assert [new.strip() for old, new in pairs if old != new] == ["[0.7, 0.3],"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_again_by_a_windows_editor_opens_the_same(encoding):
    document = example("locked-box").named("Coffre piégé")
    data = write_hunch(document).replace("\n", "\r\n").encode(encoding)
    assert open_bytes(data, "box.txt").document == document
    assert open_bytes(gzip.compress(data), "box.gz").document == document


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda d: d.update(version=2), "format version 2.*Update Hunchwork"),
        (lambda d: d.pop("format"), "not a document"),
        (lambda d: d["nodes"][1].update(name=""), r"nodes\[1\].name"),
        (lambda d: d["nodes"][1].update(name="Trap"), 'already a node named "Trap"'),
        (lambda d: d["nodes"][1].update(id="trap"), 'share the id "trap"'),
        (lambda d: d["nodes"][1].update(parents=["ghost"]), "A parent of Locked"),
        (lambda d: d["nodes"][0].update(parents=["locked"]), "cannot form a loop"),
        (lambda d: d["chances"][1]["rows"].pop(), "Locked needs 2 rows, but has 1"),
        (lambda d: d["chances"][1]["rows"][1].pop(), "Row 2 of Locked needs 2 chances"),
        (lambda d: d["chances"][0].update(rows=[[float("nan"), 1]]), "finite"),
        (lambda d: d["chances"].pop(), "Locked has no table"),
    ],
)
def test_a_faulty_file_is_refused_with_the_cause_and_the_place(damage, message):
    data = json.loads(write_hunch(example("locked-box")))
    damage(data)
    with pytest.raises(HunchworkError, match=f"^box.hunch.json: .*{message}"):
        open_bytes(json.dumps(data).encode(), "box.hunch.json")


@pytest.mark.parametrize(
    ("data", "message"),
    [(b'{\n"a": ', "line 2"), (b'{"a":' + b"[" * 100_000, "recursion"), (b" ", "empty")],
    ids=["cut short", "deeply nested", "empty"],
)
def test_broken_json_is_refused(data, message):
    with pytest.raises(HunchworkError, match=message):
        open_bytes(data, "box.hunch.json")


def test_no_file_is_written_that_is_too_large_to_open(monkeypatch):
    monkeypatch.setattr("hunchwork.formats.hunch.MAX_FILE_BYTES", 100)
    with pytest.raises(HunchworkError, match="could not be opened again"):
        write_hunch(example("attack"))
