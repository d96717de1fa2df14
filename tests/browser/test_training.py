from playwright.sync_api import expect

from hunchwork.document.sheets.building import raw_table
from hunchwork.examples import example
from tests.support.sheet import SheetDriver
from tests.support.tree import TreeDriver


def test_the_creature_is_trained_from_nothing_to_the_worked_example(open_document):
    page = open_document("creature")
    tree, sheet = TreeDriver(page), SheetDriver(page)
    changed = tree.panel.get_by_role("status", name="What changed")
    tree.panel.get_by_role("button", name="Start from nothing").click()
    expect(tree.panel).to_contain_text("It expects nothing yet")

    worked = raw_table(example("creature"), "examples")
    for row, (_, *values, reward) in enumerate(zip(*worked.columns, strict=True), 1):
        for name, value in zip(worked.names[1:], values, strict=False):
            tree.panel.get_by_role("combobox", name=name).fill(value)
            page.keyboard.press("Tab")
        if reward == "-1.0":
            tree.panel.get_by_role("button", name="Punish").click()
        else:
            tree.panel.get_by_role("slider").fill(f"{float(reward):g}")
            tree.panel.get_by_role("button", name="Give").click()
        expect(changed).to_contain_text(f"Row {row}.")
        if row == 4:
            expect(changed).to_contain_text("Enemy → Defense was regrown: 3 of 5 nodes")

    expect(tree.node("Allegiance = Friendly")).to_contain_text("\N{MINUS SIGN}1")
    expect(tree.node("Allegiance = Enemy, Defense = Weak")).to_contain_text("0.4")
    for defense in ("Medium", "Strong"):
        expect(tree.node(f"Allegiance = Enemy, Defense = {defense}")).to_contain_text("Tribe")
    expect(tree.lit.first).to_have_text("Allegiance")
    sheet.expect_column("Example", ["D1", "D2", "D3"])
