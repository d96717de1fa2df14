"""Generate the gallery's die-roll table from its seed: `python -m tools.die_roll`."""

from calendar import month_abbr
from pathlib import Path
from random import Random

from hunchwork.document.model import About, Document
from hunchwork.document.sheets.building import add_sheet
from hunchwork.document.sheets.records import SheetColumn
from hunchwork.formats.hunch import write_hunch

SEED, ROLLS = 4, 240
TARGET = Path(__file__).parents[1] / "server" / "hunchwork" / "examples" / "die-roll.hunch.json"
ABOUT = About(
    name="Die roll",
    description="Nothing predicts a fair die, yet this tree gets every row right. "
    "Open Assess to see overfitting.",
)


def die_roll() -> Document:
    random = Random(SEED)
    dates = random.sample([(month, day) for month in range(1, 13) for day in range(1, 29)], ROLLS)
    rows = [
        (
            str(day),
            month_abbr[month],
            random.choice(["red", "white", "blue"]),
            str(random.randint(1, 6)),
        )
        for month, day in sorted(dates)
    ]
    columns = [
        SheetColumn(id="day", name="Day", is_kind_fixed=True),
        SheetColumn(id="month", name="Month"),
        SheetColumn(id="colour", name="Colour"),
        SheetColumn(id="roll", name="Roll", role="target"),
    ]
    return add_sheet(
        Document().put(ABOUT), "rolls", "Rolls", columns, list(zip(*rows, strict=True))
    )


if __name__ == "__main__":
    TARGET.write_text(write_hunch(die_roll()), encoding="utf-8", newline="\n")
