import pytest
from playwright.sync_api import expect

from hunchwork.examples import NAMES, example
from tests.support.lesson import Lesson

# Each step: its name, the percentage of "yes" in the unobserved nodes, its pattern and sentence.
LESSONS = {
    "explaining-away": [
        ("A closed box", {"Trap": 37.0, "Gold": 30.0, "Locked": 46.0}, None, None),
        (
            "It is locked",
            {"Trap": 62.3, "Gold": 55.8},
            "Diagnostic",
            "Trap would help explain Locked, so Trap rose from 37.0% to 62.3%.",
        ),
        (
            "Gold inside",
            {"Trap": 41.1},
            "Explaining away",
            "Gold already accounts for Locked, so Trap fell from 62.3% to 41.1%.",
        ),
        (
            "No gold inside",
            {"Trap": 89.2},
            "Intercausal",
            "Gold = no leaves more of Locked to be explained, so Trap rose from 62.3% to 89.2%.",
        ),
        (
            "Gold, lock unseen",
            {"Trap": 37.0, "Locked": 85.6},
            "Independent",
            "Gold says nothing about Trap while the shared effect Locked is unobserved, so Trap "
            "stays at 37.0%.",
        ),
    ],
    "locked-box": [
        ("100 boxes", {"Trap": 37.0, "Locked": 47.0}, None, None),
        (
            "Suppose a trap",
            {"Locked": 78.4},
            "Predictive",
            "Trap is a cause of Locked, so Locked rose from 47.0% to 78.4%.",
        ),
        (
            "Suppose no trap",
            {"Locked": 28.6},
            "Predictive",
            "Trap is a cause of Locked, so with Trap = no, Locked fell from 47.0% to 28.6%.",
        ),
        (
            "It is locked",
            {"Trap": 61.7},
            "Diagnostic",
            "Trap would help explain Locked, so Trap rose from 37.0% to 61.7%.",
        ),
        (
            "It is not locked",
            {"Trap": 15.1},
            "Diagnostic",
            "Trap would make Locked = no less likely, so Trap fell from 37.0% to 15.1%.",
        ),
    ],
    "common-cause": [
        ("Two habits", {"Gold": 30.0, "Locked": 45.0, "Hidden": 25.0}, None, None),
        (
            "It is locked",
            {"Gold": 53.3, "Hidden": 36.7},
            "Diagnostic",
            "Gold would help explain Locked, so Gold rose from 30.0% to 53.3%.",
        ),
        (
            "So is it hidden?",
            {"Gold": 53.3, "Hidden": 36.7},
            "Common cause",
            "Locked and Hidden share a cause, Gold, so Hidden rose from 25.0% to 36.7%.",
        ),
        (
            "Gold for certain",
            {"Locked": 80.0, "Hidden": 60.0},
            "Predictive",
            "Gold is a cause of Hidden, so Hidden rose from 25.0% to 60.0%.",
        ),
        (
            "Gold, then the lock",
            {"Hidden": 60.0},
            "Independent",
            "Locked says nothing about Hidden while Gold is already known, so Hidden stays at "
            "60.0%.",
        ),
    ],
    "causal-chain": [
        ("Bait, trap, lock", {"Food": 40.0, "Trap": 37.0, "Locked": 47.0}, None, None),
        (
            "A smell of food",
            {"Trap": 70.0, "Locked": 63.4},
            "Predictive",
            "Food is a cause of Locked, by way of Trap, so Locked rose from 47.0% to 63.4%.",
        ),
        (
            "A lock instead",
            {"Food": 54.0, "Trap": 61.7},
            "Diagnostic",
            "Food would help explain Locked, by way of Trap, so Food rose from 40.0% to 54.0%.",
        ),
        (
            "A trap for certain",
            {"Food": 75.7, "Locked": 78.4},
            "Diagnostic",
            "Food would help explain Trap, so Food rose from 40.0% to 75.7%.",
        ),
        (
            "Trap, then the lock",
            {"Food": 75.7},
            "Independent",
            "Locked says nothing about Food while Trap is already known, so Food stays at 75.7%.",
        ),
    ],
    "burglar-alarm": [
        (
            "A quiet day",
            {
                "Burglary": 0.1,
                "Earthquake": 0.2,
                "Alarm": 0.3,
                "John calls": 5.2,
                "Mary calls": 1.2,
            },
            None,
            None,
        ),
        (
            "John calls",
            {"Burglary": 1.6, "Earthquake": 1.1, "Alarm": 4.3, "Mary calls": 4.0},
            "Diagnostic",
            "Burglary would help explain John calls, by way of Alarm, so Burglary rose from 0.1% "
            "to 1.6%.",
        ),
        (
            "Mary calls too",
            {"Burglary": 28.4, "Earthquake": 17.6, "Alarm": 76.1},
            "Diagnostic",
            "Burglary would help explain Mary calls, by way of Alarm, so Burglary rose from 1.6% "
            "to 28.4%.",
        ),
        (
            "An earthquake",
            {"Burglary": 0.3, "Alarm": 99.8},
            "Explaining away",
            "Earthquake already accounts for John calls and Mary calls, by way of Alarm, so "
            "Burglary fell from 28.4% to 0.3%.",
        ),
        (
            "You hear it yourself",
            {"Burglary": 37.4, "Earthquake": 23.1, "Mary calls": 70.0},
            "Independent",
            "John calls says nothing about Burglary while Alarm is already known, so Burglary "
            "stays at 37.4%.",
        ),
    ],
    "sprinkler": [
        (
            "Curtains closed",
            {"Cloudy": 50.0, "Sprinkler": 30.0, "Rain": 50.0, "Wet grass": 64.7},
            None,
            None,
        ),
        (
            "Clouds overhead",
            {"Sprinkler": 10.0, "Rain": 80.0, "Wet grass": 74.5},
            "Predictive",
            "Cloudy is a cause of Rain, so Rain rose from 50.0% to 80.0%.",
        ),
        (
            "A hissing sprinkler",
            {"Cloudy": 16.7, "Rain": 30.0, "Wet grass": 92.7},
            "Common cause",
            "Sprinkler and Rain share a cause, Cloudy, so Rain fell from 50.0% to 30.0%.",
        ),
        (
            "Wet grass",
            {"Cloudy": 57.6, "Sprinkler": 43.0, "Rain": 70.8},
            "Mixed",
            "News of Wet grass reaches Rain from effect to cause and through the shared cause "
            "Cloudy. On balance, Rain rose from 50.0% to 70.8%.",
        ),
        (
            "Wet, and the sprinkler",
            {"Cloudy": 17.5, "Rain": 32.0},
            "Mixed",
            "News of Sprinkler reaches Rain through the shared cause Cloudy and through the "
            "shared effect Wet grass. On balance, Rain fell from 70.8% to 32.0%.",
        ),
        (
            "Under a clear sky",
            {"Rain": 21.6},
            "Explaining away",
            "Sprinkler already accounts for Wet grass, so Rain fell from 34.4% to 21.6%.",
        ),
    ],
}


