import re

from playwright.sync_api import expect

from hunchwork.examples import example
from tests.support.documents import Desk

# What is seen of Locked and Gold, the belief in a trap, and each personality's band and action.
BOX_GAME = [
    ("no", None, "15.4%", ("low", "open"), ("low", "open")),
    ("yes", None, "62.3%", ("high", "leave"), ("medium", "open")),
    ("yes", "yes", "41.1%", ("medium", "open"), ("low", "open")),
]


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def characters(open_document, source="box-game"):
    page = open_document(source)
    button(page, "Characters").click()
    return page


def card(page, name):
    return page.get_by_role("article", name=name, exact=True)


def action(page, name):
    return card(page, name).get_by_role("status", name="Action")


def observe(page, node, state):
    page.get_by_role("button", name=f"Observe {node} as {state}").click()


def test_the_box_game_holds_by_clicking_and_in_the_table(open_document):
    page = characters(open_document)
    expect(action(page, "Cautious")).to_have_text("leave 50%, open 50%")
    for locked, gold, belief, *doings in BOX_GAME:
        observe(page, *(("Gold", gold) if gold else ("Locked", locked)))
        for name, (band, does) in zip(["Cautious", "Daring"], doings, strict=True):
            expect(card(page, name)).to_contain_text(belief)
            expect(card(page, name).get_by_title(f"Risk is {band}")).to_be_visible()
            expect(action(page, name)).to_have_text(does)
        expect(page.locator("tr[aria-current] td")).to_have_text(
            [locked, gold or "not seen", belief, *map(" ".join, doings)]
        )
    page.get_by_role("switch", name="Only where they differ (4)").press("Space")
    expect(page.get_by_role("row")).to_have_count(5)
    page.get_by_role("button", name="Try Locked not seen, Gold no,").press("Enter")
    expect(card(page, "Daring")).to_contain_text("37.0%")
    page.keyboard.press("Control+z")
    expect(card(page, "Daring")).to_contain_text("41.1%")


def test_a_limit_is_dragged_typed_and_nudged_and_softness_shows_degrees(open_document):
    page = characters(open_document)
    observe(page, "Locked", "yes")
    expect(action(page, "Cautious")).to_have_text("leave")
    cautious, name = card(page, "Cautious"), "Risk limit between medium and high"
    limit = cautious.get_by_role("slider", name=name)
    limit.hover()
    box = limit.bounding_box()
    page.mouse.down()
    page.mouse.move(box["x"] + 100, box["y"], steps=8)
    expect(action(page, "Cautious")).to_have_text("open")
    page.mouse.up()
    page.keyboard.press("Control+z")
    expect(limit).to_have_attribute("aria-valuenow", "50")
    expect(cautious).to_contain_text("20% to 50%, both included")

    cautious.get_by_role("textbox", name=name).fill("10%")
    page.keyboard.press("Enter")
    expect(cautious).to_contain_text("under 10%")
    limit.press("Shift+ArrowRight")
    limit.press("ArrowRight")
    expect(cautious).to_contain_text("over 21%")

    daring = card(page, "Daring")
    for _ in range(4):
        daring.get_by_role("slider", name="Softness").press("PageUp")
    expect(daring).to_contain_text("0.81 medium, 0.19 low")
    expect(daring.get_by_role("img", name="Membership curves")).to_be_visible()


def test_the_first_steps_lead_from_a_network_to_a_character(open_document):
    page = characters(open_document, "explaining-away")
    button(page, "Add a scale").click()
    page.get_by_role("textbox", name="Name").fill("Danger")
    page.get_by_role("button", name="The belief that").click()
    page.get_by_role("option", name="Trap").click()
    button(page, "Add scale").click()
    button(page, "Add a personality").click()
    expect(card(page, "Personality 1").get_by_title("Danger is medium")).to_be_visible()
    button(page, "Start a tree").click()
    expect(page.get_by_role("region", name="Cast")).to_contain_text("act on medium")


def test_a_scale_is_pointed_anew_and_shows_its_uses_before_it_goes(open_document):
    document = example("box-game")
    page = characters(open_document, document.put(document.scales["risk"].but(node="gone")))
    expect(page.get_by_role("region", name="Scale Risk")).to_contain_text("is gone")
    page.get_by_role("button", name="The belief that").click()
    page.get_by_role("option", name="Gold").click()
    expect(card(page, "Daring")).to_contain_text("30.0%")
    button(page, "Remove low").click()
    expect(page.get_by_role("list", name="Used by")).to_have_text("Risk in Open it?")
    button(page, "Delete anyway").click()
    expect(card(page, "Daring")).to_contain_text("90% or more")


def test_the_cast_follows_the_network_and_rolls_again_under_the_tree(open_document):
    page = open_document(Desk(example("box-game")).do("observe", node="gold", state="no"))
    button(page, "Network").click()
    cast = page.get_by_role("region", name="Cast")
    page.get_by_role("button", name=re.compile("^Locked = yes")).click()
    expect(cast).to_contain_text("Cautious high leave")
    daring = cast.get_by_role("button", name="Daring")
    daring.click()
    expect(daring).to_have_attribute("aria-pressed", "true")
    expect(daring).to_contain_text(re.compile("leave 50%, open 50% rolled"))
    first = daring.text_content()
    for _ in range(20):
        if daring.text_content() == first:
            button(cast, "Roll again").click()
    assert daring.text_content() != first
