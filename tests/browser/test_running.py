"""The World tab, the Step tab and the timeline of a drawn tree."""

import re

import pytest
from playwright.sync_api import expect


@pytest.fixture
def guard(open_document):
    return open_document("guard")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def field(page, name):
    return page.get_by_role("textbox", name=name, exact=True)


def enter(page, name, text):
    field(page, name).fill(text)
    field(page, name).press("Enter")


def choose(page, label, option):
    page.get_by_role("button", name=re.compile(f". {label}$")).click()
    page.get_by_role("listbox", name=label).get_by_role("option", name=option, exact=True).click()


def cell(page, character, tick):
    return page.get_by_role("button", name=f"Character {character}, tick {tick}:")


def run(page, ticks):
    for _ in range(ticks):
        button(page, "Step").click()


def row(page, character, ticks):
    expect(cell(page, character, ticks)).to_be_visible()
    cells = page.get_by_role("button", name=f"Character {character}, tick").all()
    return [each.get_attribute("aria-label").split(": ")[1].split("; ") for each in cells]


def go_to_use_of(page, variable):
    button(page, f"Edit {variable}").click()
    button(page, "Delete variable").click()
    page.get_by_role("list", name="Used by").get_by_role("button").click()


def test_each_character_holds_its_own_choice_until_the_exact_time_out(guard):
    button(guard, "Timeline").click()
    run(guard, 2)
    expect(cell(guard, 3, 2)).to_be_visible()
    choose(guard, "Characters", "4")
    run(guard, 4)
    held = [f"held, {left} left" for left in (3, 2, 1, 0)]
    first = row(guard, 1, 6)
    assert [event for _, event in first] == ["rolled", *held, "timed out and rolled again"]
    assert len({action for action, _ in first[:5]}) == 1
    assert [event for _, event in row(guard, 4, 6)] == ["rolled", *held[:3]]


def test_the_same_seed_gives_the_same_run_and_another_does_not(guard):
    def actions():
        run(guard, 6)
        return [row(guard, character, 6) for character in (1, 2, 3)]

    button(guard, "Timeline").click()
    first = actions()
    button(guard, "Reset").click()
    assert actions() == first
    enter(guard, "Seed", "1")
    assert actions() != first


def test_a_change_mid_run_affects_only_the_ticks_that_follow(guard):
    button(guard, "Timeline").click()
    run(guard, 1)
    before = row(guard, 1, 1)
    guard.get_by_role("radio", name="lockdown").click()
    run(guard, 1)
    expect(cell(guard, 1, 2)).to_have_text("hold the gateforgotten")
    guard.get_by_role("radio", name="quiet").click()
    guard.get_by_role("button", name="Observe Door open as yes").click()
    run(guard, 1)
    assert row(guard, 1, 3)[::2] == [*before, ["search"]]
    expect(cell(guard, 2, 3)).not_to_contain_text("search")
    lit = guard.locator("[aria-current=step][data-action]")
    cell(guard, 1, 2).click()
    expect(lit).to_have_text("hold the gate")
    button(guard, "Back to now").click()
    expect(lit).to_have_text("search")
    button(guard, "Play").click()
    expect(cell(guard, 1, 5)).to_be_visible()


def test_one_drag_of_a_slider_is_one_undo_step(guard):
    box = guard.get_by_role("group", name="Health", exact=True).bounding_box()
    x, y = box["x"] + box["width"] * 0.79, box["y"] + box["height"] / 2
    guard.mouse.move(x, y)
    guard.mouse.down()
    guard.mouse.move(box["x"] - 20, y, steps=12)
    guard.mouse.up()
    expect(field(guard, "Health")).to_have_value("0")
    guard.keyboard.press("Control+z")
    expect(field(guard, "Health")).to_have_value("80")
    enter(guard, "Health", "101")
    expect(guard.get_by_text("Health cannot be more than 100.")).to_be_visible()


def test_a_new_enumeration_is_named_and_given_values(guard):
    button(guard, "Add variable").click()
    guard.get_by_role("menuitem", name="Enumeration").click()
    expect(field(guard, "Variable name")).to_be_focused()
    guard.keyboard.type("Weather\n")
    field(guard, "Value 1").fill("sun")
    button(guard, "Add value").click()
    expect(field(guard, "Value 3")).to_be_focused()
    guard.keyboard.type("fog\n")
    button(guard, "Move value fog up").click()
    values = guard.get_by_role("radiogroup", name="Weather", exact=True).get_by_role("radio")
    expect(values).to_have_text(["sun", "fog", "value 2"])


def test_a_variable_in_use_leads_to_its_step_which_can_become_any_kind(guard):
    go_to_use_of(guard, "Distance")
    title = guard.get_by_role("tabpanel").get_by_role("heading").first
    enter(guard, "At least", "1.5")
    expect(title).to_have_text("1.5 ≤ Distance ≤ 3")
    choose(guard, "Kind", "Decision on a belief")
    enter(guard, "Threshold (%)", "7")
    expect(title).to_contain_text("> 7%")
    choose(guard, "Kind", "Decision on a band")
    choose(guard, "Band", "uneasy")
    expect(title).to_have_text("Suspicion is uneasy")
    choose(guard, "Kind", "Random decision")
    field(guard, "Weight of option 1").fill("2")
    button(guard, "Add option").click()
    expect(guard.get_by_role("tabpanel").get_by_text("25%")).to_have_count(2)
    third = guard.get_by_role("combobox", name="Where option 3 leads")
    third.focus()
    third.select_option(label="flee")
    ends = guard.get_by_role("combobox", name="Where").locator("option:checked")
    expect(ends).to_have_text(["attack", "chase", "flee"])
    third.select_option(label="Nowhere yet")
    expect(ends).to_have_text(["attack", "chase", "Nowhere yet"])
    choose(guard, "Kind", "Action")
    guard.get_by_role("combobox", name="Name").click()
    guard.keyboard.type("shout\n")
    expect(title).to_have_text("shout")


def test_a_broken_test_says_why_and_is_mended_with_its_branches(guard):
    button(guard, "Edit Distance").click()
    button(guard, "Delete variable").click()
    button(guard, "Delete anyway").click()
    guard.get_by_role("main").get_by_title("Broken test", exact=True).click()
    panel = guard.get_by_role("tabpanel")
    expect(panel.get_by_role("alert")).to_contain_text("has been deleted. To mend it")
    choose(guard, "Variable", "Health")
    expect(panel.get_by_role("heading").first).to_have_text("Health ≤ 3")
    ends = panel.get_by_role("combobox", name="Where").locator("option:checked")
    expect(ends).to_have_text(["attack", "chase"])
