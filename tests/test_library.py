import pytest

import hunchwork
from hunchwork.examples import example
from hunchwork.formats.hunch import write_hunch
from hunchwork.tables.table import Categories, Numbers
from tests.support.documents import Desk


def test_a_documents_table_is_read_as_the_editor_has_it():
    table = hunchwork.read_table("example:die-roll")
    assert isinstance(table["Day"], Categories)
    assert table.target.labels == ("1", "2", "3", "4", "5", "6")
    assert isinstance(hunchwork.read_table("example:die-roll", target="Month")["Roll"], Numbers)


def test_one_of_several_tables_is_asked_for_by_name(tmp_path):
    desk = Desk(example("attack"))
    desk.do("add_sheet", sheet="other")
    desk.do("set_column", sheet="examples", column="c1", role="target")
    (file := tmp_path / "two.hunch.json").write_text(write_hunch(desk.document), "utf-8")
    with pytest.raises(hunchwork.HunchworkError, match=r"several tables.*::Encounters"):
        hunchwork.read_table(file)
    assert hunchwork.read_table(f"{file}::Encounters").target.name == "Bypass"


def test_a_table_opened_as_a_document_says_when_a_number_could_be_read_two_ways(tmp_path):
    (tmp_path / "gold.tsv").write_text("Gold\tAct\n1,234\tbuy\n2,500\tsell\n")
    with pytest.warns(UserWarning, match="could mean"):
        hunchwork.load(tmp_path / "gold.tsv")


@pytest.mark.parametrize(
    ("door", "advice"),
    [("learn_tree", "read_table"), ("cross_validate", "read_table"), ("Inference", "network")],
)
def test_a_name_or_a_document_in_place_of_its_content_is_told_what_to_pass(door, advice):
    for given in ("example:attack", example("attack")):
        with pytest.raises(hunchwork.HunchworkError, match=f"Get one with .*{advice}"):
            getattr(hunchwork, door)(given)