def test_every_network_in_the_gallery_has_its_lesson_walked():
    networks = {name for name in NAMES if example(name).nodes and not example(name).trees}
    assert networks == set(LESSONS)


@pytest.mark.parametrize("name", LESSONS)
def test_each_step_of_a_lesson_shows_its_caption_numbers_pattern_and_sentence(open_document, name):
    lesson = Lesson(open_document(name))
    lesson.present()
    captions = {scenario.name: scenario.caption for scenario in example(name).scenarios.values()}
    assert list(captions) == [step for step, *_ in LESSONS[name]]
    for step, beliefs, pattern, sentence in LESSONS[name]:
        lesson.expect_step(step)
        expect(lesson.page.get_by_text(captions[step])).to_be_in_viewport(ratio=1)
        for node, belief in beliefs.items():
            lesson.canvas.expect_belief(node, f"{belief}%")
        if pattern:
            lesson.expect_story(pattern, sentence)
            expect(lesson.why).to_be_in_viewport(ratio=1)
        else:
            expect(lesson.why).to_be_empty()
        lesson.canvas.press("ArrowRight")


def test_explaining_away_is_three_clicks_from_the_home_page(start_server, new_page):
    page = new_page(start_server().address)
    page.get_by_role("region", name="Gallery").get_by_role("button").first.click()
    lesson = Lesson(page)
    lesson.canvas.state("Locked").click()
    lesson.canvas.state("Gold").click()
    lesson.expect_story(
        "Explaining away", "Gold already accounts for Locked, so Trap fell from 62.3% to 41.1%."
    )
