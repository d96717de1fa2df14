import gzip
import io
import zipfile
from datetime import date

import pytest
import xlsxwriter

from hunchwork.errors import HunchworkError
from hunchwork.formats.delimited import read_delimited, write_csv
from hunchwork.formats.table_files import is_table_file, read_raw_table

CLEAN = "Foe,Size,Run\nOrc,2,no\nÉlf,1,yes\nOrc,3,yes\n"


def contents(raw):
    return dict(zip(raw.names, raw.columns, strict=True))


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.replace(",", ";").encode("cp1252"),
        CLEAN.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
        CLEAN.replace("\n", "\r").encode("utf-8-sig"),
        ("sep=;\n" + CLEAN.replace(",", ";")).encode(),
        ("Fights, day one\n\n" + CLEAN + ",,\n").encode(),
        CLEAN.replace("\n", ",\n").replace(",", " , ").encode(),
        ",Foe,Size,Run\n0,Orc,2,no\n1,Élf,1,yes\n2,Orc,3,yes\n".encode(),
        "Foe,Size,Run\n1,Orc,2,no\n2,Élf,1,yes\n3,Orc,3,yes\n".encode(),
        (CLEAN + "Total,6,\n").encode(),
        CLEAN.replace("Run\n", "Run\n,(m),\n").encode(),
        f"```csv\n{CLEAN}```\n".encode(),
        gzip.compress(CLEAN.encode(), mtime=0),
    ],
)
def test_a_file_as_people_save_it_gives_the_clean_table(data):
    assert contents(read_raw_table(data, "fights.csv")) == {
        "Foe": ["Orc", "Élf", "Orc"],
        "Size": ["2", "1", "3"],
        "Run": ["no", "yes", "yes"],
    }


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CLEAN + "\nOrc,2\n", "line 6, the row has 2 cells"),
        (CLEAN + CLEAN, "line 5, the header is repeated"),
        ("a,b,a\n1,2,3\n", 'line 1, the name "a" is repeated'),
        (CLEAN + 'Orc,2,"no\nOrc,1,no\n', "line 5, a quote"),
        ("a,b\n" + "1,2\n" * 2_100_000, "2,000,000 rows"),
        ("@attribute a real\n@data\n1,2\n", "line 3, expected 1 values"),
    ],
    ids=["ragged", "header", "name", "quote", "limit", "arff"],
)
def test_a_fault_is_named_with_its_place(text, message):
    with pytest.raises(HunchworkError, match=message):
        read_raw_table(text.encode(), "table")


def test_a_download_runs_no_formula_and_reads_back_unchanged():
    table = {"=Name": ["=1+1", "'=x", "@a", "a,\nb"], "Gold": ["-5", "-1.5", "+", "?"]}
    text = write_csv(list(table), list(table.values())).decode()
    assert text.startswith("\ufeff'=Name,Gold\r\n'=1+1,-5\r\n")
    assert contents(read_delimited(text)) == table


def workbook(rows, far_cell=False):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"default_date_format": "yyyy-mm-dd"}) as book:
        book.add_worksheet("Cover").write(0, 0, "Fights")
        sheet = book.add_worksheet("Data")
        for at, row in enumerate(rows):
            sheet.write_row(at + 2, 1, row)
        if far_cell:
            sheet.write(1_000_000, 16_000, 1)
    return file.getvalue()


def test_a_workbook_reads_as_it_looks_from_its_first_table():
    data = workbook([["Day", "Gold", "Won"], [date(2024, 3, 1), 2.0, True]])
    raw = read_raw_table(data, "fights.xlsx")
    assert contents(raw) == {"Day": ["2024-03-01"], "Gold": ["2"], "Won": ["TRUE"]}
    assert raw.remarks == ('Read the sheet "Data", and left out "Cover".',)


def test_a_small_workbook_that_would_fill_the_memory_is_refused():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(50_000_000))
    for data in (file.getvalue(), workbook([["a", "b"]], far_cell=True)):
        with pytest.raises(HunchworkError, match="the limit"):
            read_raw_table(data, "large.xlsx")


def test_arff_keeps_declared_kinds_and_fills_sparse_rows():
    data = rb"""% It's a comment
        @RELATION fights
        @attribute 'the foe' {orc, 'it\'s 5%'}
        @attribute size REAL
        @data
        'it\'s 5%', ?, % so is this
        {1 2.5}
    """
    assert is_table_file(data, "fights")
    raw = read_raw_table(data, "fights")
    assert contents(raw) == {"the foe": ["it's 5%", "orc"], "size": ["?", "2.5"]}
    assert raw.declared == {"the foe": "category", "size": "number"}
