"""How a document appears on the home page."""

from hunchwork.document.model import Document
from hunchwork.document.records import Model, in_order
from hunchwork.document.sheets.cells import read_cells
from hunchwork.wording import count

MOST_BOXES = 80
EXCERPT_ROWS = 4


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
    return Cover(
        name=document.name,
        description=document.about["document"].description[:300],
        contents=", ".join(parts) or "Empty",
        sketch=_network_sketch(document),
        excerpt=_excerpt(document) if document.sheets and not document.nodes else [],
    )


def _excerpt(document: Document) -> list[list[str]]:
    sheet = in_order(document.sheets.values())[0]
    used = sorted((c for c in sheet.columns if c.role != "ignored"), key=lambda c: c.role)
    columns = [*used[:-1][:2], *used[-1:]]
    rows = document.rows[sheet.id].order[:EXCERPT_ROWS]
    cells = read_cells(document, sheet.id, [column.id for column in columns], rows)
    lines = [[column.name for column in columns], *zip(*cells, strict=True)]
    return [[text[:24] for text in line] for line in lines]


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
