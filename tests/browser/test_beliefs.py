from playwright.sync_api import expect

from hunchwork.examples import example
from tests.support.canvas import Canvas
from tests.support.documents import Desk
from tests.support.grid import Grid


def test_explaining_away_is_drawn_in_twenty_actions_and_outlives_the_server(start_server, new_page):
    server = start_server()
    page = new_page(server.address)
    page.get_by_role("button", name="New document").click()
    canvas = Canvas(page)
    trap, gold, locked = (Grid(page, f"P({name}") for name in ("Trap", "Gold", "Locked"))
    actions = [
        (canvas.add, 200, 70),
        (canvas.enter, "Trap"),
        (trap.click, 0, 0),
        (trap.type, "37%\n"),
        (canvas.add, 560, 70),
        (canvas.enter, "Gold"),
        (gold.click, 0, 0),
        (gold.type, "0,3\n"),
        (canvas.drag_arc, "Trap", (380, 240)),
        (canvas.enter, "Locked"),
        (canvas.drag_arc, "Gold", "Locked"),
        (locked.click, 0, 2),
        *((locked.type, f"{text}\n") for text in ("0.95", ".7", "4/5", "0.05")),
    ]
    assert len(actions) <= 20
    for action, *arguments in actions:
        action(*arguments)
    canvas.expect_belief("Locked", "46.0%")

    second = Canvas(new_page(f"{page.url}?token={server.token}"))
    for observed, shown in ((None, "37.0%"), ("Locked", "62.3%"), ("Gold", "41.1%")):
        if observed:
            canvas.state(observed).click()
            expect(second.state(observed)).to_have_attribute("aria-pressed", "true")
        canvas.expect_belief("Trap", shown)
        second.expect_belief("Trap", shown)

    server.kill()
    expect(page.get_by_text("Reconnecting")).to_be_visible()
    server.restart()
    reopened = Canvas(new_page(f"{page.url}?token={server.token}"))
    reopened.expect_belief("Trap", "41.1%")
    canvas.state("Gold").click()
    for each in (canvas, second, reopened):
        each.expect_belief("Trap", "62.3%")


def test_a_click_made_while_the_server_is_down_is_applied_once_it_is_back(start_server, new_page):
    server = start_server("example:explaining-away")
    canvas = Canvas(new_page(server.address))
    canvas.expect_belief("Trap", "37.0%")
    server.kill()
    canvas.state("Locked").click()
    expect(canvas.page.get_by_text("1 edit waiting")).to_be_visible()
    server.restart()
    canvas.expect_belief("Trap", "62.3%")
    expect(canvas.page.get_by_text("Saved", exact=True)).to_be_visible()


def test_evidence_is_ruled_out_listed_retracted_and_cleared(open_document):
    canvas = Canvas(open_document("explaining-away"))
    chips = canvas.page.get_by_role("list", name="Evidence").get_by_role("listitem")
    canvas.state("Locked").click()
    canvas.state("Gold").click(modifiers=["Shift"])
    canvas.expect_belief("Trap", "89.2%")
    expect(chips).to_have_text(["Locked = yes", "Gold ≠ yes"])
    canvas.page.get_by_role("button", name="Retract Gold").click()
    canvas.expect_belief("Trap", "62.3%")
    canvas.page.get_by_role("button", name="Clear").click()
    canvas.expect_belief("Trap", "37.0%")
    canvas.press("Mod+z")
    canvas.expect_belief("Trap", "62.3%")


def test_impossible_evidence_is_named_and_leaves_no_stale_bars(open_document):
    desk = Desk(example("causal-chain"))
    desk.type("locked", 0, 0, "1")
    desk.type("food", 0, 0, "0.00001")
    canvas = Canvas(open_document(desk.document))
    canvas.expect_belief("Food", "<0.1%")
    for node, state in (("Food", "no"), ("Trap", "yes"), ("Locked", "no")):
        canvas.state(node, state).click()
    alert = canvas.element.get_by_role("alert")
    expect(alert).to_contain_text("Trap = yes and Locked = no cannot both be true")
    expect(alert).not_to_contain_text("Food")
    expect(canvas.nodes.filter(has_text="%")).to_have_count(0)
    alert.get_by_role("button", name="Retract Locked").click()
    canvas.expect_belief("Locked", "100.0%")


def test_a_network_too_tangled_to_solve_says_so_and_stays_editable(open_document):
    desk = Desk()
    for row in range(14):
        for column in range(14):
            id = f"r{row}c{column}"
            parents = [f"r{row - 1}c{column}"] * (row > 0) + [f"r{row}c{column - 1}"] * (column > 0)
            desk.do("add_node", id=id, x=column * 240, y=row * 220, parents=parents)
            for extra in "abcd":
                desk.do("add_state", node=id, state=extra)
    canvas = Canvas(open_document(desk.document))
    expect(canvas.element.get_by_role("alert")).to_contain_text("too tangled")
    canvas.press("Mod+a", "Delete")
    expect(canvas.element.get_by_text("Double-click anywhere")).to_be_visible()


def test_a_finger_observes_and_selects(open_document):
    canvas = Canvas(open_document("explaining-away", has_touch=True, is_mobile=True))
    canvas.state("Locked").tap()
    canvas.expect_belief("Trap", "62.3%")
    canvas.node("Gold").get_by_text("Gold", exact=True).tap()
    expect(canvas.page.get_by_role("grid", name="P(Gold)")).to_be_visible()
