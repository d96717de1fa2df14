from playwright.sync_api import expect

from tests.support.live import Game


def test_the_editor_follows_a_games_character_and_keeps_its_own_evidence(server, open_document):
    page = open_document("guard")
    game = Game(server, page.url.partition("?")[0].rpartition("/")[2])
    page.get_by_role("button", name="Live link").click()
    expect(page.get_by_role("figure", name="Key")).to_contain_text(game.key)
    page.keyboard.press("Escape")

    bar, lit = page.get_by_role("region", name="Live character"), page.locator(".shape[data-lit]")
    game.decide(character="north", observe={"Noise": "yes"})
    expect(bar).to_contain_text("Noise = yes")
    expect(lit.filter(has_text="search")).to_be_visible()
    game.decide(character="south", world={"Enemy visible": True})
    bar.get_by_role("button", name="Character to follow").click()
    page.get_by_role("option", name="south").click()
    expect(lit.filter(has_text="chase")).to_be_visible()

    expect(page.get_by_role("button", name="Undo")).to_be_disabled()
    bar.get_by_role("button", name="Stop following").click()
    expect(lit.filter(has_text="At random")).to_be_visible()
