"""Make the pictures in docs/images from the running product: `python -m tools.screenshots`."""

from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Page

from benchmarks.browser import editor

IMAGES = Path(__file__).parents[1] / "docs" / "images"


def explaining_away(page: Page) -> None:
    for node in ("Locked", "Gold"):
        page.get_by_role("button", name=f"{node} = yes").click()
    page.get_by_role("button", name="Trap = yes, 41.1%").wait_for()
    page.get_by_text("Gold already accounts for Locked").wait_for()


def attack(page: Page) -> None:
    page.locator(".react-flow__node").filter(has_text="On quest").click()


def guard(page: Page) -> None:
    page.get_by_role("button", name="Observe Noise as yes").click()


SCENES: dict[str, Callable[[Page], None]] = {
    "explaining-away": explaining_away,
    "attack": attack,
    "guard": guard,
}

if __name__ == "__main__":
    IMAGES.mkdir(exist_ok=True)
    for name, stage in SCENES.items():
        with editor(f"example:{name}", scale=1.5) as page:
            stage(page)
            page.mouse.move(0, 0)
            page.wait_for_timeout(1500)  # For panels and charts to arrive and come to rest.
            page.screenshot(path=IMAGES / f"{name}.png")
