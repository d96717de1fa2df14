import re

import numpy as np
from playwright.sync_api import expect

from hunchwork import cross_validate, read_table
from tests.support.sheet import SheetDriver


def assess(page):
    page.get_by_role("tab", name="Assess").click()
    return page.get_by_role("tabpanel", name="Assess")


def score(panel, name):
    return panel.get_by_role("table", name="Scores").get_by_role("row", name=name)


def write(tmp_path, header, rows):
    path = tmp_path / "table.csv"
    path.write_text("\n".join([header, *(",".join(map(str, row)) for row in rows)]))
    return path


def test_the_die_roll_overfits_until_day_is_ignored(open_document):
    panel = assess(open_document("die-roll"))
    expect(score(panel, "Learned rows")).to_contain_text("100.0%")
    warning = panel.get_by_role("status").filter(has_text="Overfitting")
    expect(warning).to_contain_text('The likely cause is "Day"')
    expect(panel.get_by_role("img", name="Learning curve").locator("svg")).to_be_visible()
    promised = re.findall(r"[\d.]+%", warning.inner_text())[-1]
    panel.get_by_role("button", name="Ignore this column").click()
    expect(score(panel, "Learned rows")).not_to_contain_text("100.0%")
    expect(score(panel, "New rows")).to_contain_text(promised)
    expect(panel.get_by_role("button", name="Ignore this column")).to_be_hidden()


def test_a_confusion_cell_shows_its_rows_and_follows_an_edit(open_document, tmp_path):
    rows = [("near", "hit")] * 15 + [("far", "run")] * 13 + [("near", "run")] * 2
    page = open_document(write(tmp_path, "Range,Move", rows))
    sheet, panel = SheetDriver(page), assess(page)
    panel.get_by_role("button", name="run taken for hit: 2 rows").click()
    sheet.expect_count("2 of 30 rows")
    sheet.expect_column("Range", ["near", "near"])
    expect(panel.get_by_text("Overfitting")).to_be_hidden()

    sheet.enter(0, "Range", "far")
    expect(score(panel, "New rows")).to_contain_text("96.7%")
    sheet.expect_count("1 of 30 rows")
    panel.get_by_role("button", name="run taken for hit: 1 row", pressed=True).click()
    sheet.expect_count("30 rows")


def test_the_split_and_its_share_give_what_python_gives(open_document, tmp_path):
    x = np.random.default_rng(0).random(60).round(3)
    path = write(tmp_path, "Speed,Damage", zip(x, (5 * x).round(3), strict=True))
    panel = assess(open_document(path))
    panel.get_by_text("Split once").click()
    panel.get_by_role("slider", name="kept back").press("ArrowRight")
    panel.get_by_role("button", name="Shuffle").click()
    expect(panel).to_contain_text("Tested on 21 rows kept back")
    expected = cross_validate(read_table(path), test_share=0.35, seed=1)
    expect(score(panel, "New rows")).to_contain_text(f"{expected.rmse:.3g}")
    panel.get_by_role("button", name="Enlarge the learning curve").click()
    points = panel.page.get_by_role("table", name="Points of the learning curve")
    expect(points.get_by_role("rowheader").last).to_have_text("48")


def test_a_stopped_curve_stays_on_show_and_can_run_again(open_document, tmp_path):
    cells = np.random.default_rng(0).integers(0, 1000, (20_000, 9))
    cells[:, -1] %= 2
    page = open_document(write(tmp_path, "a,b,c,d,e,f,g,h,y", cells.tolist()))
    sheet, panel = SheetDriver(page), assess(page)
    chart = panel.get_by_role("img", name="Learning curve")
    expect(chart).to_be_visible()
    panel.get_by_role("button", name="Stop the learning curve").click()
    sheet.enter(0, "a", "5")
    expect(panel).to_contain_text("Stopped early, and out of date")
    expect(chart).to_be_visible()
    panel.get_by_role("button", name="Run again").click()
    expect(panel.get_by_role("progressbar", name="learning curve")).to_be_visible()
