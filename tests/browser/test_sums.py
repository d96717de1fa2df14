"""The Sums and Count tabs."""

import re

from playwright.sync_api import expect

from benchmarks.networks import path_of
from hunchwork.examples import example
from tests.support.canvas import Canvas
from tests.support.documents import Desk

OVERFLOW = (
    "panel => [panel, ...panel.querySelectorAll('ol')].some(e => e.scrollWidth > e.clientWidth)"
)


def steps(page):
    return page.get_by_role("list", name="Steps").get_by_role("listitem")


def choose(page, field, option):
    page.get_by_role("button", name=re.compile(f" {field}$")).click()
    page.get_by_role("dialog").get_by_role("option", name=option, exact=True).click()


def test_a_number_in_the_sums_leads_to_its_cell_and_follows_an_edit(open_document):
    page = open_document(example("locked-box"))
    Canvas(page).state("Locked").click()
    page.get_by_role("button", name="Show the sums").click()
    expect(steps(page)).to_have_count(2)
    expect(steps(page).first).to_contain_text(re.compile(r"0\.7838.*0\.37.*0\.47.*0\.617"))

    likelihood = steps(page).first.get_by_role("button", name="P(Locked | Trap) = 0.7838")
    prior = steps(page).first.get_by_role("button", name="P(Trap) = 0.37")
    page.evaluate("document.fonts.ready")
    place, table = likelihood.bounding_box(), page.get_by_role("region", name="Probability table")
    likelihood.hover()
    expect(table.get_by_role("mark")).to_have_text("0.7838")
    assert likelihood.bounding_box() == place
    prior.focus()
    expect(table.get_by_role("mark")).to_have_text("0.37")
    expect(prior).to_be_focused()

    prior.click()
    page.keyboard.type("0.5\n")
    expect(steps(page).first.get_by_role("button", name="P(Trap) = 0.5,")).to_be_visible()


def test_a_long_sum_opens_term_by_term_and_stays_inside_the_panel(open_document):
    page = open_document(path_of("alarm"))
    canvas = Canvas(page)
    canvas.press("/")
    canvas.enter("BP")
    canvas.state("BP", "LOW").click()
    page.get_by_role("tab", name="Sums").click()
    choose(page, "Node", "HYPOVOLEMIA")
    expect(steps(page).first).to_have_accessible_name("P(HYPOVOLEMIA | BP = LOW)")
    for count in (1, 2, 3):
        expect(steps(page)).to_have_count(count)
        steps(page).last.get_by_role("button", name="show its sum").first.click()
    expect(steps(page).nth(3)).to_be_focused()
    assert not page.locator(".focus-picker").evaluate(OVERFLOW)
    steps(page).nth(1).get_by_role("button", name="Close this step").click()
    expect(steps(page)).to_have_count(1)


def test_names_stay_text_in_a_formula(open_document):
    name = r"\frac{$5}{10%} <b>é_^& 🎲"
    desk = Desk(example("locked-box"))
    desk.do("rename_node", node=desk.document.node_ids["Trap"], name=name)
    page, warnings = open_document(desk.document), []
    page.on("console", lambda message: warnings.append(message.text))
    Canvas(page).state("Locked").click()
    page.get_by_role("button", name="Show the sums").click()
    expect(steps(page).first.locator(".equation")).to_contain_text(f"P({name}")
    assert warnings == []


def test_cases_are_counted_in_the_users_words_and_order(open_document):
    page = open_document(example("locked-box"))
    Canvas(page).state("Locked").click()
    page.get_by_role("tab", name="Count").click()
    page.get_by_label("What the cases are").fill("boxes")
    page.keyboard.press("Enter")
    sentence = "Of 100 boxes, 47 are “Locked”, and 29 of those have “Trap”."
    expect(page.get_by_text(sentence)).to_be_visible()
    expect(page.get_by_role("listitem", name="Trap = yes: 61.7%, 29")).to_be_visible()
    icons = page.get_by_role("img", name="One icon for each of 100").locator("path")
    assert [icon.get_attribute("d").count("M") for icon in icons.all()] == [29, 18, 8, 45]

    page.get_by_role("button", name="Split by this sooner").last.click()
    page.get_by_role("button", name="Show it larger").click()
    expect(page.get_by_role("dialog")).to_contain_text("37 have “Trap”, and 29 of those are")
