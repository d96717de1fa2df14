from playwright.sync_api import expect

from tests.support.drawn import Drawn


def flip(page, name):
    page.get_by_role("tab", name="World").click()
    page.get_by_role("switch", name=name).press("Space")


def set_number(page, name, value):
    field = page.get_by_role("textbox", name=name).first
    field.fill(str(value))
    field.press("Enter")


def test_a_tree_with_every_kind_of_decision_is_drawn_and_run(open_document):
    page = open_document("box-game")
    tree = Drawn.new(page)
    expect(page.get_by_text("Double-click anywhere to add a step")).to_be_visible()
    tree.add(90, 200)
    tree.name("Enemy visible?")
    expect(tree.problems(2)).to_be_visible()
    tree.drag_branch("Enemy visible?", "yes", (210, 110))
    tree.name("Health <= 25")
    tree.drag_branch("Health ≤ 25", "yes", (400, 90))
    tree.name("flee")
    tree.grow("Health ≤ 25", "no", "attack")
    tree.drag_branch("Enemy visible?", "no", (210, 260))
    tree.name("Alarm: quiet, loud?")
    tree.drag_branch("Alarm", "loud", "attack")
    tree.grow("Alarm", "otherwise", "Risk is high")
    tree.port("Risk is high", "yes").press("a")
    tree.enter("flee")
    expect(tree.branch("Risk is high", "yes", "flee")).to_be_attached()
    tree.select("Risk is high")
    tree.press("c")
    tree.name("P(Gold = yes) > 99%")
    tree.grow("P(Gold = yes) > 99%", "yes", "loot")
    tree.grow("P(Gold = yes) > 99%", "no", "random 3:1")
    tree.grow("At random", "75%", "wait")
    tree.port("At random", "25%").press("a")
    tree.enter("wait")
    expect(tree.problems(0)).to_be_visible()
    tree.press("l")
    expect(tree.nodes).to_have_count(10)

    flip(page, "Enemy visible")
    tree.expect_action("flee")
    set_number(page, "Health", 26)
    tree.expect_action("attack")
    set_number(page, "Health", 25)
    tree.expect_action("flee")
    flip(page, "Enemy visible")
    page.get_by_role("radio", name="loud").click()
    tree.expect_action("attack")
    expect(tree.element.locator("[aria-current=step]")).to_have_count(3)
    page.get_by_role("radio", name="quiet").click()
    page.get_by_role("region", name="Cast").get_by_role("button", name="Daring").click()
    tree.expect_action("wait")


def test_a_loop_is_refused_and_a_deleted_branch_is_a_problem_that_leads_to_its_step(open_document):
    page = open_document("guard")
    tree = Drawn.open(page, "On duty")
    tree.drag_branch("Distance ≤ 3", "no", "Enemy visible?")
    expect(page.get_by_text("Branches cannot form a loop")).to_be_visible()
    expect(tree.element.locator("[data-look=loop]")).to_have_count(2)
    tree.branch("Distance ≤ 3", "no", "chase").press("Enter")
    tree.press("Delete")
    tree.problems(2).click()
    page.get_by_role("button", name='Nothing leads to "chase".').click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    tree.press("Delete")
    expect(tree.problems(1)).to_be_visible()
    tree.press("Mod+z", "Mod+z")
    expect(tree.problems(0)).to_be_visible()


def test_refused_text_stays_to_be_corrected_and_and_is_one_undo_step(open_document):
    page = open_document("guard")
    tree = Drawn.open(page, "On duty")
    tree.select("Health ≤ 25")
    page.get_by_role("button", name="And…").click()
    tree.name("Ammo < 3")
    expect(tree.element.get_by_role("alert")).to_contain_text("A range includes its ends")
    expect(tree.field).to_have_value("Ammo < 3")
    tree.name("Ammo <= 2")
    expect(tree.branch("Ammo ≤ 2", "yes", "flee")).to_be_attached()
    expect(tree.branch("Ammo ≤ 2", "no", "Distance ≤ 3")).to_be_attached()
    tree.press("Mod+z")
    expect(tree.branch("Health ≤ 25", "yes", "flee")).to_be_attached()
    expect(page.get_by_text("Ammo")).to_have_count(0)


def test_steps_and_a_note_are_pasted_into_another_tree(open_document):
    page = open_document("guard")
    tree = Drawn.open(page, "On duty")
    tree.element.get_by_role("button", name="Add a note").click()
    tree.enter("Night shift")
    expect(tree.node("Note: Night shift")).to_be_visible()
    tree.press("Mod+a", "Mod+c")
    page.wait_for_function("navigator.clipboard.readText()")
    other = Drawn.new(page)
    expect(other.nodes).to_have_count(0)
    page.mouse.click(*other.point(60, 100))
    other.press("Mod+v", "f")
    expect(other.branch("Enemy visible?", "no", "Alarm")).to_be_attached()
    expect(other.problems(0)).to_be_visible()
    other.element.get_by_role("button", name="Delete this tree").click()
    expect(page.get_by_role("button", name="Tree name: On duty")).to_be_visible()
    expect(tree.node("Note: Night shift")).to_have_count(1)
    page.get_by_role("navigation", name="Contents").get_by_text("Network").click()
    expect(page.get_by_role("group", name="Intruder", exact=True)).to_be_visible()
    expect(page.get_by_text("Night shift")).to_have_count(0)


def test_edit_a_copy_draws_the_learned_tree(open_document):
    page = open_document("restaurant")
    page.get_by_role("button", name="Edit a copy").click()
    tree = Drawn(page)
    expect(tree.port("Pat", "Full")).to_be_visible()
    expect(tree.problems(0)).to_be_visible()
    page.get_by_role("radio", name="Some", exact=True).click()
    expect(tree.element.get_by_role("status", name="Action now")).to_have_text("T")
