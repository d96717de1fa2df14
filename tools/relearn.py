"""Generate the gallery's relearn document from its seed: `python -m tools.relearn`."""

from pathlib import Path

from hunchwork.document.mind.relearning import Recipe, generate_table
from hunchwork.document.mind.steps import BooleanTest, RangeTest, Step, Tree
from hunchwork.document.mind.world import Setting, WorldVariable
from hunchwork.document.model import About, Document
from hunchwork.formats.hunch import write_hunch

RECIPE = Recipe(rows=125, irrelevant=2, seed=4)
TARGET = Path(__file__).parents[1] / "server" / "hunchwork" / "examples" / "relearn.hunch.json"
ABOUT = About(
    name="Draw, sample, relearn",
    description="A drawn tree, and examples generated from it. On the table, Assess shows the "
    "learning curve climb, and Truth shows what is still wrong.",
)


def sentry() -> Document:
    variables = [
        WorldVariable(id="visible", name="Enemy visible"),
        WorldVariable(id="distance", name="Distance", holds="number"),
        WorldVariable(id="health", name="Health", holds="number"),
    ]
    visible = BooleanTest(kind="boolean", variable="visible")
    near = RangeTest(kind="range", variable="distance", most=40)
    hurt = RangeTest(kind="range", variable="health", most=25)
    steps = [
        Step(id="sees", tree="sentry", test=visible, exits={"yes": "near", "no": "patrol"}, cost=8),
        Step(id="near", tree="sentry", test=near, exits={"yes": "hurt", "no": "patrol"}),
        Step(id="hurt", tree="sentry", test=hurt, exits={"yes": "flee", "no": "attack"}),
        *(Step(id=action, tree="sentry", action=action) for action in ("flee", "attack", "patrol")),
    ]
    return Document().put(
        ABOUT,
        Tree(id="sentry", name="Sentry", root="sees"),
        *(
            record.but(rank=rank)
            for ranked in (variables, steps)
            for rank, record in enumerate(ranked)
        ),
        Setting(id="visible", value="yes"),
        Setting(id="distance", value=20.0),
        Setting(id="health", value=80.0),
    )


def relearn() -> Document:
    return generate_table(sentry(), "sentry", "examples", RECIPE)


if __name__ == "__main__":
    TARGET.write_text(write_hunch(relearn()), encoding="utf-8", newline="\n")
