from playwright.sync_api import expect


def panel(page, name):
    page.get_by_role("tab", name=name).click()
    return page.get_by_role("tabpanel", name=name)


def enter(within, label, text):
    field = within.get_by_role("textbox", name=label)
    field.fill(text)
    field.press("Enter")


def test_optimising_lowers_the_cost_and_one_undo_brings_it_back(open_document):
    page = open_document("relearn")
    tune = panel(page, "Tune")
    cost = tune.get_by_role("definition").first
    enter(tune, "Cost of Enemy visible?", "20")
    expect(cost).to_contain_text("20.7")
    tune.get_by_role("button", name="Optimise").click()
    after = tune.get_by_role("row", name="Expected cost").get_by_role("cell").last.inner_text()
    assert float(after) < 10
    tune.get_by_role("button", name="Apply").click()
    expect(cost).to_have_text(after)
    tune.get_by_role("button", name="Optimise").click()
    expect(tune).to_contain_text("Found nothing cheaper")
    page.keyboard.press("Control+z")
    expect(cost).to_contain_text("20.7")


def test_a_noisy_table_teaches_a_tree_that_falls_for_irrelevant_columns(open_document):
    page = open_document("relearn")
    tune = panel(page, "Tune")
    enter(tune, "Wrong labels", "20")
    enter(tune, "Irrelevant columns", "4")
    tune.get_by_role("button", name="Generate examples").click()
    truth = panel(page, "Truth")
    expect(truth.get_by_role("list", name="Disagreements")).to_contain_text("true patrol")
    expect(truth.get_by_role("list", name="Irrelevant columns")).to_contain_text("Lucky number")
