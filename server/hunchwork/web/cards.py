"""How a document appears on the home page."""

from hunchwork.document.model import Document
from hunchwork.document.records import Model, in_order

MOST_BOXES = 80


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


class Card(Model):
    id: str
    cover: Cover
    modified: float | None = None  # Seconds since the epoch. Examples have none.


class Home(Model):
    documents: list[Card]
    examples: list[Card]


def cover_of(document: Document) -> Cover:
    nodes = len(document.nodes)
    return Cover(
        name=document.name,
        description=document.about["document"].description[:300],
        contents=f"{nodes:,} node{'s' * (nodes > 1)}" if nodes else "Empty",
        sketch=_network_sketch(document),
    )


def _network_sketch(document: Document) -> Sketch:
    places = document.places
    nodes = [node for node in in_order(document.nodes.values()) if node.id in places][:MOST_BOXES]
    positions = {node.id: position for position, node in enumerate(nodes)}
    return Sketch(
        boxes=[
            Box(x=round(places[node.id].x), y=round(places[node.id].y), label=node.name[:24])
            for node in nodes
        ],
        links=[
            (positions[parent], positions[node.id])
            for node in nodes
            for parent in node.parents
            if parent in positions
        ],
    )
