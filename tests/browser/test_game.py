import re

from playwright.sync_api import expect

from tests.support.canvas import Canvas


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def game(open_document):
    page = open_document("box-game")
    button(page, "Play the game").click()
    return page


def test_a_seeded_round_moves_the_networks_numbers_and_is_one_undo_step(open_document):
    page = game(open_document)
    unlocked = page.get_by_role("row", name="P(Trap | not Locked)")
    expect(unlocked).to_contain_text("15.4%")
    expect(button(page, "Let them in")).to_be_disabled()
    page.get_by_text("3 gold left").drag_to(page.get_by_role("listitem", name="Box 2"))
    button(page, "Gold in box 3").press("Enter")
    for slot in ["Gold in box 1", *(f"Trap in box {box}" for box in (1, 2, 3, 4))]:
        button(page, slot).click()

    button(page, "Step").click()
    expect(page.get_by_role("status", name="Decision")).to_contain_text(
        re.compile(r"not locked.*Trap 15\.4%.*Risk: low.*open")
    )
    button(page, "Skip to the end").click()
    expect(page.get_by_role("status", name="Result")).to_contain_text("You lose.")
    expect(unlocked).to_contain_text("+")
    expect(page.get_by_role("status", name="Score")).to_contain_text("Lost 1")
    button(page, "Rematch").click()
    expect(button(page, "Trap in box 1")).to_have_attribute("aria-pressed", "true")

    button(page, "Network").click()
    # Of 9 opened boxes, 3 were trapped: (10 * 0.37 + 3) / (10 + 9).
    Canvas(page).expect_belief("Trap", "35.3%")
    page.keyboard.press("Control+z")
    Canvas(page).expect_belief("Trap", "37.0%")


def test_a_thousand_rounds_are_charted_and_teach_nothing(open_document):
    page = game(open_document)
    button(page, "Deal for me").click()
    expect(button(page, "Let them in")).to_be_enabled()
    button(page, "Play 1,000 rounds").click()
    expect(button(page, "Hide")).to_be_visible()
    endings = page.get_by_role("status", name="Endings").inner_text()
    assert sum(map(int, re.findall(r"\d+", endings))) == 1000
    expect(page.get_by_role("img", name=re.compile("Survival: Cautious .*Daring"))).to_be_visible()
    expect(button(page, "Make them forget")).to_be_disabled()
