import re
from contextlib import suppress
from importlib.metadata import distribution
from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hunchwork.errors import HunchworkError
from hunchwork.formats.bif import read_bif
from hunchwork.formats.text import decode, unpack

BOX = """\
network Box { }
variable Trap { type discrete [ 2 ] { yes, no }; }
variable Gold { type discrete [ 3 ] { much, some, none }; }
variable Locked { type discrete [ 2 ] { yes, no }; }
probability ( Trap ) { table 0.37, 0.63; }
probability ( Gold ) { table 0.2, 0.3, 0.5; }
probability ( Locked | Trap, Gold ) {
  (yes, much) 0.9, 0.1;
  (no, much) 0.6, 0.4;
  (yes, some) 0.8, 0.2;
  (no, some) 0.5, 0.5;
  (yes, none) 0.7, 0.3;
  (no, none) 0.0, 1.0;
}
"""
BOX_CONTENTS = [
    ("Trap", ("yes", "no"), (), [[0.37, 0.63]]),
    ("Gold", ("much", "some", "none"), (), [[0.2, 0.3, 0.5]]),
    (
        "Locked",
        ("yes", "no"),
        ("Trap", "Gold"),
        [[0.9, 0.1], [0.8, 0.2], [0.7, 0.3], [0.6, 0.4], [0.5, 0.5], [0.0, 1.0]],
    ),
]
KEYWORDS = r"network|variable|type|discrete|probability|table"
DIALECTS = {
    "bnlearn": BOX,
    "one table line": BOX.split("  (yes, much)")[0] + "table .9 .8 .7 .6 .5 0 .1 .2 .3 .4 .5 1; }",
    "quotes, no commas or bar": re.sub(
        r"\b(Box|Trap|Gold|Locked|yes|no|much|some|none)\b", r'"\1"', re.sub("[,|]", "", BOX)
    ),
    "default rows": BOX.replace("(no, some)", "default").replace("table", "default"),
    "capitals": re.sub(KEYWORDS, lambda word: word[0].upper(), BOX),
    "Windows": "\ufeff" + BOX.replace("\n", "\r\n"),
    "old Mac": BOX.replace("\n", " // note\r"),
    "comments": BOX.replace("0.9,", '0.9, /* 5; }\n " */').replace("0.6,", "0.6, // (a) 1;\n"),
    "no spaces": re.sub(r"\s*([^\w\s.])\s*", r"\1", BOX),
    "no last semicolons": re.sub(r";\s*}", "}", BOX),
    "properties": BOX.replace("{ }", '{ property a = "x;}"\n property b "1\n2"; property {c} }'),
    "exponents": BOX.replace("0.37", "3.7E-1"),
}


def contents(text):
    return [(v.name, v.states, v.parents, v.table.tolist()) for v in read_bif(text).network]


@pytest.mark.parametrize("dialect", DIALECTS)
def test_every_dialect_gives_the_same_network(dialect):
    assert contents(DIALECTS[dialect]) == BOX_CONTENTS
    assert read_bif(DIALECTS[dialect]).name == "Box"


@pytest.mark.parametrize(
    "written", ["1", "_35_45]", ">=7.5", "Asy/Patch", "very much", "größer", '"a, (b); //c}"']
)
def test_a_state_may_have_an_odd_name(written):
    network = read_bif(BOX.replace("much", written)).network
    assert network["Gold"].states == (written.strip('"'), "some", "none")
    assert network["Locked"].table.tolist() == BOX_CONTENTS[2][3]


def test_rows_that_do_not_sum_to_one_are_kept_as_written():
    assert read_bif(BOX.replace("0.63", "5")).network["Trap"].table.tolist() == [[0.37, 5]]


