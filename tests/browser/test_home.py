import json

from playwright.sync_api import expect

from hunchwork.examples import example
from hunchwork.formats.hunch import read_hunch

BIF = "variable Rain { type discrete [2] { yes, no }; } probability (Rain) { table 0.2, 0.8; }"


def choose(page, document, action):
    page.get_by_role("button", name=f"Actions for {document}", exact=True).click()
    page.get_by_role("menuitem", name=action).click()


def test_an_example_becomes_my_copy_to_rename_duplicate_download_and_delete(start_server, new_page):
    page = new_page(start_server().address)
    mine = page.get_by_role("region", name="My documents").get_by_role("link")
    page.get_by_role("button", name="The locked box").click()
    expect(page).to_have_title("The locked box · Hunchwork")
    page.get_by_role("link", name="Hunchwork home").click()

    choose(page, "The locked box", "Rename")
    expect(page.get_by_role("textbox", name="Document name")).to_be_focused()
    page.keyboard.type("<b>Mine</b>\n")
    choose(page, "<b>Mine</b>", "Duplicate")
    expect(mine).to_have_text(["<b>Mine</b> copy", "<b>Mine</b>"])

    with page.expect_download() as download:
        choose(page, "<b>Mine</b>", "Download")
    saved = read_hunch(download.value.path().read_text("utf-8"))
    assert saved == example("locked-box").named("<b>Mine</b>")

    choose(page, "<b>Mine</b>", "Delete")
    expect(mine).to_have_text(["<b>Mine</b> copy"])
    page.get_by_role("button", name="Undo").click()
    expect(mine).to_have_count(2)
    expect(page.get_by_role("button", name="The locked box")).to_be_visible()


def test_a_dropped_file_opens(page):
    script = """text => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], "weather.bif"));
        return transfer;
    }"""
    page.get_by_role("heading", name="Gallery").wait_for()
    page.dispatch_event("main", "drop", {"dataTransfer": page.evaluate_handle(script, BIF)})
    expect(page).to_have_title("weather · Hunchwork")
    expect(page.get_by_role("button", name="Rain = yes")).to_contain_text("20.0%")


def test_a_faulty_file_says_what_is_wrong_and_where(page, page_errors, tmp_path):
    (tmp_path / "new.hunch.json").write_text(json.dumps({"format": "hunchwork", "version": 9}))
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Open a file").click()
    chooser.value.set_files(tmp_path / "new.hunch.json")
    expect(page.get_by_text("new.hunch.json: This file has format version 9")).to_be_visible()
    assert "400" in page_errors.pop()


def test_an_open_tab_learns_that_its_document_was_deleted_and_restored(start_server, new_page):
    server = start_server("example:locked-box")
    editor, home = new_page(server.address), new_page(f"{server.origin}/?token={server.token}")
    expect(editor).to_have_url(server.address.partition("?")[0])
    choose(home, "The locked box", "Delete")
    expect(editor.get_by_text("has been deleted")).to_be_visible()
    home.get_by_role("button", name="Undo").click()
    expect(editor.get_by_role("button", name="Trap = yes")).to_contain_text("37.0%")
