"""How a document appears on the home page."""

from hunchwork.document.mind.compiling import read_step, steps_of
from hunchwork.document.model import Document
from hunchwork.document.records import Model, in_order
from hunchwork.document.sheets.cells import read_cells
from hunchwork.wording import count

MOST_BOXES = 80
EXCERPT_ROWS = 4
STEP_SPREAD = 1.6  # Steps are smaller than the boxes of a sketch, and drawn closer together.


class Box(Model):
    x: float
    y: float
    label: str


class Sketch(Model):
    """A small picture of a graph. Links are pairs of positions in `boxes`."""

    boxes: list[Box] = []
    links: list[tuple[int, int]] = []


class Cover(Model):
    name: str
    description: str = ""
    contents: str  # Such as "3 nodes".
    sketch: Sketch = Sketch()
    excerpt: list[list[str]] = []  # With no graph to draw: a table's header and first rows.


class Card(Model):
    id: str
    cover: Cover
    modified: float | None = None  # Seconds since the epoch. Examples have none.


class Home(Model):
    documents: list[Card]
    examples: list[Card]


def cover_of(document: Document) -> Cover:
    examples = sum(len(rows.order) for rows in document.rows.values())
    parts = [count(len(document.nodes), "node")] if document.nodes else []
    parts += [count(examples, "example")] if document.sheets else []
    parts += [count(len(document.trees), "tree")] if document.trees else []
    sketch = _sketch(document)
    return Cover(
        name=document.name,
        description=document.about["document"].description[:300],
        contents=", ".join(parts) or "Empty",
        sketch=sketch,
        excerpt=_excerpt(document) if document.sheets and not sketch.boxes else [],
    )


def _excerpt(document: Document) -> list[list[str]]:
    sheet = in_order(document.sheets.values())[0]
    used = sorted((c for c in sheet.columns if c.role != "ignored"), key=lambda c: c.role)
    columns = [*used[:-1][:2], *used[-1:]]
    rows = document.rows[sheet.id].order[:EXCERPT_ROWS]
    cells = read_cells(document, sheet.id, [column.id for column in columns], rows)
    lines = [[column.name for column in columns], *zip(*cells, strict=True)]
    return [[text[:24] for text in line] for line in lines]


def _sketch(document: Document) -> Sketch:
    """The first drawn tree, which is what the document opens on, or else the network."""
    trees = in_order(document.trees.values())
    if trees and (steps := steps_of(document, trees[0].id)[:MOST_BOXES]):
        labels = {step.id: read_step(document, step).label for step in steps}
        links = [(step.id, target) for step in steps for target in step.exits.values()]
        return _placed(document, labels, links, STEP_SPREAD)
    nodes = in_order(document.nodes.values())[:MOST_BOXES]
    links = [(parent, node.id) for node in nodes for parent in node.parents]
    return _placed(document, {node.id: node.name for node in nodes}, links, 1)


def _placed(
    document: Document, labels: dict[str, str], links: list[tuple[str, str]], spread: float
) -> Sketch:
    places = [document.places[id] for id in labels if id in document.places]
    at = {place.id: position for position, place in enumerate(places)}
    return Sketch(
        boxes=[
            Box(x=round(p.x * spread), y=round(p.y * spread), label=labels[p.id][:24])
            for p in places
        ],
        links=sorted({(at[a], at[b]) for a, b in links if a in at and b in at}),
    )
