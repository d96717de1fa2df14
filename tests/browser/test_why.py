from playwright.sync_api import expect

from tests.support.canvas import Canvas


def why(canvas):
    return canvas.page.get_by_role("status", name="Why")


def test_explaining_away_is_named_marked_charted_and_lit(open_document):
    canvas = Canvas(open_document("explaining-away"))
    canvas.state("Locked").click()
    canvas.state("Gold").click()
    expect(why(canvas).get_by_role("heading")).to_have_text("Explaining away")
    expect(why(canvas).get_by_role("paragraph")).to_have_text(
        "Gold already accounts for Locked, so Trap fell from 62.3% to 41.1%."
    )
    expect(canvas.state("Trap")).to_have_accessible_name("Trap = yes, 41.1%, was 62.3%")
    expect(canvas.state("Trap").get_by_text("41.1%")).to_have_attribute("data-change", "\u221221.2")
    steps = canvas.page.get_by_role("list", name="Trap after each").get_by_role("listitem")
    expect(steps).to_have_text(["At first37.0%", "Locked62.3%", "Gold41.1%"])
    for cause in ("Trap", "Gold"):
        expect(canvas.arc(cause, "Locked")).to_have_attribute("data-look", "open")

    weights = canvas.page.get_by_role("list", name="Observations by weight").get_by_role("button")
    expect(weights).to_have_text(["Gold\u221221.2", "Locked+4.1"])
    weights.last.click()
    expect(why(canvas)).to_contain_text("Trap rose from 37.0% to 41.1%")


def test_a_blocked_trail_shows_where_and_the_uninformative_are_dimmed(open_document):
    canvas = Canvas(open_document("explaining-away"))
    canvas.state("Gold").click()
    canvas.expect_belief("Locked", "85.6%")
    canvas.expect_belief("Locked", "14.4%", "no")
    canvas.select("Trap")
    expect(why(canvas).get_by_role("heading")).to_have_text("Independent")
    expect(canvas.node("Locked")).to_contain_text("Blocks a trail: unobserved")
    expect(canvas.arc("Gold", "Locked")).to_have_attribute("data-look", "blocked")

    dimmed = canvas.nodes.locator("[data-dimmed]")
    canvas.page.get_by_text("Dim what says nothing about Trap").click()
    expect(dimmed).to_contain_text(["Gold"])
    canvas.state("Locked").click()
    expect(dimmed).to_have_count(0)