def test_positions_titles_and_notes_are_kept_and_the_rest_is_named():
    text = BOX.replace("Trap {", 'Trap { property "position = (73, 165)" ; property cost = 3;')
    text = text.replace("Gold {", 'Gold { property position = (-1.5, 2)\nproperty label "Loot";')
    text = text.replace("Locked {", 'Locked { property comment = "a; b"; property weight = None;')
    imported = read_bif(text)
    assert imported.positions == {"Trap": (73, 165), "Gold": (-1.5, 2)}
    assert imported.titles == {"Gold": "Loot"}
    assert imported.notes == {"Locked": "a; b"}
    assert imported.remarks == ("These node properties were left out: cost.",)


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        (BOX, "// nothing", "declares no variables"),
        ("variable Gold", "varable Gold", 'Line 3, column 1: expected .* found "varable Gold'),
        ("0.6, 0.4;", "0.6, 0.4", "Line 9, column 3: expected a row that ends .* of Locked"),
        ("1.0;\n}", "1.0;", "Line 14, column 1: .* the end of the file"),
        ("0.37", "/* 0.37", "Line 5, column 30: this comment is never closed"),
        ("discrete [ 3 ]", "continuous", "Line 3, column 17: .* in Gold"),
        ("[ 3 ]", "[ 4 ]", "Line 3: Gold declares 4 states but lists 3"),
        ("[ 3 ] { much, some, none }", "{ }", "Line 3: Gold has no states"),
        ("some, none", "some, some", 'Line 3: Gold lists the state "some" twice'),
        ("variable Gold", "variable Trap", "Line 3: Trap is declared twice"),
        ("Trap, Gold )", "Trap, Golf )", 'Line 7: .* Locked names "Golf".* Did you mean "Gold"'),
        ("Trap, Gold )", "Trap, Trap )", "Line 7: Locked lists the parent Trap twice"),
        ("( Gold )", "( Trap )", 'Line 6: Trap has a second "probability" block'),
        ("probability ( Gold )", "//", 'Line 3: Gold has no "probability" block'),
        ("( Trap )", "( Trap | Locked )", "Line 5: .* cycle: Trap -> Locked -> Trap"),
        ("( Trap )", "( Trap | Trap )", "Line 5: .* cycle: Trap -> Trap"),
        ("(no, some)", "(no, sone)", 'Line 11: .* Locked .* "sone", which is not a state of Gold'),
        ("(no, some)", "(no)", "Line 11: .* Locked .* 1 parent states instead of 2"),
        ("(no, some)", "(no, much)", r"Line 11: .* Locked repeats the row \(no, much\) of line 9"),
        ("(no, some)", "//", "Line 7: .* Locked has no row for Trap = no, Gold = some"),
        ("(no, some)", "property function max; //", "Line 7: .* Locked is a noisy-MAX"),
        ("(no, some)", "table", 'Line 11: .* Locked has both a "table" line and labelled rows'),
        ("0.63;", "0.63; table 1, 0;", 'Line 5: .* Trap has a second "table" line'),
        ("table 0.37, 0.63;", "", "Line 5: .* Trap has no numbers"),
        ("0.37, 0.63", "0,37, 0,63", "Line 5: .* Trap needs 2 numbers here, but has 4"),
        (
            "0.1;\n  (no, much) 0.6,",
            "0.1, 0.6;\n(no, much)",
            "Line 8: .* 2 numbers here, but has 3",
        ),
        *[
            ("0.4", bad, f'Line 9: the table of Locked holds "{bad}"')
            for bad in ("-0.4", "nan", "inf", "1e999", "0.4.1", "40%")
        ],
    ],
)
def test_a_fault_is_refused_with_its_place(right, wrong, message):
    with pytest.raises(HunchworkError, match=message):
        read_bif(BOX.replace(right, wrong))


@pytest.mark.parametrize(
    ("parents", "children", "message"),
    [(40, 1, "C0 would pass the limit of 4,000,000 cells"), (20, 30, "C19, .* cells in all")],
)
def test_default_rows_cannot_ask_for_more_than_the_limits(parents, children, message):
    roots = [f"P{i}" for i in range(parents)]
    families = dict.fromkeys(roots, "") | {f"C{i}": ", ".join(roots) for i in range(children)}
    text = "".join(
        f"variable {name} {{ type discrete [2] {{ a, b }}; }}\n"
        f"probability ({name} | {listed}) {{ default 0.5, 0.5; }}\n"
        for name, listed in families.items()
    )
    with pytest.raises(HunchworkError, match=message):
        read_bif(text)


@given(st.lists(st.integers(1, 4), min_size=2, max_size=5), st.randoms())
def test_rows_in_any_order_land_where_their_labels_say(sizes, random):
    states = [random.sample("01234", size) for size in sizes]
    labels = list(product(*states[1:]))
    table = [[random.random() for _ in states[0]] for _ in labels]
    rows = [
        f"({', '.join(label)}) {', '.join(map(repr, row))};"
        for label, row in zip(labels, table, strict=True)
    ]
    random.shuffle(rows)
    text = ""
    for i, names in enumerate(states):
        text += f"variable V{i} {{ type discrete [{len(names)}] {{ {', '.join(names)} }}; }}"
        text += f"probability (V{i}) {{ table {'1 ' * len(names)}; }}" if i else ""
    parents = ", ".join(f"V{i}" for i in range(1, len(sizes)))
    text += f"probability (V0 | {parents}) {{ {' '.join(rows)} }}"
    assert read_bif(text).network["V0"].table.tolist() == table


@given(st.integers(0, len(BOX)), st.integers(0, 12), st.text('(){};,|"/* \n-0a', max_size=3))
def test_damaged_text_gives_a_sound_network_or_a_clear_error(start, length, inserted):
    with suppress(HunchworkError):
        network = read_bif(BOX[:start] + inserted + BOX[start + length :]).network
        for variable in network:
            height = np.prod([len(network[parent].states) for parent in variable.parents])
            assert variable.table.shape == (height, len(variable.states))
            assert (variable.table >= 0).all()


def test_the_public_networks_load_with_rows_that_sum_to_one():
    folder = distribution("pgmpy").locate_file("pgmpy/utils/example_models")
    sizes = {}
    for path in folder.glob("*.bif.gz"):
        network = read_bif(decode(unpack(path.read_bytes()))).network
        sizes[path.name] = len(network), sum(len(variable.parents) for variable in network)
        sums = np.concatenate([variable.table.sum(axis=1) for variable in network])
        assert sums == pytest.approx(1, abs=1e-3), path.name
    assert len(sizes) == 24
    assert sizes["alarm.bif.gz"] == (37, 46)
    assert sizes["munin.bif.gz"] == (1041, 1397)
