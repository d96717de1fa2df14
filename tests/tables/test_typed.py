from pathlib import Path

import pytest

from hunchwork import read_table
from hunchwork.formats.delimited import read_delimited
from hunchwork.tables.guess import guess_spec, guess_specs
from hunchwork.tables.numerals import parse_number
from hunchwork.tables.typed import retarget, typed_table


def typed(text):
    raw = read_delimited(text)
    return typed_table(raw, guess_specs(raw))


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("1,234.5", 1234.5),
        ("1.234,5 €", 1234.5),
        ("-$3", -3),
        ("\u22122", -2),
        ("40%", 0.4),
        ("0.2-", -0.2),
        ("($5)", -5),
        ("\uff11\uff12", 12),
    ],
)
def test_numbers_are_read_as_people_write_them(text, number):
    assert parse_number(text) == number


@pytest.mark.parametrize(
    ("name", "cells", "kind", "role"),
    [
        ("#", "3 1 2", "number", "ignored"),
        ("Day", "D1 D2 D3", "category", "ignored"),
        ("Gold", "5 80 12 7 33 41 9 2 66", "number", "attribute"),
        ("Element", "fire water earth air", "category", "attribute"),
        ("Doors", "1 2 more 1 2 more", "category", "attribute"),
        ("Wait", "0-10 10-30 >60", "category", "attribute"),
        ("Class", "1 2 1.0", "category", "target"),
        ("Reward", "1 0.4 -1", "number", "target"),
    ],
)
def test_kinds_and_roles_are_guessed(name, cells, kind, role):
    spec = guess_spec(name, cells.split(), role == "target")
    assert (spec.kind, spec.role) == (kind, role)


def test_none_is_a_value():
    table = read_table(Path(__file__).parents[1] / "data" / "restaurant.csv")
    assert table["Pat"].labels == ("Full", "None", "Some")


def test_a_stray_word_is_a_warning(tmp_path):
    path = tmp_path / "gold.csv"
    path.write_text("Gold,Won\n5,y\n8,n\nlots,y\n2,n\n9,y\n")
    with pytest.warns(UserWarning, match='"Gold" holds numbers, except for "lots" in row 3'):
        read_table(path)


def test_other_columns_settle_an_ambiguous_number_or_else_it_is_pointed_out():
    assert typed("a;b;c\n1,234;0,5;y\n")["a"].values.tolist() == [1.234]
    assert "could mean 1.234" in typed('a,c\n"1,234",y\n').remarks[0]


def test_a_new_target_swaps_classes_and_numbers():
    table = retarget(typed("Size,Legs\n1,2\n1.0,4\n3,2\n"), "Size")
    assert table.target.labels == ("1", "3")
    assert table["Legs"].values.tolist() == [2, 4, 2]


@pytest.mark.parametrize("cells", ["(1) (20) (3)", "1- 20- 3-"])
def test_whole_negatives_written_as_in_accounts_are_numbers_and_are_pointed_out(cells):
    for more in ([], ["7"]):
        table = typed("Profit,Won\n" + "".join(f"{cell},y\n" for cell in cells.split() + more))
        assert table["Profit"].values.tolist() == [-1, -20, -3, *map(int, more)]
        assert f'"{cells.split()[0]}" is read as -1' in table.remarks[0]


def test_grades_with_signs_stay_categories():
    assert guess_spec("Grade", ["1", "1-", "2+", "2", "2-", "3+"], False).kind == "category"
